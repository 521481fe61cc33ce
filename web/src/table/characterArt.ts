import type { MemberInfo } from "../generated/protocol";

/** The characters, as paths in a square of 64. They share their faces, so that each has every mood. */

export type Mood = "calm" | "thinking" | "done" | "robbed" | "smug";

interface Figure {
  /** In the seat's colour, from the back to the front. */
  body: string[];
  /** The paper-coloured parts, behind the body and on it. */
  horns?: string;
  light?: string;
  sunny?: string;
  dark?: string;
  lines?: string;
  /** The heights of the eyes and the mouth. */
  eyes: number;
  mouth: number;
}

export interface Stroke {
  d: string;
  fill: string;
  /** Of its outline, which is in ink. */
  width: number;
}

const [INK, PAPER, SUN, TEAR] = ["#2a1b4a", "#fffaf0", "#ffc933", "#bfe6ff"];

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

const nose = (y: number) => `M29.5 ${y}h5l-2.5 2.5z`;

const FIGURES: Record<NonNullable<MemberInfo["character"]>, Figure> = {
  fox: {
    body: ["M3 40l7-13L9 4l17 13h12L55 4l-1 23 7 13Q48 58 32 61 16 58 3 40z"],
    light: "M3 40q18-3 29 5 11-8 29-5Q48 58 32 61 16 58 3 40zM14 13l6 5-6 4zM50 13l-6 5 6 4z",
    dark: nose(43),
    eyes: 32,
    mouth: 51,
  },
  owl: {
    body: ["M8 6l13 8q11-4 22 0l13-8v32q0 23-24 23T8 38z"],
    light: oval(22, 31, 10) + oval(42, 31, 10),
    sunny: "M28 38h8l-4 7z",
    eyes: 31,
    mouth: 51,
  },
  frog: {
    body: ["M12 30a11.5 11.5 0 1 1 19-11h2a11.5 11.5 0 1 1 19 11q9 6 9 14 0 15-29 15T3 44q0-8 9-14z"],
    dark: oval(29, 35, 0.2) + oval(35, 35, 0.2),
    eyes: 21,
    mouth: 44,
  },
  cat: {
    body: ["M9 31L9 6l15 11q8-2 16 0L55 6v25q5 28-23 29Q4 59 9 31z"],
    dark: nose(42),
    lines: "M2 42l11 2M3 52l10-3M62 42l-11 2M61 52l-10-3M28 18v4M36 18v4",
    eyes: 34,
    mouth: 50,
  },
  bear: {
    body: [oval(13, 15, 9) + oval(51, 15, 9), oval(32, 36, 26, 24)],
    light: oval(32, 47, 13, 10.5),
    dark: oval(32, 41.5, 2.5, 1.3),
    eyes: 30,
    mouth: 49,
  },
  octopus: {
    body: ["M11 27a21 23 0 0 1 42 0v15q1 9 9 6-1 13-13 6-3 12-12 1-5 11-10 0-9 11-12-1Q3 61 2 48q8 3 9-6z"],
    light: oval(37, 11, 1.6) + oval(44, 15, 1.2),
    eyes: 29,
    mouth: 42,
  },
  rabbit: {
    body: ["M19 26Q9 2 20 2q10 0 9 22zM45 26Q55 2 44 2q-10 0-9 22z", oval(32, 41, 23, 20)],
    dark: nose(44),
    lines: "M21 9l2 9M43 9l-2 9",
    eyes: 37,
    mouth: 51,
  },
  dragon: {
    horns: "M15 21Q7 13 10 3q5 8 14 10zM49 21q8-8 5-18-5 8-14 10z",
    body: [
      "M12 26L2 25l4 7-3 6 9 1M52 26l10-1-4 7 3 6-9 1M26 14l6-9 6 9z",
      "M11 30q0-18 21-18t21 18v7q4 3 4 9 0 15-25 15T7 46q0-6 4-9z",
    ],
    dark: oval(27, 42, 0.5) + oval(37, 42, 0.5),
    eyes: 30,
    mouth: 50,
  },
  pig: {
    body: ["M9 27Q3 14 8 7q11 0 18 8zM55 27q6-13 1-20-11 0-18 8z", oval(32, 37, 26, 24)],
    light: oval(32, 41, 8.5, 5.5),
    dark: oval(29, 41, 0.3, 1) + oval(35, 41, 0.3, 1),
    eyes: 29,
    mouth: 52,
  },
  ghost: {
    body: [
      "M12 34l-9-3q-1 10 9 12M52 34l9-3q1 10-9 12",
      "M11 28a21 24 0 0 1 42 0v33l-7-6-7 6-7-6-7 6-7-6-7 6z",
    ],
    eyes: 27,
    mouth: 41,
  },
  cactus: {
    body: [
      "M15 46Q2 46 2 36v-9q4-6 8 0v9h5M49 40q13 0 13-10v-9q-4-6-8 0v9h-5",
      "M13 61V29a19 20 0 0 1 38 0v32z",
    ],
    sunny: "M27 11l-3-7 6 2 2-5 2 5 6-2-3 7z",
    lines: "M19 53v3M45 51v3M39 16v2",
    eyes: 31,
    mouth: 44,
  },
  alien: {
    body: ["M5 33q0-18 27-18t27 18q0 12-13 22-14 12-28 0Q5 45 5 33z"],
    sunny: oval(17, 6, 3.5) + oval(47, 6, 3.5),
    lines: "M19 9l4 7M45 9l-4 7",
    eyes: 34,
    mouth: 48,
  },
};

const outlined = (d: string | undefined, fill: string, width = 2.4): Stroke[] =>
  d ? [{ d, fill, width }] : [];
const line = (d: string) => outlined(d, "none");

function face(mood: Mood, { eyes: y, mouth }: Figure): Stroke[] {
  const both = (draw: (x: number) => string) => draw(22.5) + draw(41.5);
  const looking = (right: number, down: number, size = 2.7) => [
    ...outlined(
      both((x) => oval(x, y, 5.5)),
      "#fff",
      1.8,
    ),
    ...outlined(
      both((x) => oval(x + right, y + down, size)),
      INK,
      0,
    ),
  ];
  switch (mood) {
    case "calm":
      return [...looking(0, 0.5), ...line(`M26 ${mouth - 1}q6 5 12 0`)];
    case "thinking":
      return [...looking(2, -2), ...line(`M28 ${mouth + 1}l8-1.5M37 ${y - 9}q4-3 9 0`)];
    case "done":
      return [
        ...line(both((x) => `M${x - 5} ${y + 2}q5-8 10 0`)),
        ...outlined(`M25 ${mouth - 2}h14q-1 8-7 8t-7-8z`, "#fff", 2),
      ];
    case "robbed":
      return [
        ...looking(0, 0, 1.6),
        ...line(`M17 ${y - 7}l9-3M47 ${y - 7}l-9-3`),
        ...outlined(`M26.5 ${mouth + 4}q1-7 5.5-7t5.5 7z`, INK, 1.5),
        ...outlined(`M49 ${y + 4}q-6 9 0 9t0-9z`, TEAR, 1.4),
      ];
    case "smug":
      return [
        ...outlined(
          both((x) => `M${x - 7.5} ${y - 4}h15q0 10-7.5 10t-7.5-10z`),
          INK,
          1.5,
        ),
        ...line(`M11 ${y - 4}h42M26 ${mouth + 1}q9 3 13-4`),
        ...outlined(
          both((x) => `M${x - 4} ${y + 1}l3-3h2l-4 4.5z`),
          "#fff",
          0,
        ),
      ];
  }
}

export function strokes(name: keyof typeof FIGURES, mood: Mood, colour: string): Stroke[] {
  const figure = FIGURES[name];
  return [
    ...outlined(figure.horns, PAPER),
    ...figure.body.flatMap((part) => outlined(part, colour)),
    ...outlined(figure.light, PAPER, 1.8),
    ...outlined(figure.lines, "none", 2),
    ...outlined(figure.sunny, SUN, 1.8),
    ...outlined(figure.dark, INK),
    ...face(mood, figure),
  ];
}
