import { useRef, useState } from "preact/hooks";
import { Dialog } from "../kit/Dialog";
import { EntryForm } from "../kit/EntryForm";
import { recall, remember } from "../kit/memory";
import { toast } from "../kit/messages";
import type { Refusal } from "../net/api";

type Make = (password: string | null) => Promise<unknown>;

/** Makes a table or a pad, one at a time, and asks for the server's password if it has one. */
export function useHosting() {
  const busy = useRef(false);
  const [asking, setAsking] = useState<{ make: Make; problem: string } | null>(null);
  const host = async (make: Make, typed?: string) => {
    if (busy.current) return;
    busy.current = true;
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
    busy.current = false;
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
  return (
    <EntryForm
      class="name-form"
      label="Only the host needs it. Guests just use the code."
      box={{
        id: "password",
        type: "password",
        placeholder: "Password",
        autocomplete: "current-password",
        autofocus: true,
        value: typed,
      }}
      onType={setTyped}
      action="Go on"
      onSubmit={() => submit(typed)}
      problem={problem}
    />
  );
}
