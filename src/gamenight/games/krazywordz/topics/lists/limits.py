"""How much a list may hold. Lists are uploads, so these also bound time and memory."""

from gamenight.engine.phrases import phrase

LONGEST_TOPIC = 80
MOST_TOPICS = 1000
LARGEST_FILE = 1_000_000

MOST_CELLS = 50_000
MOST_COLUMNS = 100
MOST_SHEETS = 50
LONGEST_CELL = 400
LARGEST_UNPACKED = 8_000_000
MOST_XML_ELEMENTS = 200_000
LARGEST_AREA = 2_000_000
MOST_WORKBOOK_TEXT = 1_000_000
MOST_WORKBOOK_MEMORY = 256_000_000
MOST_WORKBOOK_SECONDS = 10
MOST_MARKUP = 200_000
MOST_WARNINGS = 10

TOO_MUCH = phrase(
    "The file holds far more than a list of {most:,} topics needs. Copy just the topics into a new file.",
    most=MOST_TOPICS,
)
