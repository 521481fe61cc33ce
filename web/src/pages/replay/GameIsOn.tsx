import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { tableLink } from "../../browser/routes";
import { play } from "../../browser/sound";
import { TableSocket } from "../../net/socket";
import { useVisits } from "../../table/seats";

/** Calls somebody who is watching a replay back to their table. It only watches, so it moves no seat. */
export function GameIsOn({ near }: { near?: string }) {
  const visits = useVisits();
  const code = (visits.find((visit) => visit.code === near) ?? visits[0])?.code;
  const [on, setOn] = useState(false);
  useEffect(() => {
    if (!code) return;
    const socket: TableSocket = new TableSocket(code, null, {
      changed() {
        const { state, ended } = socket;
        // A game that everybody has put aside is not waiting for anybody.
        setOn(Boolean(!ended && state?.view && !state.finished && state.pulse.present.length));
      },
      reacted() {},
    });
    return () => socket.close();
  }, [code]);
  useEffect(() => {
    if (on) play("turn");
  }, [on]);
  if (!on || !code) return null;
  return (
    <div class="notice" role="alert">
      <span>{t`A game is on at your table.`}</span>
      <a class="button primary" href={tableLink(code)}>
        {t`Back to the game`}
      </a>
    </div>
  );
}
