import { t } from "@lingui/core/macro";
import { tableLink } from "../../browser/routes";
import { byWatchLink, hidesCode, useTable } from "../../table/context";
import { Icon } from "../../ui/Icon";
import { Invitation } from "../shared/Invitation";

export function Invite() {
  const table = useTable();
  const { state, tv } = table;
  const { code, watch_code } = state.table;
  if (!hidesCode(table) && !byWatchLink(state))
    return <Invitation code={code} route={tableLink(code)} canCopy={!tv} />;
  return (
    <>
      <p class="code-hidden">
        <Icon name="lock" /> {t`To play, ask the host for the code.`}{" "}
        {watch_code && t`This one is for watching.`}
      </p>
      {watch_code && <Invitation code={watch_code} route={tableLink(watch_code)} />}
    </>
  );
}
