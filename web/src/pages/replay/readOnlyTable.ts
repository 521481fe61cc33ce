import { t } from "@lingui/core/macro";
import { Refusal } from "../../net/api";
import type { Table } from "../../table/context";
import { type Frame, namesOf, type Source } from "./steps";

/** A table for the games' own screens at which nothing can be played. */
export function readOnlyTable(source: Source, frame: Frame, replay: Table["replay"]): Table {
  const { page, step, view, viewpoint, index } = frame;
  const pause = step.pause && { ...step.pause, key: String(index), ready: [], ms_left: 0 };
  return {
    state: {
      type: "state",
      seq: index,
      seat: viewpoint === "all" ? null : viewpoint,
      waiting_on: step.waiting_on,
      finished: !step.waiting_on.length,
      players: namesOf(page),
      prompt: null,
      legal: [],
      view,
      member: null,
      slips: [],
      table: {
        code: source.file ? "" : source.code,
        match: source.file ? 0 : source.match,
        game: page.game,
        options: page.options,
        settings: {},
        stage: "",
        members: [],
        lists: {},
        motions: [],
        missing: 0,
        cannot_start: null,
        matches_finished: 0,
        standings: [],
      },
      pulse: {
        type: "pulse",
        host: null,
        head: null,
        present: [],
        pause,
        countdowns: [],
        notice: null,
        unsaved: false,
      },
    },
    pulseAt: 0,
    locals: [],
    tv: true,
    host: undefined,
    head: undefined,
    stateOf: () => undefined,
    onTheWay: [],
    votes: page.votes,
    request: () => Promise.reject(new Refusal("not_seated", t`This is a replay.`)),
    ask: async () => false,
    replay,
  };
}
