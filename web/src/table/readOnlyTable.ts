import { t } from "@lingui/core/macro";
import type { PauseInfo, State, TableInfo } from "../generated/protocol";
import { Refusal } from "../net/api";
import type { Table } from "./context";

export interface Moment
  extends Pick<State, "seq" | "seat" | "waiting_on" | "players" | "view">,
    Pick<TableInfo, "code" | "match" | "game" | "options"> {
  pause?: Pick<PauseInfo, "name" | "step" | "lead" | "ms"> | null;
  legal?: State["legal"];
  votes?: string[];
}

/** A table for the games' own screens at which nothing can be played. */
export function readOnlyTable(moment: Moment, replay: Table["replay"]): Table {
  const { code, match, game, options, pause, legal = [], votes = [], ...shown } = moment;
  return {
    state: {
      ...shown,
      type: "state",
      finished: !shown.waiting_on.length,
      prompt: null,
      legal,
      member: null,
      slips: [],
      table: {
        code,
        match,
        game,
        options,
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
        pause: pause ? { ...pause, key: String(shown.seq), ready: [], ms_left: 0 } : null,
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
    votes,
    request: () => Promise.reject(new Refusal("not_seated", t`This is a replay.`)),
    ask: async () => false,
    replay,
  };
}
