import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Fetched } from "../../../ui/Fetched";
import "./button.css";

const load = () => import("./Dictionary");

export function DictionaryButton() {
  const [open, setOpen] = useState(false);
  return (
    <div class="row dictionary-button">
      <Button onClick={() => setOpen(true)}>{t`Save our dictionary`}</Button>
      {open && (
        <Dialog title={t`Our dictionary`} onClose={() => setOpen(false)}>
          <Fetched load={load}>{({ Dictionary }) => <Dictionary />}</Fetched>
        </Dialog>
      )}
    </div>
  );
}
