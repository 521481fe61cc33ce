import { language } from "../browser/messages";
import type { State } from "../generated/protocol";
import { characterAt } from "../table/Character";
import { type Mood, strokes } from "../table/characterArt";
import type { Placed } from "../table/ranking";
import { namesAt, signed } from "../ui/format";
import { box, font, INK, isolated, type Pen, wrap, write } from "../ui/lettering";
import { seatColour } from "../ui/Token";
import { type Award, arrange, type Result } from "./result";

const WIDTH = 1080;
const MARGIN = 48;
const GAP = 20;
const FLOOR = 760;
const PAPER = "#fffaf0";
const GROUND = "#ffeec2";

const words = (pen: Pen, text: string, width: number, size: number, weight = 650) =>
  wrap(pen, text, width, { size, weight, colour: INK });

/** One line, made smaller until it fits. */
function centred(pen: Pen, text: string, x: number, top: number, width: number, size: number, weight = 650) {
  pen.font = font(weight, size);
  const fitting = Math.min(size, (size * width) / pen.measureText(text).width);
  write(pen, words(pen, text, WIDTH * 2, fitting, weight), x, top + (size - fitting) / 2, "center");
}

function drawCharacter(
  pen: Pen,
  state: State,
  seat: number,
  mood: Mood,
  [x, y, size]: [number, number, number],
) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 64, size / 64);
  for (const { d, fill, width } of strokes(characterAt(state, seat), mood, seatColour(seat)["--seat"])) {
    const path = new Path2D(d);
    Object.assign(pen, { fillStyle: fill, lineWidth: width });
    if (fill !== "none") pen.fill(path);
    if (width) pen.stroke(path);
  }
  pen.restore();
}

function drawPodium(pen: Pen, state: State, podium: Placed[]) {
  const width = Math.min(300, (WIDTH - 2 * MARGIN) / podium.length);
  for (const [index, { seat, place, total }] of podium.entries()) {
    const middle = WIDTH / 2 + (index - (podium.length - 1) / 2) * width;
    const [height, size] = [360 - 55 * place, Math.min(width - GAP, place === 1 ? 230 : 190)];
    const top = FLOOR - height;
    box(pen, [middle - width / 2 + 6, top, width - 12, height], 22, seatColour(seat)["--seat"]);
    drawCharacter(pen, state, seat, place === 1 ? "smug" : "done", [middle - size / 2, top - size + 4, size]);
    centred(pen, `${place}. ${isolated(state.players[seat])}`, middle, top + 18, width - 2 * GAP, 44);
    centred(pen, signed(total), middle, top + 72, width - 2 * GAP, 84, 700);
  }
}

function drawAward(
  pen: Pen,
  state: State,
  { title, seats, name, why }: Award,
  [x, y, width]: [number, number, number],
) {
  box(pen, [x, y, width, 150], 22, PAPER);
  const indent = seats[0] === undefined ? 0 : 110;
  if (seats[0] !== undefined) drawCharacter(pen, state, seats[0], "done", [x + 16, y + 26, 98]);
  const [middle, room] = [x + (width + indent) / 2, width - indent - 2 * GAP];
  centred(pen, title, middle, y + 14, room, 32);
  centred(pen, isolated(name ?? namesAt(state, seats)), middle, y + 54, room, 32, 500);
  centred(pen, why, middle, y + 98, room, 25, 450);
}

/** The finale as one picture. */
export async function drawResult({ title, headline, places, awards }: Result, state: State) {
  // Without the app's font the picture is plainer, but still worth having.
  await document.fonts.load(font(650, 40)).catch(() => null);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d") as Pen;
  const { podium, rest } = arrange(places);
  const lines = rest.map(
    ({ seat, place, total }) => `${place}. ${isolated(state.players[seat])} ${signed(total)}`,
  );
  const others = words(
    pen,
    lines.map((line) => line.replaceAll(" ", "\u00a0")).join("   ·   "),
    WIDTH - 2 * MARGIN,
    34,
    550,
  );
  const awardsTop = FLOOR + 2 * GAP + (rest.length ? others.height + GAP : 0);
  const height = awardsTop + Math.ceil(awards.length / 2) * (150 + GAP) + 80;
  Object.assign(canvas, { width: WIDTH, height });
  Object.assign(pen, {
    fillStyle: GROUND,
    strokeStyle: INK,
    lineWidth: 5,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.fillRect(0, 0, WIDTH, height);
  centred(pen, title, WIDTH / 2, 32, WIDTH, 44, 550);
  centred(pen, headline, WIDTH / 2, 92, WIDTH - 2 * MARGIN, 92, 700);
  drawPodium(pen, state, podium);
  if (rest.length) write(pen, others, WIDTH / 2, FLOOR + 1.5 * GAP, "center");
  const width = (WIDTH - 2 * MARGIN - GAP) / 2;
  for (const [index, award] of awards.entries()) {
    const alone = index === awards.length - 1 && index % 2 === 0;
    const x = alone ? (WIDTH - width) / 2 : MARGIN + (index % 2) * (width + GAP);
    drawAward(pen, state, award, [x, awardsTop + Math.floor(index / 2) * (150 + GAP), width]);
  }
  const date = new Date().toLocaleDateString(language(), { year: "numeric", month: "long", day: "numeric" });
  centred(pen, `gamenight · ${date}`, WIDTH / 2, height - 66, WIDTH, 28, 500);
  return canvas;
}
