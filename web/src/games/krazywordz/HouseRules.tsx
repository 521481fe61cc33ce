import type { HouseRules as Rules } from "../../generated/krazywordz";
import { Choice, Toggle } from "../../kit/fields";
import { useHouse } from "../../table/house";

const DEFAULTS: Required<Rules> = {
  packs: ["classic"],
  referee: "strict",
  family_filter: true,
  sparks: true,
};

export const useHouseRules = () => useHouse(DEFAULTS);

export function HouseRules() {
  const [house, change] = useHouseRules();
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
