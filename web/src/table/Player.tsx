import "./table.css";
import { t } from "@lingui/core/macro";
import { Icon } from "../ui/Icon";
import { Token } from "../ui/Token";
import { isAway, memberAt, useTable } from "./context";

/** A player's shape and name, and whether a bot is playing for them or they are away. */
export function Player({ seat }: { seat: number }) {
  const { state } = useTable();
  const member = memberAt(state, seat);
  const badge = member && (member.bot || member.stand_in ? "bot" : isAway(state, member) && "away");
  return (
    <span class="player">
      <Token seat={seat} />
      <bdi class="name" title={state.players[seat]}>
        {state.players[seat]}
      </bdi>
      {badge && <Icon name={badge} label={badge === "bot" ? t`bot` : t`away`} />}
    </span>
  );
}
