import { t } from "@lingui/core/macro";
import type { HouseRules as House, Options as Rules } from "../../generated/krazywordz";
import { type OptionsProps, useHouse } from "../../table/options";
import { Choice, Stepper, Toggle } from "../../ui/fields";
import { DEFAULT_HOUSE, DEFAULT_OPTIONS, MOST_ROUNDS } from "./limits";

export const useHouseRules = () => useHouse(DEFAULT_HOUSE);

export function HouseRules() {
  const [house, change] = useHouseRules();
  return (
    <>
      <Choice<Required<House>["referee"]>
        label="Referee"
        value={house.referee}
        choices={[
          ["strict", "Strict"],
          ["advisory", "Advises"],
          ["off", "Off"],
        ]}
        onChange={change && ((referee) => change({ referee }))}
      />
      <Toggle
        label="Family filter"
        value={house.family_filter}
        onChange={change && ((family_filter) => change({ family_filter }))}
      />
      <Toggle
        label="Sparks for the stuck"
        value={house.sparks}
        onChange={change && ((sparks) => change({ sparks }))}
      />
    </>
  );
}

export function Options({ options, change }: OptionsProps) {
  const { rounds = DEFAULT_OPTIONS.rounds, open_totals = DEFAULT_OPTIONS.open_totals } = options as Rules;
  return (
    <>
      <Stepper
        fewer={t`Fewer rounds`}
        more={t`More rounds`}
        label="Rounds"
        value={rounds}
        most={MOST_ROUNDS}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice
        label="Totals"
        value={open_totals}
        choices={[
          [false, "Secret"],
          [true, "On show"],
        ]}
        onChange={change && ((open_totals) => change({ open_totals }))}
      />
    </>
  );
}
