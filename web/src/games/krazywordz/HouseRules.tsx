import type { HouseRules as Rules } from "../../generated/krazywordz";
import { Choice, Toggle } from "../../kit/fields";
import { useTable } from "../../table/context";

const DEFAULTS: Required<Rules> = {
  packs: ["classic"],
  referee: "strict",
  family_filter: true,
  sparks: true,
};

/** The table's house rules and, for the host, the way to change some. */
export function useHouse(): [Required<Rules>, ((some: Rules) => void) | undefined] {
  const { state, host, ask } = useTable();
  const { settings } = state.table;
  const change = (some: Rules) =>
    ask({ type: "configure", settings: { ...settings, house: { ...settings.house, ...some } } }, host);
  return [{ ...DEFAULTS, ...settings.house }, host && change];
}

export function HouseRules() {
  const [house, change] = useHouse();
  return (
    <>
      <Choice<Required<Rules>["referee"]>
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
