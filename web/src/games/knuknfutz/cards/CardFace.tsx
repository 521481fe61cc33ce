import { useMemo } from "preact/hooks";
import { language } from "../../../browser/messages";
import { signed } from "../../../ui/format";
import { ICONS } from "../../../ui/Icon";
import { type Card, faceName, WORD_CARDS } from "./faces";

const NUT = "M27 47c0 15 7 23 13 26 6-3 13-11 13-26z";
const CAP = "M22 48c0-11 8-16 18-16s18 5 18 16zM40 32q0-5 4-8";
/** The font size times the letters that fit across a card. */
const NAME_WIDTH = 128;
// SVG has no `translate` property, so the attribute is spelt out.
const FRAME: object = { class: "card", viewBox: "0 0 80 100", translate: "no" };

// The higher the card, the hotter its colour and the worse its mood.
function mood(value: number): { colour: string; mouth: string } {
  if (value < 0) return { colour: "#c9b3ff", mouth: "M31 82h18a9 9 0 0 1-18 0z" };
  if (value === 0) return { colour: "#8fdcff", mouth: "M31 83q9 10 18 0" };
  if (value <= 4) return { colour: "#a4eab4", mouth: "M33 85q7 6 14 0" };
  if (value <= 8) return { colour: "#ffe27a", mouth: "M33 87h14" };
  return { colour: "#ff9d8c", mouth: "M32 90q8-8 16 0" };
}

interface Props {
  card: Card | "down";
  /** Face down, but its owner has looked at it. */
  peeked?: boolean;
  /** Face down, and seen through by a replay with everything shown. */
  hidden?: boolean;
}

export function CardFace({ card, peeked, hidden }: Props) {
  // A full table has 75 cards, and a tap changes one of them.
  return useMemo(
    () => (hidden && card !== "down" ? seeThrough(card) : draw(card, peeked)),
    [card, peeked, hidden, language()],
  );
}

function draw(card: Props["card"], peeked?: boolean) {
  return (
    <svg {...FRAME} aria-hidden="true">
      {card === "down" || peeked ? <Back nut={!peeked} /> : <Front card={card} />}
      {peeked && card !== "down" && (
        <>
          <g transform="translate(18 33) scale(.55)">
            <Front card={card} />
          </g>
          <path d={ICONS.peek} transform="translate(28 8)" class="line light" />
        </>
      )}
    </svg>
  );
}

function seeThrough(card: Card) {
  return (
    <svg {...FRAME} aria-hidden="true">
      <Back nut={false} />
      {typeof card === "number" ? (
        <text x="40" y="60" font-size={[52, 46, 34][signed(card).length - 1]} class="light">
          {signed(card)}
        </text>
      ) : (
        <path d={ICONS[WORD_CARDS[card].icon]} transform="translate(18.4 19) scale(1.8)" class="line light" />
      )}
      <path d={ICONS.lock} transform="translate(31 69) scale(.75)" class="line light" />
    </svg>
  );
}

const Blank = ({ colour }: { colour: string }) => (
  <rect x="1.5" y="1.5" width="77" height="97" rx="11" fill={colour} class="edge" />
);

function Back({ nut }: { nut: boolean }) {
  return (
    <>
      <Blank colour="#b8532a" />
      <rect x="8" y="8" width="64" height="84" rx="6" class="stitch" />
      {nut && <path d={NUT} fill="#f3b56b" />}
      {nut && <path d={CAP} class="cap" />}
    </>
  );
}

function Front({ card }: { card: Card }) {
  if (typeof card === "number") {
    const { colour, mouth } = mood(card);
    const digits = signed(card);
    return (
      <>
        <Blank colour={colour} />
        <text x="40" y={digits.length > 2 ? 54 : 60} font-size={[64, 58, 40][digits.length - 1]}>
          {digits}
        </text>
        <path d={`M33 75v1M47 75v1${mouth}`} class="line" />
      </>
    );
  }
  const { icon } = WORD_CARDS[card];
  const name = faceName(card);
  return (
    <>
      <Blank colour="#43307a" />
      <path d={ICONS[icon]} transform="translate(14.8 12) scale(2.1)" class="line sunny" />
      <text x="40" y="85" font-size={Math.min(20, NAME_WIDTH / name.length)} class="light">
        {name}
      </text>
    </>
  );
}
