import { t } from "@lingui/core/macro";
import type { Count, Event, KnukNFutzView, Layout } from "../../../generated/knuknfutz";
import type { Scene } from "../../../show/Demo";
import type { Face } from "../cards/faces";

const sum = (faces: Face[]) => faces.reduce<number>((total, face) => total + (Number(face) || 0), 0);

const OWL = [0, 1, -2, 2, 0, 1, 3, -2, 2];
const FROG = [5, 8, 3, 1, 6, 0, 4, 2, 7];
const LAST_HAND = [null, -2, 1, null, 0, 4, null, 2, 3];

const hiding = (cards: number[], ...slots: number[]) =>
  cards.map((card, slot): Face => (slots.includes(slot) ? "down" : card));

/** The end of a round, in which the reader goes out too early. */
export function scenes(): Scene[] {
  const events: Event[] = [];
  const faceDown = Array<Face>(9).fill("down");
  let layout: Layout = {
    step: "draw",
    dealer: 2,
    turn: 0,
    next: 1,
    direction: 1,
    grids: [faceDown, faceDown, faceDown],
    showing: [],
    kept: [],
    peeked: [],
    deck_size: 96,
    discards: [-2],
    spent: 0,
    cleared: [],
    held: null,
    called: false,
    out: null,
    last_lap: [],
    turns_taken: 0,
    turns_left: 150,
  };
  const rivals = [hiding(OWL, 2, 3, 7), hiding(FROG, 1, 5, 8)];
  const own = (...faces: Face[]) => ({ grids: [faces, ...rivals] });

  /** Each scene changes the one before it. */
  const scene = (
    seconds: number,
    caption: string,
    change: Partial<Layout>,
    event?: Omit<Event, "seat">,
  ): Scene => {
    layout = { ...layout, ...change };
    layout.showing = layout.grids.map(sum);
    if (event) events.push({ ...event, seat: 0, n: events.length + 1 });
    const view: KnukNFutzView = {
      game: "knuknfutz",
      seat: 0,
      phase: "play",
      round: 1,
      rounds: 1,
      ties: "lowest",
      turn_limit: 50,
      cards: {},
      layout,
      events: [...events],
      count: null,
      scores: [],
      reasons: [],
      totals: [0, 0, 0],
      winners: [],
    };
    return { seconds, caption, view };
  };
  const placing = (slot: number) => ({ draft: { slots: [slot] }, legal: [{ by: 0, type: "place", slot }] });

  const swap = t`Swap it for any card of yours.`;
  const clear = t`Three alike in a column? Clear them, and they count 0.`;
  const call = t`Before you turn your last card, call “KnukNFutz!”`;
  const counts = [LAST_HAND, OWL, FROG].map(sum);
  const scores = [sum(counts), 0, 0];
  const count: Count = {
    counts,
    out: 0,
    outcome: "inherited",
    penalty: 0,
    grids: [LAST_HAND, OWL, FROG],
    removed: [[], [], []],
    scores,
  };
  const played: Scene[] = [
    scene(4, t`Everybody gets nine cards, face down. The lowest count wins.`, {}, { type: "deal" }),
    {
      ...scene(
        4,
        t`On your turn, take the top card of the deck or the discard pile.`,
        own(9, 12, 1, 9, 0, "down", 7, 2, 3),
      ),
      draft: { from: "discard", slots: [] },
      legal: ["deck", "discard"].map((from) => ({ by: 0, type: "draw", from })),
    },
    {
      ...scene(
        2,
        swap,
        { step: "place", discards: [6], held: { source: "discard", card: -2 } },
        { type: "draw", source: "discard" },
      ),
      ...placing(1),
    },
    scene(
      2,
      swap,
      { ...own(9, -2, 1, 9, 0, "down", 7, 2, 3), held: null, discards: [12] },
      { type: "place", slot: 1 },
    ),
    {
      ...scene(1.5, clear, { held: { source: "deck", card: 9 } }, { type: "draw", source: "deck" }),
      ...placing(6),
    },
    scene(
      2,
      clear,
      { ...own(9, -2, 1, 9, 0, "down", 9, 2, 3), held: null, discards: [7] },
      { type: "place", slot: 6 },
    ),
    scene(2, clear, own(null, -2, 1, null, 0, "down", null, 2, 3), { type: "clear", column: 0, card: 9 }),
    {
      ...scene(1.5, call, { held: { source: "deck", card: 4 } }, { type: "draw", source: "deck" }),
      ...placing(5),
    },
    { ...scene(2.5, call, { called: true }, { type: "call" }), ...placing(5) },
    scene(
      3.5,
      t`That’s going out. Everybody else gets one more turn.`,
      { ...own(...LAST_HAND), held: null, discards: [10], out: 0, turn: 1, last_lap: [1, 2] },
      { type: "place", slot: 5 },
    ),
  ];
  const last = scene(7, t`But if anybody ends up lower than you, you score everybody’s points!`, {});
  const view = { ...last.view, count, scores: [scores], totals: scores };
  return [...played, { ...last, view, pause: { name: "count", step: 1, lead: null, ms: 0 } }];
}
