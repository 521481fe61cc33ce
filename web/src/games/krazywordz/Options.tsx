import { t } from "@lingui/core/macro";
import { languageName } from "../../browser/language";
import type { HouseRules as House, Options as Rules } from "../../generated/krazywordz";
import { useOutline } from "../../net/about";
import { useTable } from "../../table/context";
import { type OptionsProps, useHouse } from "../../table/options";
import { Choice, Stepper, Toggle } from "../../ui/fields";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { languageOf } from "./language";
import { DEFAULT_HOUSE, DEFAULT_OPTIONS, MOST_ROUNDS } from "./limits";
import { readerLanguage, textsFor } from "./topics/translations";

export const useHouseRules = () => useHouse(DEFAULT_HOUSE);

export function HouseRules() {
  const [house, change] = useHouseRules();
  const { state, host, ask } = useTable();
  return (
    <>
      <Choice<Required<House>["referee"]>
        label={t`Referee`}
        about={t`It stops real words and copies of the topic, or only warns of them.`}
        value={house.referee}
        choices={[
          ["strict", t({ message: "Strict", comment: "How the referee behaves." })],
          ["advisory", t({ message: "Advises", comment: "The referee only warns." })],
          ["off", t`Off`],
        ]}
        onChange={change && ((referee) => change({ referee }))}
      />
      <Toggle
        label={t`Ideas for the stuck`}
        about={t`A player can ask for the start of an idea.`}
        value={house.sparks}
        onChange={change && ((sparks) => change({ sparks }))}
      />
      <Toggle
        label={t`The reveal runs by itself`}
        about={t`Anybody can hold it. If it is off, each word’s maker turns the cards.`}
        value={state.table.settings.auto_reveal ?? false}
        onChange={host && ((auto_reveal) => ask({ type: "amend", settings: { auto_reveal } }, host))}
      />
    </>
  );
}

export function Options({ options, change }: OptionsProps) {
  const { rounds = DEFAULT_OPTIONS.rounds, open_totals = DEFAULT_OPTIONS.open_totals } = options as Rules;
  return (
    <>
      <TableLanguage value={languageOf(options)} onChange={change && ((language) => change({ language }))} />
      <Stepper
        fewer={t`Fewer rounds`}
        more={t`More rounds`}
        label={t`Rounds`}
        about={t`Everybody makes up one word in each.`}
        value={rounds}
        most={MOST_ROUNDS}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice
        label={t`Totals`}
        about={t`Secret totals keep the winner a surprise until the end.`}
        value={open_totals}
        choices={[
          [false, t({ message: "Secret", comment: "The players’ totals are hidden." })],
          [true, t({ message: "On show", comment: "The players’ totals are shown." })],
        ]}
        onChange={change && ((open_totals) => change({ open_totals }))}
      />
    </>
  );
}

function TableLanguage({ value, onChange }: { value: string; onChange?: (language: string) => void }) {
  const languages = useOutline("krazywordz")?.languages ?? [value];
  const label = t({ message: "Words in", comment: "Followed by the language of the tiles and the referee." });
  // So that the first topic need not wait.
  textsFor(value, readerLanguage());
  if (!onChange) return <Choice label={label} value={value} choices={[[value, languageName(value)]]} />;
  return (
    <div>
      <LanguagePicker label={label} value={value} choices={languages} onChange={onChange} />
      <p class="quiet small">
        {t`It picks the tiles and the referee’s dictionary. Everyone reads the topics in their own language.`}
      </p>
    </div>
  );
}
