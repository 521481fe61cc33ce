import { t } from "@lingui/core/macro";
import { useReducer } from "preact/hooks";
import type { Entry, KnukNFutzView } from "../../../generated/knuknfutz";
import type { MemberInfo, State } from "../../../generated/protocol";
import { Refusal } from "../../../net/api";
import { type Table, useTable } from "../../../table/context";
import { toast } from "../../../ui/messages";

interface Queued {
  move: Entry;
  /** The turn in which it was tapped. It is never played in another. */
  turn: string;
  /** The prompt that it answered, once it has been sent. */
  prompt?: string | null;
}

// By table and member. They outlast the screen, which a shared phone's curtain may replace in mid-turn.
const queues = new Map<string, Queued[]>();

function turnOf(state: State): string {
  const view = state.view as unknown as KnukNFutzView | null;
  return [state.table.match, view?.round, view?.layout?.turns_taken].join();
}

const spelled = (move: object) => JSON.stringify(move, Object.keys(move).sort());
const same = (one: object, other: object) => spelled(one) === spelled(other);

/**
 * The moves that the screen does not show yet, and the way to add one of the legal moves. Each answers a prompt
 * that only the one before it brings, so they go one at a time, in the order of the taps.
 */
export function useMoveQueue(): [Entry[], (move: Entry) => void] {
  const table = useTable();
  const { state, locals, onTheWay } = table;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const member = locals.find(({ id }) => id === state.member);
  const key = `${state.table.code}.${state.member}`;
  // A queue whose socket has gone will never be answered.
  const alive = onTheWay.some((frame) => frame.type === "move" && frame.move.by === state.seat);
  const queue = (alive && queues.get(key)) || [];
  const turn = turnOf(state);
  // After a cut, the state can show a move before its answer is in.
  const unshown = queue.filter((one) => one.turn === turn && (one.prompt ?? state.prompt) === state.prompt);
  const send = (move: Entry) => {
    if (!member || queue.some((one) => unshown.includes(one) && same(one.move, move))) return;
    queues.set(key, queue);
    if (queue.push({ move, turn }) === 1) void drain(queue, table, member);
    redraw();
  };
  return [unshown.map(({ move }) => move), send];
}

async function drain(queue: Queued[], { request, stateOf }: Table, member: MemberInfo): Promise<void> {
  try {
    for (let next = queue[0]; next; next = queue[0]) {
      const { move, turn } = next;
      const state = stateOf(member);
      if (!state || turnOf(state) !== turn || !state.legal.some((legal) => same(legal, move))) {
        const late = t`Your turn ended before your call, so there was nothing to call.`;
        throw new Refusal(
          "stale_prompt",
          move.type === "call" ? late : t`The game has moved on since that tap.`,
        );
      }
      next.prompt = state.prompt;
      await request({ type: "move", prompt: state.prompt, move: { ...move } }, member);
      queue.shift();
    }
  } catch (error) {
    // What follows counted on it: a last card must not go down without its call.
    const followers =
      queue.splice(0).length > 1 ? ` ${t`What you tapped after it was not done either.`}` : "";
    toast((error as Refusal).message + followers);
  }
}
