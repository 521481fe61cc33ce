import { t } from "@lingui/core/macro";
import { CardFace } from "./CardFace";
import { type Card, type Face, faceName, slotName } from "./faces";

interface Props {
  faces: Face[];
  /** Names the slots for cards that fly to and from them. */
  seat?: number;
  peeked?: (Card | null)[];
  /** The face-down cards, in a replay with everything shown. */
  hidden?: (Card | null)[];
  /** A column that has just been cleared, to sweep away. */
  swept?: { column: number; card: Card };
  /** Slots to strike through. */
  struck?: number[];
  /** Slots that have changed since the reader's last turn, and those of them that were stolen from. */
  changed?: number[];
  robbed?: number[];
  /** With this the cards are buttons. */
  onTap?: (slot: number) => void;
  open?: number[];
  chosen?: number[];
}

export function Grid(props: Props) {
  const { faces, seat, peeked, hidden, swept, struck, changed, robbed, onTap, open, chosen } = props;
  const names = faces.map((face, slot) => {
    const under = hidden?.[slot] ?? null;
    return under === null ? faceName(face) : t`${{ card: faceName(under) }} face down`;
  });
  const slots = faces.map((face, slot) => {
    const seen = peeked?.[slot] ?? null;
    const leaving = face === null && swept?.column === slot % 3 ? swept.card : null;
    const under = hidden?.[slot] ?? null;
    const card = seen ?? under ?? face ?? leaving;
    const shared = {
      class: "slot",
      "data-spot": seat === undefined ? undefined : `${seat}.${slot}`,
      "data-slot": slot,
      "data-cleared": face === null,
      "data-struck": struck?.includes(slot),
      "data-news": robbed?.includes(slot) ? "robbed" : changed?.includes(slot) ? "changed" : undefined,
      children: card !== null && <CardFace card={card} peeked={seen !== null} hidden={under !== null} />,
    };
    if (!onTap) return <span key={slot} data-chosen={chosen?.includes(slot)} {...shared} />;
    const [place, name = ""] = [slotName(slot), names[slot]];
    return (
      <button
        key={slot}
        type="button"
        aria-label={
          seen === null ? t`${place}: ${name}` : t`${place}: ${name}, peeked: ${{ card: faceName(seen) }}`
        }
        aria-disabled={!open?.includes(slot)}
        aria-pressed={chosen?.includes(slot) ?? false}
        onClick={() => onTap(slot)}
        {...shared}
      />
    );
  });
  return (
    <span class="grid-fit">
      {onTap ? (
        <span class="grid">{slots}</span>
      ) : (
        <span class="grid" role="img" aria-label={describe(names)}>
          {slots}
        </span>
      )}
    </span>
  );
}

function describe(names: string[]): string {
  return [0, 1, 2]
    .map(
      (column) =>
        t`Column ${{ number: column + 1 }}: ${{ cards: [0, 3, 6].map((row) => names[row + column]).join(", ") }}.`,
    )
    .join(" ");
}
