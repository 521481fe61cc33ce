import { plural, t } from "@lingui/core/macro";
import { useTable } from "../../table/context";
import { Button, ConfirmButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

export function DeleteDialog({ onClose }: { onClose: () => void }) {
  const { state, head, ask } = useTable();
  const { code, matches_finished: games } = state.table;
  return (
    <Dialog title={t`Delete table ${code}?`} onClose={onClose}>
      <p>
        <b>{t`This can’t be undone.`}</b>{" "}
        {state.view && !state.finished
          ? t`The table closes for everybody, in the middle of this game.`
          : t`The table closes for everybody.`}
      </p>
      {games > 0 && (
        <p>
          {plural(games, {
            one: "Its standings and its finished game are erased, and every replay link stops working.",
            other: "Its standings and # finished games are erased, and every replay link stops working.",
          })}{" "}
          {t`To keep a game, save its record from the replay first.`}
        </p>
      )}
      <div class="row">
        <Button primary onClick={onClose}>
          {t`Keep the table`}
        </Button>
        <ConfirmButton sure={t`Yes, delete it`} onClick={() => ask({ type: "delete" }, head)}>
          {t`Delete for good`}
        </ConfirmButton>
      </div>
    </Dialog>
  );
}
