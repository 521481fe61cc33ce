import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { languageName, useLanguageChoice } from "../browser/language";
import { LANGUAGES } from "../browser/messages";
import { isOnTv, useRoute } from "../browser/routes";
import { Icon } from "./Icon";

interface Props {
  value: string;
  onChange: (language: string) => void;
  /** Without it only a globe is shown. */
  label?: ComponentChildren;
  choices?: string[];
}

export function LanguagePicker({ value, onChange, label, choices = LANGUAGES }: Props) {
  return (
    <label class={label ? "field language" : "language"}>
      <span>
        <Icon name="globe" /> {label ?? <span class="unseen">{t`Language`}</span>}
      </span>
      <select translate={false} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map((code) => (
          <option key={code} value={code} lang={code}>
            {languageName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Picks the language of this device, or of the TV view on it. */
export function DeviceLanguage({ label }: { label?: string }) {
  const [chosen, choose] = useLanguageChoice(isOnTv(useRoute()));
  return <LanguagePicker value={chosen} onChange={choose} label={label} />;
}
