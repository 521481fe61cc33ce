/** Text and boxes on a canvas, for the pictures that people save. */

export const INK = "#2a1b4a";

export type Pen = CanvasRenderingContext2D;

interface Style {
  size: number;
  weight: number;
  colour: string;
}

interface Paragraph extends Style {
  lines: string[];
  height: number;
}

const LEADING = 1.25;

export const font = (weight: number, size: number) =>
  // Not for reading: this is CSS.
  `${weight} ${size}px Fredoka, ui-rounded, system-ui, sans-serif`;

const characters = (word: string) =>
  // Not for reading: a name in the browser.
  "Segmenter" in Intl ? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment) : [...word];

export function wrap(pen: Pen, text: string, width: number, style: Style): Paragraph {
  pen.font = font(style.weight, style.size);
  const fits = (line: string) => pen.measureText(line.trimEnd()).width <= width;
  const lines: string[] = [];
  let line = "";
  for (const part of text.split(" ").flatMap((word) => (fits(word) ? `${word} ` : characters(`${word} `)))) {
    if (line && !fits(line + part)) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += part;
  }
  lines.push(line.trimEnd());
  return { ...style, lines, height: lines.length * style.size * LEADING };
}

/** Returns where the paragraph ends. */
export function write(
  pen: Pen,
  text: Paragraph,
  x: number,
  top: number,
  align: CanvasTextAlign = "left",
): number {
  Object.assign(pen, { font: font(text.weight, text.size), fillStyle: text.colour, textAlign: align });
  for (const [index, line] of text.lines.entries())
    pen.fillText(line, x, top + (index * LEADING + 0.95) * text.size);
  return top + text.height;
}

export function box(
  pen: Pen,
  [x, y, width, height]: [number, number, number, number],
  radius: number,
  fill: string,
) {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  Object.assign(pen, { fillStyle: fill, strokeStyle: INK });
  pen.fill();
  pen.stroke();
}

/** The marks stop right-to-left text from reordering what is around it. */
export const isolated = (text = "") => `\u2068${text}\u2069`;
