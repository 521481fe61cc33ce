import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { said } from "../../../browser/messages";
import { play } from "../../../browser/sound";
import type { Entry, Layout } from "../../../generated/knuknfutz";
import type { Hint } from "../../../generated/protocol";
import { useLastMoment } from "../../../table/clock";
import { isLastCall, useTable } from "../../../table/context";
import { useDraft } from "../../../table/moves";
import { toast } from "../../../ui/messages";
import { explain, type Face, isWordCard } from "../cards/faces";
import { useQuickMode } from "../Options";
import { useView } from "../view";
import { type Choice, choiceOf, fits, type Loot, NOTHING, slotsOf } from "./choice";
import { DOUBLE_TAP_MS } from "./doubleTap";
import { onItsWay, whyNoCall } from "./guidance";
import { useMoveQueue } from "./queue";

export type Pile = "deck" | "discard" | "hand";

export interface Turn {
  /** What can be tapped now: nothing, while a move is on its way. */
  legal: Entry[];
  choice: Choice;
  /** The legal move that the choice comes to, once it is whole. */
  move: Entry | undefined;
  /** Slots of the player's own grid that a legal move uses, and those that the choice marks. */
  open: number[];
  marked: number[];
  /** The move that is on its way. A call is not counted, since it leaves the cards as they are. */
  sending: Entry | undefined;
  calling: boolean;
  send: (move: Entry) => void;
  call: () => void;
  tapPile: (from: "deck" | "discard") => void;
  tapSlot: (slot: number) => void;
  tapLoot: (loot: Loot) => void;
  canDrag: (from: Pile) => boolean;
  /** A card has been let go over a slot of the player's own, or elsewhere. */
  drop: (from: Pile, slot: number | null) => void;
  /** Asks the coach, and chooses its move without making it. */
  hint: () => void;
  /** What the coach said, until the player moves. */
  advice: string | undefined;
}

export function sayWhatItIs(face: Face | undefined, inGrid: boolean): void {
  if (isWordCard(face)) toast(`${explain(face)}${inGrid ? ` ${t`In a grid it counts 0.`}` : ""}`);
}

export function useTurn(layout: Layout): Turn {
  const { state, request } = useTable();
  const [queued, enqueue] = useMoveQueue();
  const sending = queued.find(({ type }) => type !== "call");
  const calling = queued.some(({ type }) => type === "call");
  // Calling changes the prompt, and must not cost the player the card that they had picked.
  const latest = useView().events.findLast((event) => event.type !== "call");
  const [draft, keep] = useDraft(NOTHING, String(latest?.n));
  const allowed = state.legal as unknown as Entry[];
  const legal = sending || isLastCall(state) ? [] : allowed;
  const choice = sending ? choiceOf(sending) : draft;
  const clears = allowed.filter((move) => move.type === "clear");
  const undecided =
    layout.step === "columns" ? clears.filter(({ column }) => !layout.kept.includes(column)) : [];
  const completed = undecided.find((clear) => slotsOf(clear).includes(latest?.slot ?? -1)) ?? undecided[0];
  const move = sending ?? legal.find((move) => fits(move, choice)) ?? completed;
  const open = [...new Set(legal.flatMap(slotsOf))];
  const marked = move ? slotsOf(move) : choice.slots;

  const send = (move: Entry) => {
    if (sending) return;
    // The rules wait for as long as any column matches, but one that was kept before has had its answer.
    const keepTheRest = clears.length > 1 && undecided.every((clear) => clear === move);
    const rest = move.type === "clear" && keepTheRest && allowed.find(({ type }) => type === "keep");
    enqueue(move);
    if (rest) enqueue(rest);
  };
  useLastMoment(() => move && move.type !== "clear" && send(move));
  const chosenAt = useRef(0);
  const choose = (next: Choice) => {
    chosenAt.current = performance.now();
    keep(next);
    play("tap");
  };
  const [quick] = useQuickMode();
  /** In quick mode a choice that comes to a move is made at once. Clearing still takes its button. */
  const tap = (next: Choice) => {
    const whole = quick && legal.find((move) => move.type !== "clear" && fits(move, next));
    if (whole) send(whole);
    else choose(next);
  };
  const drawFrom = (from: Pile) => legal.find((move) => move.type === "draw" && move.from === from);
  const [advice, setAdvice] = useState<{ at: string; hint: Hint } | null>(null);
  const moment = `${state.member}.${latest?.n}`;
  const wait = (pending: Entry) => toast(`${t`One moment.`} ${onItsWay(pending, layout)}`);
  const now = useRef("");
  now.current = JSON.stringify([state.member, latest?.n, choice, sending]);

  return {
    legal,
    choice,
    move,
    open,
    marked,
    sending,
    calling,
    send,
    call() {
      if (calling) return;
      const call = allowed.find(({ type }) => type === "call");
      if (call && !(sending && "slot" in sending)) enqueue(call);
      else
        toast(call ? t`Too late to call: your card is already on its way.` : whyNoCall(layout, state.seat));
    },
    tapPile(from) {
      if (sending) return choice.from === from || wait(sending);
      if (move?.type === "draw" && move.from === from) send(move);
      else if (drawFrom(from)) tap({ from, slots: [] });
      else if (from === "discard") sayWhatItIs(layout.discards.at(-1), false);
    },
    tapSlot(slot) {
      if (sending) return marked.includes(slot) || wait(sending);
      if (!open.includes(slot)) sayWhatItIs(layout.grids[state.seat ?? 0]?.[slot], true);
      // Only the button clears, since spare taps on a card that has just landed would throw its column away.
      else if (move && move.type !== "clear" && marked.includes(slot)) send(move);
      else if (layout.step !== "switch") tap({ loot: choice.loot, slots: [slot] });
      else if (!choice.slots.includes(slot)) tap({ slots: [...(move ? [] : choice.slots), slot] });
      else if (performance.now() - chosenAt.current > DOUBLE_TAP_MS) choose(NOTHING);
    },
    tapLoot: (loot) => choose({ ...choice, loot }),
    canDrag: (from) =>
      from === "hand" ? legal.some(({ type }) => type === "place") : Boolean(drawFrom(from)),
    drop(from, slot) {
      const draw = drawFrom(from);
      // Nobody has seen the deck's card yet, and a word card is not placed, so those are only drawn.
      const placed = from === "hand" || (from === "discard" && !isWordCard(layout.discards.at(-1)));
      if (!placed) return draw && send(draw);
      if (slot === null || state.seat === null || layout.grids[state.seat]?.[slot] === null) return;
      if (draw) send(draw);
      send({ by: state.seat, type: "place", slot });
    },
    advice: advice?.at === moment ? said(advice.hint.text, advice.hint.wording) : undefined,
    hint() {
      const asked = now.current;
      request({ type: "hint" }).then(
        (reply) => {
          if (reply.type !== "hint") return;
          // It must not move the tick from under a finger.
          if (now.current !== asked) return toast(t`The hint came after your own choice, which stands.`);
          setAdvice({ at: moment, hint: reply });
          if (reply.move) choose(choiceOf(reply.move as unknown as Entry));
        },
        (refusal: Error) => toast(refusal.message),
      );
    },
  };
}
