import { t } from "@lingui/core/macro";
import { withText } from "../../../browser/messages";
import { useTable } from "../../../table/context";
import { Fetched } from "../../../ui/Fetched";
import { Fold } from "../../../ui/Fold";

const load = () => withText(import("./Topics"));

export function TopicsFold() {
  const { host } = useTable();
  return (
    <Fold name="topics" title={t`Topics`} gist={host ? t`Pick packs, or add your own` : t`Add your own`}>
      <Fetched load={load}>{({ Topics }) => <Topics />}</Fetched>
    </Fold>
  );
}
