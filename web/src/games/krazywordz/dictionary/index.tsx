import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useLazy } from "../../../ui/lazy";
import "./button.css";

const load = () => import("./Dictionary");

export function DictionaryButton() {
  const [open, setOpen] = useState(false);
  const part = useLazy(open ? load : undefined);
  return (
    <div class="row dictionary-button">
      <Button onClick={() => setOpen(true)}>{t`Save our dictionary`}</Button>
      {open && (
        <Dialog title={t`Our dictionary`} onClose={() => setOpen(false)}>
          {part === "failed" ? (
            <p class="bad" role="alert">
              {t`Can’t load the dictionary. Check your Wi-Fi, and reload.`}
            </p>
          ) : (
            part && <part.Dictionary />
          )}
        </Dialog>
      )}
    </div>
  );
}
