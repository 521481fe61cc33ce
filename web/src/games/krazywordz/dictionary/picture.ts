import { plural, t } from "@lingui/core/macro";
import { listOf } from "../../../browser/messages";
import type { Definition, DictionaryOptions } from "../../../generated/krazywordz";
import { box, font, INK, isolated, type Pen, wrap, write } from "../../../ui/lettering";
import { seatColour } from "../../../ui/Token";

const QUIET = "#584a75";
const ACCENT = "#c21666";
const COLUMN = 540;
const INDENT = 72;
const MARGIN = 36;
const PADDING = 32;
const GAP = 26;
/** Phones refuse a canvas much larger than this. */
const MOST_PIXELS = 12e6;

function tile(pen: Pen, letter: string, x: number, y: number, size: number, turn: number) {
  const vowel = "AEIOU".includes(letter.normalize("NFD").charAt(0));
  pen.save();
  pen.translate(x, y);
  pen.rotate((turn * Math.PI) / 180);
  pen.scale(size / 50, size / 50);
  pen.lineWidth = 2;
  box(pen, [-25, -27, 50, 56], 10, vowel ? "#e5a021" : "#e3c48c");
  box(pen, [-25, -27, 50, 50], 10, vowel ? "#ffd95e" : "#fff7e2");
  Object.assign(pen, { font: font(650, 36), fillStyle: INK, textAlign: "center" });
  pen.fillText(letter, 0, 11);
  pen.restore();
}

function measure(pen: Pen, { word, topic, maker, say, favourite, foul }: Definition, players: string[]) {
  const width = COLUMN - INDENT - PADDING;
  const credit = [
    t`coined by ${{ name: isolated(players[maker]) }}`,
    say && t({ message: `say “${{ sound: isolated(say) }}”`, comment: "How to pronounce a word." }),
    favourite && t`crowd favourite`,
    foul && t`foul, no points`,
  ];
  const texts = {
    word: wrap(pen, word, width, { size: 40, weight: 650, colour: favourite ? ACCENT : INK }),
    topic: wrap(pen, topic, width, { size: 29, weight: 450, colour: INK }),
    credit: wrap(pen, credit.filter(Boolean).join(" · "), width - 26, {
      size: 23,
      weight: 450,
      colour: QUIET,
    }),
  };
  const height = texts.word.height + texts.topic.height + texts.credit.height + GAP;
  return { ...texts, initial: word.charAt(0), maker, height };
}

type Entry = ReturnType<typeof measure>;

const heightOf = (entries: Entry[]) => entries.reduce((sum, { height }) => sum + height, 0);

/** Columns of about the same height. */
function share(entries: Entry[], count: number): Entry[][] {
  const columns = Array.from({ length: count }, (): Entry[] => []);
  const each = heightOf(entries) / count;
  let used = 0;
  for (const entry of entries) {
    columns[Math.floor((used + entry.height / 2 - GAP) / each)]?.push(entry);
    used += entry.height;
  }
  return columns;
}

function drawColumn(pen: Pen, entries: Entry[], left: number, top: number) {
  let y = top;
  for (const [index, entry] of entries.entries()) {
    if (entry.initial !== entries[index - 1]?.initial) tile(pen, entry.initial, left + 26, y + 28, 50, -4);
    const below = write(pen, entry.topic, left + INDENT, write(pen, entry.word, left + INDENT, y));
    pen.lineWidth = 2;
    box(pen, [left + INDENT, below + 8, 18, 18], 9, seatColour(entry.maker)["--seat"]);
    write(pen, entry.credit, left + INDENT + 26, below + 2);
    y += entry.height;
  }
}

export async function drawDictionary({ players, words }: DictionaryOptions): Promise<HTMLCanvasElement> {
  // Without the app's font the picture is plainer, but still worth having.
  await document.fonts.load(font(650, 40)).catch(() => null);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as Pen;
  const entries = words.map((word) => measure(pen, word, players));
  const columns = share(entries, Math.max(2, Math.round(Math.sqrt(words.length / 6))));
  const width = columns.length * COLUMN + 2 * MARGIN + PADDING;
  const count = words.length;
  const authors = listOf(players.map(isolated));
  const byline = wrap(
    pen,
    plural(count, {
      one: `# word that the world was missing, by ${authors}`,
      other: `# words that the world was missing, by ${authors}`,
    }),
    width - 4 * MARGIN,
    { size: 30, weight: 500, colour: INK },
  );
  const top = 240 + byline.height;
  const pageHeight = Math.max(...columns.map(heightOf)) + 2 * PADDING - GAP;
  const height = top + pageHeight + MARGIN;
  const scale = Math.min(1.5, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);
  pen.fillStyle = "#ffd6e4";
  pen.fillRect(0, 0, width, height);
  write(
    pen,
    wrap(
      pen,
      t({ message: "Our Krazy Wordz", comment: "A picture’s title, above the tiles of DICTIONARY." }),
      width,
      { size: 48, weight: 700, colour: ACCENT },
    ),
    width / 2,
    26,
    "center",
  );
  const title = [...t({ message: "DICTIONARY", comment: "Spelled in tiles, under “Our Krazy Wordz”." })];
  const step = Math.min(96, (width - 2 * MARGIN) / title.length);
  for (const [index, letter] of title.entries()) {
    tile(pen, letter, width / 2 + (index - (title.length - 1) / 2) * step, 148, step - 8, index % 2 ? 3 : -3);
  }
  write(pen, byline, width / 2, 216, "center");
  pen.lineWidth = 4;
  box(pen, [MARGIN, top, width - 2 * MARGIN, pageHeight], 28, "#fffaf0");
  for (const [index, column] of columns.entries()) {
    drawColumn(pen, column, MARGIN + PADDING + index * COLUMN, top + PADDING);
  }
  return canvas;
}
