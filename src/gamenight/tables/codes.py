"""Table codes: easy to read across a room, and never rude."""

import re
import secrets

# Without vowels a code is no word. G, Q, V and Z go because they pass for 6, O, U and 2.
ALPHABET = "BCDFHJKMNPRSTWX"
LENGTH = 5

_RUDE = re.compile(
    "FCK|FKN|FKR|FKD|FKK|FXK|PHK|SHT|CNT|KNT|DCK|CCK|KKK|XXX|SXX|WTF|STF|PSS|PRN|PRK|TWT|WNK|BTCH|BSTRD"
    "|CRP|DMN|TTS|PNS|RTRD|SPRM|BDSM|CHNK|NSFW|KMS|SCK|JRK|WHR|RPD|RPST|SS|HH|BJ"
)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str:
    """The code that somebody meant, whatever the case, spaces or dashes."""
    return re.sub(r"[\s-]", "", typed).upper()
