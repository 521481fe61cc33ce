import { t } from "@lingui/core/macro";
import { gameNamed } from "../../games";
import type { Settings } from "../../generated/protocol";
import { useTable } from "../../table/context";
import { dialogWanted } from "../../table/dialogs";
import { Choice } from "../../ui/fields";

const SET_UPS = {
  party: { approve: false, hide_code: false, room: false },
  classroom: { approve: true, hide_code: false, room: true, chat: false, days: false },
  stream: { approve: true, hide_code: true, room: false, chat: false, days: false, timer: 120 },
} satisfies Record<string, Settings>;

type SetUp = keyof typeof SET_UPS;

/** One tap for all that a kind of evening needs. Each part is also in the host's controls. */
export function SetUps() {
  const { state, head, ask } = useTable();
  const { settings, game, watch_code } = state.table;
  const now: SetUp = settings.approve ? (settings.room ? "classroom" : "stream") : "party";
  const choose = (next: SetUp) => {
    const filter = next !== "party" && "family_filter" in gameNamed(game).defaultHouse;
    const timer = now === "stream" ? null : settings.timer;
    ask(
      { type: "amend", settings: { timer, ...SET_UPS[next], house: filter ? { family_filter: true } : {} } },
      head,
    );
    if (next === "classroom" || head?.sits_out) ask({ type: "sit_out", on: next === "classroom" }, head);
    if (next === "stream" && !watch_code) ask({ type: "watch_link" }, head);
  };
  const meaning = {
    party: t`Anybody with the code comes in.`,
    classroom: t`Several tables. You don’t play, and you allow each name first.`,
    stream: t`The TV hides the code, and you allow each name first.`,
  };
  return (
    <div class="set-ups">
      <Choice<SetUp>
        label={t({ message: "Set up for", comment: "Followed by Party, Classroom and Stream." })}
        value={now}
        choices={[
          ["party", t`Party`],
          ["classroom", t`Classroom`],
          ["stream", t({ message: "Stream", comment: "A live video broadcast." })],
        ]}
        onChange={choose}
      />
      <button type="button" class="plain quiet small" onClick={() => dialogWanted.send("controls")}>
        <span>
          {meaning[now]} <u>{t`Host’s controls`}</u>
        </span>
      </button>
    </div>
  );
}
