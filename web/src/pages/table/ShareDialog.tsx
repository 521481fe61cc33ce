import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useLanguageChoice } from "../../browser/language";
import { useTable } from "../../table/context";
import { chooseLanguage } from "../../table/seats";
import { Dialog } from "../../ui/Dialog";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { NameForm } from "./JoinPage";

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const { code } = useTable().state.table;
  const [usual] = useLanguageChoice(false);
  const [language, setLanguage] = useState(usual);
  const seated = (token: string) => {
    if (language !== usual) chooseLanguage(code, token, language);
    onClose();
  };
  return (
    <Dialog title={t`Share this device`} onClose={onClose}>
      <NameForm code={code} label={t`Who else is playing here?`} onSeated={seated} />
      <LanguagePicker label={t`Their language`} value={language} onChange={setLanguage} />
      <p class="quiet">{t`You’ll pass it round, and a curtain will guard each secret.`}</p>
    </Dialog>
  );
}
