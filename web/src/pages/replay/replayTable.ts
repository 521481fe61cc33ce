import type { Table } from "../../table/context";
import { readOnlyTable } from "../../table/readOnlyTable";
import { type Frame, namesOf, type Source } from "./steps";

export function replayTable(source: Source, frame: Frame, replay: Table["replay"]): Table {
  const { page, step, view, viewpoint, index } = frame;
  const { game, options, votes } = page;
  const { code, match } = source.file ? { code: "", match: 0 } : source;
  const seat = viewpoint === "all" ? null : viewpoint;
  const { waiting_on, pause } = step;
  const players = namesOf(page);
  return readOnlyTable(
    { seq: index, seat, waiting_on, players, view, code, match, game, options, pause, votes },
    replay,
  );
}
