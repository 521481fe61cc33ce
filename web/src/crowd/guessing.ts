import type { QuestionInfo } from "../generated/protocol";
import { isLastCall, useTable } from "../table/context";

export type Numbers = (number | null)[];

/** This person's guess at a round's question, with one that is on its way counted as made. */
export function useGuess(name: string, round: number): Numbers | undefined {
  const { state, onTheWay } = useTable();
  const { own, tally } = state.crowd ?? {};
  const open = tally?.question?.name === name ? tally.question.prompt : undefined;
  const sent = onTheWay.findLast((frame) => frame.type === "crowd_guess" && frame.prompt === open);
  if (sent?.type === "crowd_guess") return sent.numbers;
  return tally?.round === round ? own?.guesses[name] : undefined;
}

/** The question that this person may answer now, if there is one. */
export function useQuestion(): QuestionInfo | null {
  const { crowd } = useTable().state;
  return (crowd?.own && crowd.tally.question) ?? null;
}

export function useSendGuess(question: QuestionInfo): (numbers: Numbers) => void {
  const { ask } = useTable();
  return (numbers) => ask({ type: "crowd_guess", prompt: question.prompt, numbers });
}

/** When the last call ends, by `performance.now()`. */
export function useLastCall(): number | null {
  const { state, pulseAt } = useTable();
  return isLastCall(state) ? pulseAt + (state.pulse.pause?.ms_left ?? 0) : null;
}
