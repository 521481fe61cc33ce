import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ClientFrame, Guests, MemberInfo, Overview, State } from "../generated/protocol";
import type { Reply } from "../net/socket";

/** A demonstration is a replay that also shows a player's half-made choice. */
interface Demonstrated {
  draft?: unknown;
}

/** What every screen at a table works from. */
export interface Table {
  /** The state for whoever is looking at this device. */
  state: State;
  /** When `state.pulse` arrived, by `performance.now()`. */
  pulseAt: number;
  /** The members who sit at this device. None on a TV or in the crowd. */
  locals: MemberInfo[];
  /** Whether this device only watches. */
  tv: boolean;
  /** For the host: the crowd's names, and what waits to be allowed. */
  guests?: Guests;
  /** In a room: how its tables stand. */
  overview?: Overview;
  /** In a room: shows one of its tables, or with null all of them. */
  visit?: (code: string | null) => void;
  /** At one of a room's tables: the room. */
  room?: Table;
  /** The local member who is the host or the host's deputy, if one is. */
  host: MemberInfo | undefined;
  /** The same, but never a deputy. */
  head: MemberInfo | undefined;
  /** A local member's own state. It holds their secrets, so show it only to them. */
  stateOf: (member: MemberInfo) => State | undefined;
  /** This device's requests that have not been answered yet. `state` already shows amended settings. */
  onTheWay: ClientFrame[];
  /** The favourites that people have picked from this match, one for each vote. */
  votes: string[];
  /** Sends as the given local member, or else as whoever is looking. Rejects with a Refusal. */
  request: (frame: ClientFrame, as?: { id: number }, onProgress?: (done: number) => void) => Promise<Reply>;
  /** The same, but shows a refusal to the player, and tells only whether it worked. */
  ask: (frame: ClientFrame, as?: { id: number }) => Promise<boolean>;
  /** Set in a replay: whether it is playing by itself, and whether it came here by one step forward. */
  replay?: { playing: boolean; stepped: boolean; demo?: Demonstrated };
  /** After a game: goes back to the podium, and tells whether this screen has shown it. */
  podium?: { seen: boolean; open: () => void };
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("This screen needs a table.");
  return table;
}

export const memberAt = (state: State, seat: number | null) =>
  state.table.members.find((member) => seat !== null && member.seat === seat);

export const memberById = (state: State, id: number | null) =>
  state.table.members.find((member) => member.id === id);

export const isAway = (state: State, member: MemberInfo) =>
  !member.bot && !state.pulse.present.includes(member.id);

/** Whether the table is waiting for this state's person right now. */
export const isUp = (state: State) =>
  state.seat !== null &&
  state.waiting_on.includes(state.seat) &&
  (!state.pulse.pause || state.pulse.pause.name === "up") &&
  !state.table.paused &&
  !memberAt(state, state.seat)?.stand_in;

export const waitingSeats = (state: State) => state.waiting_on.filter((actor) => actor !== "chance");

export const inCrowd = (state: State) => state.member !== null && !memberById(state, state.member);

/** Whether the table is giving the crowd its moment to finish guessing. */
export const isLastCall = (state: State) => state.pulse.pause?.name === "crowd";

/** Whether this screen came by the link that only lets people watch. */
export const byWatchLink = ({ table }: State) => table.code === table.watch_code;

/** The code that people join with, which at a room's table is the room's. */
export const homeCode = (table: Table) => (table.room ?? table).state.table.code;

/** Whether this screen must keep that code to itself. */
export const hidesCode = ({ tv, state }: Table) => tv && Boolean(state.table.settings.hide_code);
