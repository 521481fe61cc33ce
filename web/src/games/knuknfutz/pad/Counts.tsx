import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PadAnswer } from "../../../generated/knuknfutz";
import type { PadEditor } from "../../../pad/editor";
import type { RoundProps } from "../../../pad/game";
import { PlayerName } from "../../../pad/PlayerName";
import { Button, useTooSoon } from "../../../ui/Button";
import { Dialog, Scroll } from "../../../ui/Dialog";
import { signed } from "../../../ui/format";
import { announce } from "../../../ui/messages";
import { seatColour } from "../../../ui/Token";
import { CardFace } from "../cards/CardFace";
import type { Face } from "../cards/faces";
import { HIGHEST_COUNT } from "../limits";
import { CardTapper } from "./CardTapper";
import { byCards, type Draft, type Hand, isIn, type Key, press, withCards } from "./draft";
import { Keypad } from "./Keypad";

const FACE_DOWN: Face[] = Array(9).fill("down");

export const shownCount = (hand: Hand) => signed(hand.typed) || (isIn(hand) ? "✓" : "");

/** The first step of a round: everybody's count. */
export function Counts({
  editor,
  draft,
  setDraft,
  undos,
  onward,
}: RoundProps<Draft> & { onward: () => void }) {
  const { players } = editor.sheet;
  const { hands } = draft;
  const missing = hands.flatMap((hand, seat) => (isIn(hand) ? [] : [seat]));
  const [seat, setSeat] = useState(missing[0] ?? 0);
  const hand = hands[seat] ?? { typed: "" };
  // As in a spreadsheet's cell, a digit starts a finished count afresh: from this, which is nothing or a minus.
  const [afresh, setAfresh] = useState<string | null>("");
  useLayoutEffect(() => setAfresh(""), [undos]);
  const tooSoon = useTooSoon(seat) && !isIn(hand);
  const [tapping, setTapping] = useState(false);
  const chosen = useRef<HTMLButtonElement>(null);
  useEffect(() => chosen.current?.scrollIntoView({ block: "nearest" }), [seat]);

  const write = (next: Hand) => setDraft({ ...draft, hands: hands.with(seat, next) });
  const counted = useCount(editor, hand.cards);
  useEffect(() => {
    const typed = String(counted?.count);
    if (counted && byCards(hand) && hand.typed !== typed) write({ ...hand, typed });
  }, [counted, hand.typed]);

  const choose = (next: number) => {
    setSeat(next);
    setAfresh("");
    setTapping(false);
  };
  const type = (key: Key) => {
    const start = isIn(hand) ? afresh : null;
    const typed = press(start !== null && /\d/.test(key) ? start : hand.typed, key, HIGHEST_COUNT);
    write({ ...hand, typed, overruled: hand.cards && true });
    setAfresh(start !== null && key === "sign" ? press(start, key, HIGHEST_COUNT) : null);
    announce(typed.startsWith("-") ? t`minus ${{ number: typed.slice(1) }}` : typed);
  };
  const following = missing.find((other) => other > seat) ?? missing.find((other) => other !== seat);
  const next = () => {
    if (following !== undefined) {
      choose(following);
      announce(t`${{ name: players[following] ?? "" }}’s count`);
    } else if (isIn(hand)) onward();
  };
  const lay = (cards: Face[]) => {
    write(withCards(hand, cards));
    setAfresh("");
  };
  const acceptCards = () => {
    write({ typed: String(counted?.count ?? ""), cards: hand.cards });
    if (following === undefined) onward();
    else next();
  };
  return (
    <div class="screen pad-counts">
      <Scroll label={t`The counts`}>
        <h2>{t`What do their cards add up to?`}</h2>
        {hands.map((hand, own) => (
          <button
            key={own}
            ref={own === seat ? chosen : undefined}
            type="button"
            class="pad-pick"
            style={seatColour(own)}
            aria-pressed={own === seat}
            onClick={() => choose(own)}
          >
            <PlayerName players={players} seat={own} />
            {hand.cards && !hand.overruled && <CardFace card="down" />}
            <b class="pad-count">{shownCount(hand)}</b>
          </button>
        ))}
      </Scroll>
      <div class="pad-keys">
        <Keypad onKey={type} onEnter={next} />
        <div class="actions">
          <Button onClick={() => setTapping(true)}>{t`Tap in cards`}</Button>
          <Button primary off={tooSoon || (following === undefined && !isIn(hand))} onClick={next}>
            {t`Next`}
          </Button>
        </div>
      </div>
      {tapping && (
        <Dialog title={<PlayerName players={players} seat={seat} />} onClose={() => setTapping(false)}>
          <CardTapper
            cards={hand.cards ?? FACE_DOWN}
            change={lay}
            other={hand.other}
            setOther={(other) => write({ ...hand, other })}
            counted={counted}
            done={acceptCards}
          />
        </Dialog>
      )}
    </div>
  );
}

function useCount(editor: PadEditor, cards?: Face[]): PadAnswer | undefined {
  const [known, setKnown] = useState<Record<string, PadAnswer>>({});
  const key = JSON.stringify(cards ?? null);
  useEffect(() => {
    if (!cards || cards.includes("down")) return;
    editor.ask<PadAnswer>({ cards }).then(
      (answer) => setKnown((old) => ({ ...old, [key]: answer })),
      // The cards are counted when the round is saved in any case.
      () => {},
    );
  }, [key]);
  return known[key];
}
