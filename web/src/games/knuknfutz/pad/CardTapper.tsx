import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { play } from "../../../browser/sound";
import { Button } from "../../../ui/Button";
import { signed } from "../../../ui/format";
import { CardFace } from "../cards/CardFace";
import { columnSlots, type Face, faceName } from "../cards/faces";
import { Grid } from "../cards/Grid";
import { type Counts, useStoredDeck } from "../decks";
import { HIGHEST_CARD } from "../limits";
import { press } from "./draft";
import { Keypad } from "./Keypad";

const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const USUAL = [-5, -2, ...Array.from({ length: 13 }, (_, value) => value)];

/** The number cards of the family's own box, if this device has been told them. */
function numberCards(stored: Counts | null): number[] {
  const own = Object.entries(stored ?? {});
  const values = own.flatMap(([name, copies]) => (copies && /\d/.test(name) ? [Number(name)] : []));
  return values.length ? values.sort((one, other) => one - other) : USUAL;
}

interface Props {
  cards: Face[];
  /** This also ends the typing of another number. */
  change: (cards: Face[]) => void;
  other?: string;
  setOther: (typed?: string) => void;
  /** The server's count of these cards, once they are all in. */
  counted?: { count: number; removed: number[] };
  done: () => void;
}

export function CardTapper({ cards, change, other, setOther, counted, done }: Props) {
  const [stored] = useStoredDeck();
  const [slot, setSlot] = useState(cards.indexOf("down"));
  const lay = (face: Face) => {
    if (slot < 0) return;
    const column = columnSlots(slot % 3);
    const laid = cards.map((old, at) => {
      if (at === slot || (face === null && column.includes(at))) return face;
      return old === null && column.includes(at) ? "down" : old;
    });
    play("card");
    change(laid);
    setSlot(laid.includes("down", slot) ? laid.indexOf("down", slot) : laid.indexOf("down"));
  };
  const layOther = () => other && /\d/.test(other) && lay(Number(other));
  const left = cards.filter((face) => face === "down").length;
  const count = counted ? signed(counted.count) : "…";
  return (
    <>
      <div class="tapped">
        <Grid
          faces={cards}
          open={SLOTS}
          chosen={[slot]}
          struck={counted?.removed.flatMap(columnSlots)}
          onTap={setSlot}
        />
        <div>
          <p role="status">
            {left ? (
              <Trans comment="Cards still to tap in.">
                <b>{left}</b> to go
              </Trans>
            ) : (
              <Trans>
                <b>{count}</b> in all
              </Trans>
            )}
          </p>
          {Boolean(counted?.removed.length) && <p class="quiet small">{t`A matching column counts 0.`}</p>}
          <Button primary off={left > 0} onClick={done}>
            {t`Done`}
          </Button>
        </div>
      </div>
      {other === undefined ? (
        <div class="palette">
          {[...numberCards(stored), "steal" as const].map((card) => (
            <button
              key={card}
              type="button"
              aria-label={card === "steal" ? t`Steal, or any word card` : faceName(card)}
              aria-disabled={slot < 0}
              onClick={() => lay(card)}
            >
              <CardFace card={card} />
            </button>
          ))}
          <Button off={slot < 0} onClick={() => setOther("")}>
            {t`Other number`}
          </Button>
          <Button off={slot < 0} onClick={() => lay(null)}>
            {t`Cleared column`}
          </Button>
          <p class="quiet small">{t`Tap Steal for any word card: they all count 0.`}</p>
        </div>
      ) : (
        <>
          <Keypad onKey={(key) => setOther(press(other, key, HIGHEST_CARD))} onEnter={layOther} />
          <div class="row">
            <Button onClick={() => setOther()}>{t`Never mind`}</Button>
            <Button primary off={!/\d/.test(other)} onClick={layOther}>
              {t`Use ${{ number: signed(other) }}`}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
