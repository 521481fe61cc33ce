import "./predicting.css";
import { t } from "@lingui/core/macro";
import { Split } from "../../../crowd/Split";
import type { Count } from "../../../generated/knuknfutz";
import { Player } from "../../../table/Player";
import { useView } from "../view";
import { backfireName } from "./Predicting";

export { Leaders } from "../../../crowd/Leaders";
export { Predicting } from "./Predicting";

export function Splits({ count }: { count: Count }) {
  const { round } = useView();
  const lowest = Math.min(...count.counts);
  return (
    <div class="predicted">
      <Split
        name="taker"
        round={round}
        title={t`The crowd backed`}
        right={count.counts.flatMap((total, seat) => (total === lowest ? seat : []))}
        label={(seat) => <Player seat={seat} />}
      />
      <Split
        name="backfire"
        round={round}
        title={t`On going out, it said`}
        right={[Number(count.outcome === "inherited")]}
        label={backfireName}
      />
    </div>
  );
}
