import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { Refusal } from "../../net/api";
import { Dialog } from "../../ui/Dialog";
import { EntryForm } from "../../ui/EntryForm";

interface Props {
  /** A sentence on what the key will do. */
  purpose: string;
  submit: (key: string) => Promise<unknown>;
  onClose: () => void;
}

/** The key is used once, and never kept on this device. */
export function OwnerKeyDialog({ purpose, submit, onClose }: Props) {
  const [key, setKey] = useState("");
  const [problem, setProblem] = useState("");
  return (
    <Dialog title={t`Ask the server’s owner`} onClose={onClose}>
      <p>
        {purpose} {t`The server shows that key when it starts.`}
      </p>
      <EntryForm
        class="name-form"
        label={<b>{t`Owner’s key`}</b>}
        box={{ id: "owner-key", autocapitalize: "characters", value: key }}
        onType={setKey}
        action={t`Unlock`}
        onSubmit={() => submit(key).then(onClose, (refusal: Refusal) => setProblem(refusal.message))}
        problem={problem}
      />
    </Dialog>
  );
}
