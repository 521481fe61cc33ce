import { useEffect, useState } from "preact/hooks";
import { Button, ConfirmButton } from "../../../kit/Button";
import { Scroll } from "../../../kit/Dialog";
import { announce } from "../../../kit/messages";
import { Token } from "../../../kit/Token";
import type { Keeper } from "../../../pad/keeper";
import { named } from "../../../pad/words";
import { useFocusRescue } from "../../../shell/page";
import { Referee } from "./Referee";

interface Props {
  keeper: Keeper;
  seat: number;
  topic: string;
  /** Its number, once the topics are laid out. */
  number?: number;
  done: () => void;
  skip: () => void;
}

/** One player's topic, behind a curtain. */
export function Secret({ keeper, seat, topic, number, done, skip }: Props) {
  const [looking, setLooking] = useState(false);
  const name = named(keeper.sheet, seat);
  useFocusRescue();
  useEffect(() => announce(`Pass to ${name}.`), [name]);
  if (!looking) {
    return (
      <div class="curtain">
        <Token seat={seat} />
        <h2>Pass to {name}</h2>
        <p>A secret topic is waiting. No peeking, the rest of you!</p>
        <ConfirmButton primary sure="All alone? Show me" onClick={() => setLooking(true)}>
          I’m {name}
        </ConfirmButton>
        <Button onClick={skip}>Not now</Button>
      </div>
    );
  }
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack pad-secret" label="Your secret">
        <p class="topic-card">
          {name}, invent a word for
          <b>{topic}</b>
          {number && <span>It’s number {number}. Put that card under your board.</span>}
        </p>
        <section class="panel">
          <p>Got a word already? See if it’s allowed.</p>
          <Referee keeper={keeper} topic={topic} />
        </section>
      </Scroll>
      <div class="actions">
        <Button primary onClick={done}>
          Got it. Hide it!
        </Button>
      </div>
    </div>
  );
}
