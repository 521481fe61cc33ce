import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import type { KnukNFutzView, Layout } from "../../../generated/knuknfutz";
import { Character } from "../../../table/Character";
import { Player } from "../../../table/Player";
import { Dialog } from "../../../ui/Dialog";
import { signed } from "../../../ui/format";
import { seatColour } from "../../../ui/Token";
import { Grid } from "../cards/Grid";
import { useHidden, useView } from "../view";
import { ignoreSecondTap } from "./doubleTap";
import { changesAt, moodOf, totalsBefore } from "./news";
import { sayWhatItIs, type Turn } from "./turn";

const BIG_ENOUGH_TO_AIM_AT = 40;

interface Props {
  layout: Layout;
  turn: Turn;
}

function sweptColumn({ events }: KnukNFutzView, seat: number) {
  const clear = events
    .filter(({ type }) => type !== "keep")
    .slice(-2)
    .findLast((event) => event.type === "clear" && event.seat === seat);
  return clear?.card === undefined ? undefined : { column: clear.column ?? 0, card: clear.card };
}

function frame(layout: Layout, seat: number) {
  return { style: seatColour(seat), "data-turn": layout.turn === seat && layout.step !== "counted" };
}

function Heading({ layout, seat }: { layout: Layout; seat: number }) {
  const view = useView();
  const [showing, total] = [signed(layout.showing[seat] ?? 0), signed(totalsBefore(view)[seat] ?? 0)];
  return (
    <span class="board-heading">
      <Character seat={seat} mood={moodOf(view, layout, seat)} />
      <Player seat={seat} />
      {layout.out === seat && (
        <span class="stamp">{t({ message: "Out", context: "a stamp on whoever went out" })}</span>
      )}
      <span class="tally">
        <Trans comment="The sum of the face-up cards. Very short.">
          <b>{showing}</b> showing
        </Trans>
        <span> · {t`total ${total}`}</span>
      </span>
    </span>
  );
}

export function OwnBoard({ layout, turn, seat }: Props & { seat: number }) {
  const view = useView();
  return (
    <section class="board own" aria-label={t`Your cards`} {...frame(layout, seat)}>
      <Heading layout={layout} seat={seat} />
      <Grid
        seat={seat}
        faces={layout.grids[seat] ?? []}
        peeked={layout.peeked}
        swept={sweptColumn(view, seat)}
        {...changesAt(view, seat)}
        onTap={turn.tapSlot}
        open={turn.open}
        chosen={turn.marked}
      />
    </section>
  );
}

/** The other players' grids, in seat order. Tapping one brings it close. */
export function Rivals({ layout, turn }: Props) {
  const view = useView();
  const hidden = useHidden();
  const [close, setClose] = useState<number | null>(null);
  const count = layout.grids.length;
  const seats = layout.grids.map((_, index) => (index + (view.seat ?? -1) + 1) % count);
  const rivals = seats.filter((seat) => seat !== view.seat);
  const lootOf = (victim: number) =>
    turn.legal.flatMap((move) => (move.type === "steal" && move.victim === victim ? [move.take] : []));
  const { loot } = turn.choice;
  const tap = (victim: number, event: MouseEvent) => {
    const card = (event.target as Element).closest<HTMLElement>("[data-slot]");
    const take = Number(card?.dataset.slot);
    if (card && card.offsetWidth >= BIG_ENOUGH_TO_AIM_AT && lootOf(victim).includes(take)) {
      turn.tapLoot({ victim, take });
    } else {
      setClose(victim);
      ignoreSecondTap(event);
    }
  };
  return (
    <section class="rivals" aria-label={t`The other players`} data-count={rivals.length}>
      {rivals.map((seat) => (
        <button
          key={seat}
          type="button"
          class="board"
          data-open={!loot && lootOf(seat).length > 0}
          onClick={(event) => tap(seat, event)}
          {...frame(layout, seat)}
        >
          <Heading layout={layout} seat={seat} />
          <Grid
            seat={seat}
            faces={layout.grids[seat] ?? []}
            hidden={hidden?.grids[seat]}
            swept={sweptColumn(view, seat)}
            {...changesAt(view, seat)}
            chosen={loot?.victim === seat ? [loot.take] : []}
          />
        </button>
      ))}
      {close !== null && (
        <Dialog title={<Player seat={close} />} onClose={() => setClose(null)}>
          <div class="close-up" onClickCapture={ignoreSecondTap}>
            <Grid
              faces={layout.grids[close] ?? []}
              hidden={hidden?.grids[close]}
              open={lootOf(close)}
              onTap={(take) => {
                const face = layout.grids[close]?.[take];
                if (lootOf(close).includes(take)) turn.tapLoot({ victim: close, take });
                else sayWhatItIs(face, true);
                setClose(null);
              }}
            />
          </div>
        </Dialog>
      )}
    </section>
  );
}
