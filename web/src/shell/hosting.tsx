import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { keepInSight } from "../kit/fields";
import { recall, remember } from "../kit/memory";
import { toast } from "../kit/messages";
import type { Refusal } from "../net/api";

type Make = (password: string | null) => Promise<unknown>;

/** Makes a table or a pad, one at a time, and asks for the server's password if it has one. */
export function useHosting() {
  const [busy] = useState({ now: false });
  const [asking, setAsking] = useState<{ make: Make; problem: string } | null>(null);
  const host = async (make: Make, typed?: string) => {
    if (busy.now) return;
    busy.now = true;
    try {
      await make(typed ?? recall("password", null));
      if (typed) remember("password", typed);
      setAsking(null);
    } catch (error) {
      const { code, message } = error as Refusal;
      if (typed !== undefined) setAsking({ make, problem: message });
      else if (code === "password_needed") setAsking({ make, problem: "" });
      else toast(message);
    }
    busy.now = false;
  };
  const dialog = asking && (
    <Dialog title="This server has a password" onClose={() => setAsking(null)}>
      <PasswordForm problem={asking.problem} submit={(typed) => host(asking.make, typed)} />
    </Dialog>
  );
  return { host: (make: Make) => host(make), dialog };
}

function PasswordForm({ problem, submit }: { problem: string; submit: (typed: string) => void }) {
  const [typed, setTyped] = useState("");
  const send = (event: Event) => {
    event.preventDefault();
    submit(typed);
  };
  return (
    <form class="name-form" onSubmit={send}>
      <label for="password">Only the host needs it. Guests just use the code.</label>
      <div class="entry">
        <input
          id="password"
          type="password"
          class="text-box"
          placeholder="Password"
          autocomplete="current-password"
          enterkeyhint="go"
          autofocus
          value={typed}
          onFocus={keepInSight}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button primary submit>
          Go on
        </Button>
      </div>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
