import { useEffect } from "preact/hooks";
import type { State } from "../generated/protocol";
import { Button, ConfirmButton } from "../kit/Button";
import { announce } from "../kit/messages";
import { Token } from "../kit/Token";
import { isUp, nameAt } from "../table/context";
import { Countdown } from "../table/Prompt";
import type { Sharing } from "./sharing";

/** Stands between two people's secrets on a shared device. */
export function Curtain({ waiting, sharing: { hold, offer } }: { waiting: State; sharing: Sharing }) {
  const seat = waiting.seat ?? 0;
  const name = nameAt(waiting, seat);
  useEffect(() => announce(`Pass to ${name}.`), [name]);
  return (
    <div class="curtain">
      <Token seat={seat} />
      <h2>Pass to {name}</h2>
      <p>Everyone else, look away!</p>
      <ConfirmButton key={seat} primary sure="Nobody peeking? Show me" onClick={() => hold(waiting.member)}>
        I’m {name}
      </ConfirmButton>
      {!isUp(waiting) && <Button onClick={() => offer(null)}>Never mind</Button>}
      <Countdown seat={seat} />
    </div>
  );
}

export function PassOn({ sharing: { next, hold } }: { sharing: Sharing }) {
  return (
    <div class="notice">
      <span>Done looking?</span>
      <Button primary onClick={() => hold(null)}>
        {next ? `Pass to ${nameAt(next, next.seat ?? 0)}` : "Hide my screen"}
      </Button>
    </div>
  );
}

export function LookAgain({ sharing: { keepers, offer } }: { sharing: Sharing }) {
  if (!keepers?.length) return null;
  return (
    <div class="notice">
      <span>Another look?</span>
      {keepers.map((keeper) => (
        <Button key={keeper.member} onClick={() => offer(keeper.member)}>
          {nameAt(keeper, keeper.seat ?? 0)}
        </Button>
      ))}
    </div>
  );
}
