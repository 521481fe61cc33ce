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
