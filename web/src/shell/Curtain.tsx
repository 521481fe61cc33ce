import { useEffect } from "preact/hooks";
import type { State } from "../generated/protocol";
import { Button, ConfirmButton } from "../kit/Button";
import { announce } from "../kit/messages";
import { Token } from "../kit/Token";
import { nameAt } from "../table/context";
import type { Sharing } from "./sharing";

/** Stands between two people's secrets on a shared device. */
export function Curtain({ waiting, hold }: { waiting: State; hold: Sharing["hold"] }) {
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
