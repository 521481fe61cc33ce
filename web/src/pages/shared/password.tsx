import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { readStored, writeStored } from "../../browser/storage";
import type { Refusal } from "../../net/api";
import { Dialog } from "../../ui/Dialog";
import { EntryForm } from "../../ui/EntryForm";
import { toast } from "../../ui/messages";

type Make = (password: string | null) => Promise<unknown>;

/** Makes a table or a pad, one at a time, and asks for the server's password if it has one. */
export function usePasswordPrompt() {
  const busy = useRef(false);
  const [asking, setAsking] = useState<{ make: Make; problem: string } | null>(null);
  const withPassword = async (make: Make, typed?: string) => {
    if (busy.current) return;
    busy.current = true;
    try {
      await make(typed ?? readStored("password", null));
      if (typed) writeStored("password", typed);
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
    <Dialog title={t`This server has a password`} onClose={() => setAsking(null)}>
      <PasswordForm problem={asking.problem} submit={(typed) => withPassword(asking.make, typed)} />
    </Dialog>
  );
  return { withPassword: (make: Make) => withPassword(make), dialog };
}

function PasswordForm({ problem, submit }: { problem: string; submit: (typed: string) => void }) {
  const [typed, setTyped] = useState("");
  return (
    <EntryForm
      class="name-form"
      label={t`Only the host needs it. Guests just use the code.`}
      box={{
        id: "password",
        type: "password",
        placeholder: t`Password`,
        autocomplete: "current-password",
        autofocus: true,
        value: typed,
      }}
      onType={setTyped}
      action={t`Go on`}
      onSubmit={() => submit(typed)}
      problem={problem}
    />
  );
}
