import { t } from "@lingui/core/macro";
import { Fragment } from "preact";
import type { Event, Layout } from "../../../generated/knuknfutz";
import { Character } from "../../../table/Character";
import { useTable } from "../../../table/context";
import { Player } from "../../../table/Player";
import { Prompt } from "../../../table/Prompt";
import { Tip } from "../../../table/Tip";
import { Button, ConfirmButton, IconButton } from "../../../ui/Button";
import { Sentence } from "../../../ui/Sentence";
import { faceName } from "../cards/faces";
import { useHints } from "../Options";
import { useShow } from "../showPart";
import { useView } from "../view";
import { OwnBoard, Rivals } from "./Boards";
import { useEffects } from "./effects";
import { action, cardIn, instruction } from "./guidance";
import { robberies } from "./news";
import { Piles } from "./Piles";
import { Story } from "./Story";
import { type Turn, useTurn } from "./turn";

export function Play({ layout }: { layout: Layout }) {
  const { state, locals, replay } = useTable();
  const turn = useTurn(layout);
  const banner = useEffects();
  const show = useShow();
  const { seat } = state;
  const robbed = robberies(useView().since, seat).length > 0;
  return (
    <div
      class={seat === null ? "felt watched" : "felt"}
      data-step={turn.legal.length ? layout.step : "wait"}
      data-sending={!!turn.sending}
      data-last-lap={layout.out !== null}
    >
      <Rivals layout={layout} turn={turn} />
      <Story layout={layout} />
      {turn.advice && (
        <Tip>
          <Sentence keep={state.players}>{turn.advice}</Sentence>
        </Tip>
      )}
      {show && seat !== null && (
        <show.Tips
          key={layout.turns_taken}
          layout={layout}
          seat={seat}
          aside={robbed || Boolean(turn.advice)}
        />
      )}
      <Prompt>
        <Sentence keep={state.players}>{instruction(state, layout, turn, locals.length > 1)}</Sentence>
      </Prompt>
      <Piles layout={layout} turn={turn} />
      {seat !== null && <OwnBoard layout={layout} turn={turn} seat={seat} />}
      {seat !== null && (!replay || replay.demo) && <Actions layout={layout} turn={turn} />}
      {banner && <Banner key={banner.n} event={banner} />}
    </div>
  );
}

function Actions({ layout, turn }: { layout: Layout; turn: Turn }) {
  const { legal, move, sending, calling, send, call, hint } = turn;
  const [hints] = useHints();
  const keep = legal.find(({ type }) => type === "keep");
  const next = move ?? keep;
  const idle = legal.length ? t`Pick a card` : t`Wait for your turn`;
  return (
    <div class="actions">
      {/* It looks the same whether or not a call is due. */}
      <button type="button" class="button call" translate={calling} onClick={call}>
        {calling ? t`Calling…` : "KnukNFutz!"}
      </button>
      {hints && <IconButton icon="spark" label={t`Hint`} off={!legal.length} onClick={hint} />}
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

function news({ type, called }: Event): ["smug" | "robbed", string] {
  if (type === "call") return ["smug", "KnukNFutz!"];
  if (type === "out") return called ? ["smug", t`Out! Last lap`] : ["robbed", t`Out, and forgot to call!`];
  return ["robbed", type === "steal" ? t`Robbed!` : t`Lose turn. Reverse!`];
}

function Banner({ event }: { event: Event }) {
  const seat = event.victim ?? event.seat;
  const [mood, words] = news(event);
  return (
    <div class="banner" aria-hidden="true" data-kind={event.type}>
      <Character seat={seat} mood={mood} />
      <Player seat={seat} />
      <b translate={event.type !== "call"}>{words}</b>
    </div>
  );
}
