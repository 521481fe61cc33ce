import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { Event, Layout } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { Player } from "../../../table/Player";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Sentence } from "../../../ui/Sentence";
import { tell } from "../story";
import { useView } from "../view";
import { robberies } from "./news";

const FEW_TURNS_EACH = 3;

function Told({ event }: { event: Event }) {
  const { state } = useTable();
  return (
    <span data-robbed={robberies([event], state.seat).length > 0}>
      <Sentence keep={state.players}>{tell(event, state)}</Sentence>
    </span>
  );
}

function Lines({ events }: { events: Event[] }) {
  return (
    <ol>
      {events.map((event) => (
        <li key={event.n}>
          <Told event={event} />
        </li>
      ))}
    </ol>
  );
}

/** The worst of what the player may have missed, or else the latest. A tap lists it all. */
function Since({ events }: { events: Event[] }) {
  const { state } = useTable();
  const [open, setOpen] = useState(false);
  const top = robberies(events, state.seat).at(-1) ?? events.at(-1);
  return (
    <>
      <button type="button" class="since" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {top && <Told event={top} />}
        {events.length > 1 && <b aria-hidden="true">+{events.length - 1}</b>}
        <span class="unseen">{t`Since your last turn`}</span>
      </button>
      {open && (
        <Dialog title={t`Since your last turn`} onClose={() => setOpen(false)}>
          <div class="missed">
            <Lines events={events} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What just happened, and who is next. */
export function Story({ layout }: { layout: Layout }) {
  const { replay } = useTable();
  const { events, since = [], seat } = useView();
  // While a drawn card is in hand, the move before it is still the news.
  const news = events
    .filter((event) => event.type !== "draw" || event.source === "discard")
    .filter((event, index, all) => event.type !== "keep" || all[index - 1]?.type !== "clear")
    .slice(-4);
  const closing = layout.out === null && layout.turns_left <= FEW_TURNS_EACH * layout.grids.length;
  const missed = since.length > 0 && !replay && events.at(-1)?.seat !== seat;
  return (
    <div class="story">
      {missed ? <Since events={since} /> : <Lines events={news} />}
      {closing && (
        <b class="turns-left">
          {plural({ turns: layout.turns_left }, { one: "# turn left", other: "# turns left" })}
        </b>
      )}
      {layout.last_lap.length > 0 && (
        <b class="last-lap">{t`Last lap: ${{ count: layout.last_lap.length }} to go`}</b>
      )}
      {layout.next !== layout.turn && layout.step !== "counted" && (
        <p class="next" data-reversed={layout.direction < 0}>
          <Icon
            name="turn"
            label={layout.direction < 0 ? t`Play is reversed.` : t`Play runs in seat order.`}
          />
          <span>{t({ message: "Next", context: "before the next player’s name" })}</span>{" "}
          <Player seat={layout.next} />
        </p>
      )}
    </div>
  );
}
