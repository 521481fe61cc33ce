import { plural, t } from "@lingui/core/macro";
import { Fragment } from "preact";
import type { Event, Layout } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { Player } from "../../../table/Player";
import { Prompt } from "../../../table/Prompt";
import { Button, ConfirmButton, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Sentence } from "../../../ui/Sentence";
import { faceName } from "../cards/faces";
import { useHouseRules } from "../Options";
import { tell } from "../story";
import { useView } from "../view";
import { OwnBoard, Rivals } from "./Boards";
import { useEffects } from "./effects";
import { action, cardIn, instruction } from "./guidance";
import { Piles } from "./Piles";
import { type Turn, useTurn } from "./turn";

const FEW_TURNS_EACH = 3;

export function Play({ layout }: { layout: Layout }) {
  const { state, locals, replay } = useTable();
  const turn = useTurn(layout);
  const banner = useEffects();
  const { seat } = state;
  return (
    <div
      class={seat === null ? "felt watched" : "felt"}
      data-step={turn.legal.length ? layout.step : "wait"}
      data-sending={!!turn.sending}
    >
      <Rivals layout={layout} turn={turn} />
      <Story layout={layout} />
      <Prompt>
        <Sentence keep={state.players}>{instruction(state, layout, turn, locals.length > 1)}</Sentence>
      </Prompt>
      <Piles layout={layout} turn={turn} />
      {seat !== null && <OwnBoard layout={layout} turn={turn} seat={seat} />}
      {seat !== null && !replay && <Actions layout={layout} turn={turn} />}
      {banner && <Banner key={banner.n} event={banner} />}
    </div>
  );
}

/** What just happened, and who is next. */
function Story({ layout }: { layout: Layout }) {
  const { state } = useTable();
  const { events } = useView();
  // While a drawn card is in hand, the move before it is still the news.
  const news = events
    .filter((event) => event.type !== "draw" || event.source === "discard")
    .filter((event, index, all) => event.type !== "keep" || all[index - 1]?.type !== "clear")
    .slice(-4);
  const closing = layout.out === null && layout.turns_left <= FEW_TURNS_EACH * layout.grids.length;
  return (
    <div class="story">
      <ol>
        {news.map((event) => (
          <li key={event.n}>
            <Sentence keep={state.players}>{tell(event, state)}</Sentence>
          </li>
        ))}
      </ol>
      {closing && (
        <b class="turns-left">
          {plural({ turns: layout.turns_left }, { one: "# turn left", other: "# turns left" })}
        </b>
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

function Actions({ layout, turn }: { layout: Layout; turn: Turn }) {
  const { legal, move, sending, calling, send, call, hint } = turn;
  const [house] = useHouseRules();
  const keep = legal.find(({ type }) => type === "keep");
  const next = move ?? keep;
  const idle = legal.length ? t`Pick a card` : t`Wait for your turn`;
  return (
    <div class="actions">
      {/* It looks the same whether or not a call is due. */}
      <button type="button" class="button call" translate={calling} onClick={call}>
        {calling ? t`Calling…` : "KnukNFutz!"}
      </button>
      {house.hints && <IconButton icon="spark" label={t`Hint`} off={!legal.length} onClick={hint} />}
      {keep && move?.type === "clear" ? (
        <Fragment key={move.column}>
          <ConfirmButton primary={cardIn(move, layout) < 0} sure={t`Keep?`} onClick={() => send(keep)}>
            {t`Keep`}
          </ConfirmButton>
          <ConfirmButton
            primary={cardIn(move, layout) >= 0}
            sure={t`Clear the ${{ card: faceName(cardIn(move, layout)) }}s?`}
            onClick={() => send(move)}
          >
            {t`Clear`}
          </ConfirmButton>
        </Fragment>
      ) : (
        <Button primary off={!next || !!sending} onClick={() => next && send(next)}>
          {sending ? t`On its way…` : next ? action(next, layout) : idle}
        </Button>
      )}
    </div>
  );
}

function Banner({ event }: { event: Event }) {
  const out = event.called ? t`Out! Last lap` : t`Out, and forgot to call!`;
  return (
    <div class="banner" aria-hidden="true" data-kind={event.type}>
      <Player seat={event.seat} />
      <b translate={event.type !== "call"}>
        {event.type === "call" ? "KnukNFutz!" : event.type === "out" ? out : t`Lose turn. Reverse!`}
      </b>
    </div>
  );
}
