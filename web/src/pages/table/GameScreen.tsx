import { useState } from "preact/hooks";
import { gameNamed } from "../../games";
import { TableContext, useTable } from "../../table/context";
import { Ready } from "../../table/Ready";
import { useLazy } from "../../ui/lazy";

/** One match: its demonstration, the game's own screens, and its finale. */
export function GameScreen() {
  const table = useTable();
  const { state } = table;
  const { pause } = state.pulse;
  const { Screen, loadShow } = gameNamed(state.table.game);
  const fetched = useLazy(loadShow);
  const show = fetched === "failed" ? null : fetched;
  const unstaged = state.table.settings.pace === "instant";
  const [chosen, choose] = useState<"podium" | "result" | null>(null);
  if (pause?.name === "demo") return show ? <show.Demo Screen={Screen} /> : <Ready />;
  const over = state.finished && !pause;
  // The result must not flash up while the finale is on its way.
  const staged = over && fetched !== "failed" && (chosen ? chosen === "podium" : !unstaged);
  const podium = over && show ? { seen: chosen !== null, open: () => choose("podium") } : undefined;
  return (
    <TableContext.Provider value={{ ...table, podium }}>
      {staged ? show && <show.Finale onLeave={() => choose("result")} /> : <Screen />}
    </TableContext.Provider>
  );
}
