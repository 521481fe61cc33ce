import { useState } from "preact/hooks";
import type { MemberInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";

type Voter = Pick<MemberInfo, "id" | "name" | "vote">;

interface Ballot {
  member: number;
  choice: string | null;
}

/** Picking a favourite. On a shared device each person votes in turn, and a vote on its way counts as cast. */
export function useVoting() {
  const { state, locals, ask } = useTable();
  const { own } = state.crowd ?? {};
  const voters: Voter[] = own && locals.length < 2 ? [{ ...own, id: state.member ?? 0 }] : locals;
  const [sent, setSent] = useState<Ballot[]>([]);
  const [chosen, choose] = useState<number | null>(null);
  const voteOf = ({ id, vote }: Voter) =>
    (sent.filter(({ member }) => member === id).at(-1) ?? { choice: vote }).choice;
  const next = voters.find((member) => voteOf(member) === null);
  const voter = voters.find(({ id }) => id === chosen) ?? next ?? voters.at(-1);
  const vote = async (word: string) => {
    if (!voter) return;
    const ballot = { member: voter.id, choice: voteOf(voter) === word ? null : word };
    const othersDue = voters.some((member) => member !== voter && voteOf(member) === null);
    choose(othersDue && ballot.choice ? null : voter.id);
    setSent((all) => [...all, ballot]);
    await ask({ type: "vote", choice: ballot.choice }, voter);
    setSent((all) => all.filter((other) => other !== ballot));
  };
  return { voters, voter, choose, vote, voteOf };
}
