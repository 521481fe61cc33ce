/** A word in the making: each piece is the index of a tile in the rack, or a space. */
export type Pieces = number[];

export const SPACE = -1;

export const letterOf = (piece: number, rack: string) => rack[piece] ?? " ";

export const spell = (pieces: Pieces, rack: string) => pieces.map((piece) => letterOf(piece, rack)).join("");

/** Spaces that split nothing are dropped, but for one at the end, where the next tile is about to go. */
const tidy = (pieces: Pieces) =>
  pieces.filter((piece, at) => piece !== SPACE || (at > 0 && pieces[at - 1] !== SPACE));

const PLAIN: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Œ: "OE", Æ: "AE" };

/** Tiles have no accents, so İ and Í are both the I. */
const inTileLetters = (typed: string) =>
  typed
    .replace(/\p{Sk}/gu, "")
    .normalize("NFKD")
    .toUpperCase()
    .replace(/\p{M}/gu, "")
    .replace(/[ØŁĐŒÆ]/g, (letter) => PLAIN[letter] ?? letter);

/** The tiles for what was typed, and the first letter that the rack could not supply. */
export function fromTyping(typed: string, rack: string): { pieces: Pieces; lacking?: string } {
  const pieces: Pieces = [];
  let lacking: string | undefined;
  for (const letter of inTileLetters(typed)) {
    const tile = [...rack].findIndex((own, index) => own === letter && !pieces.includes(index));
    if (tile >= 0 || /\s/.test(letter)) pieces.push(tile);
    else lacking ??= letter;
  }
  return { pieces: tidy(pieces), lacking };
}

/** Takes the piece at `from` off the board, if it is on it, and puts it back before the one at `to`. */
export function moved(pieces: Pieces, piece: number, from: number | null, to: number | null): Pieces {
  const parts = pieces.map((own, at) => [...(at === to ? [piece] : []), ...(at === from ? [] : [own])]);
  return tidy([...parts.flat(), ...(to === pieces.length ? [piece] : [])]);
}
