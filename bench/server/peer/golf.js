// Nine-card golf: KnukNFutz's number cards, turns and rounds, without its word cards, calls or clearing.

const { INVALID_MOVE } = require("boardgame.io/core");

const GRID = 9;
const copies = (count, card) => Array(count).fill(card);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

// 124 cards. Ten more zeros stand for the word cards.
const CARDS = [
  ...copies(4, -5),
  ...copies(6, -2),
  ...copies(10, 0),
  ...Array.from({ length: 13 }, (_, card) => copies(8, card)).flat(),
];

function deal(random, players) {
  const deck = random.Shuffle(CARDS);
  const grids = Array.from({ length: players }, () => deck.splice(-GRID));
  const faceUp = grids.map(() => copies(GRID, false));
  return { grids, faceUp, discards: [deck.pop()], deck, held: null, out: null };
}

function count(grid) {
  const columns = [0, 1, 2].map((column) => [grid[column], grid[column + 3], grid[column + 6]]);
  return sum(columns.filter(([a, b, c]) => !(a > 0 && a === b && b === c)).flat());
}

function score({ grids, out }) {
  const counts = grids.map(count);
  if (counts[out] === Math.min(...counts)) return counts;
  return counts.map((_, seat) => (seat === out ? sum(counts) : 0));
}

function draw({ G }, from) {
  if (G.held || (from !== "deck" && from !== "discard")) return INVALID_MOVE;
  G.held = { from, card: (from === "deck" ? G.deck : G.discards).pop() };
}

function place({ G, ctx, random }, slot) {
  if (!G.held || !Number.isInteger(slot) || slot < 0 || slot >= GRID) return INVALID_MOVE;
  const seat = ctx.playOrderPos;
  G.discards.push(G.grids[seat][slot]);
  G.grids[seat][slot] = G.held.card;
  G.faceUp[seat][slot] = true;
  G.held = null;
  if (G.out === null && !G.faceUp[seat].includes(false)) G.out = seat;

  if (G.out === (seat + 1) % ctx.numPlayers) {
    G.scores.push(score(G));
    if (G.scores.length < ctx.numPlayers) Object.assign(G, deal(random, ctx.numPlayers));
  } else if (G.deck.length === 0) {
    G.deck = random.Shuffle(G.discards.splice(0, G.discards.length - 1));
  }
}

function playerView({ G, ctx, playerID }) {
  const seen = G.held && (G.held.from === "discard" || playerID === ctx.currentPlayer);
  return {
    grids: G.grids.map((grid, seat) => grid.map((card, slot) => (G.faceUp[seat][slot] ? card : null))),
    deckSize: G.deck.length,
    discards: G.discards,
    held: G.held && { from: G.held.from, card: seen ? G.held.card : null },
    out: G.out,
    scores: G.scores,
  };
}

function endIf({ G, ctx }) {
  if (G.scores.length < ctx.numPlayers) return undefined;
  return { totals: ctx.playOrder.map((_, seat) => sum(G.scores.map((round) => round[seat]))) };
}

module.exports = {
  name: "golf",
  // `deltaState` stays off: it trades the server's CPU for fewer bytes.
  disableUndo: true,
  setup: ({ ctx, random }) => ({ ...deal(random, ctx.numPlayers), scores: [] }),
  // The moves touch hidden cards, so a client cannot predict them.
  moves: { draw: { move: draw, client: false }, place: { move: place, client: false } },
  turn: { maxMoves: 2 },
  playerView,
  endIf,
};
