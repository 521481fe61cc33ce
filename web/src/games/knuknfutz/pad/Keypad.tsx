import { t } from "@lingui/core/macro";
import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../../../browser/sound";
import { Icon } from "../../../ui/Icon";
import type { Key } from "./draft";

const KEYS: Key[] = ["1", "2", "3", "back", "4", "5", "6", "sign", "7", "8", "9", "0"];
const TYPED: Record<string, Key> = { Backspace: "back", "-": "sign" };
const labels = (): Partial<Record<Key, string>> => ({ back: t`Delete`, sign: t`Minus` });

/** A phone's own number keyboard often has no minus. A real keyboard works this one too. */
export function Keypad({ onKey, onEnter }: { onKey: (key: Key) => void; onEnter: () => void }) {
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const covered = document.querySelector("dialog[open]")?.contains(pad.current) === false;
      if (covered || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = TYPED[event.key] ?? KEYS.find((key) => key === event.key);
      if (key) {
        onKey(key);
        // So that Enter moves on, and does not press the button that was tapped last.
        pad.current?.focus({ preventScroll: true });
      } else if (event.key === "Enter" && event.target === pad.current) onEnter();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  const tap = (key: Key) => {
    play("tap");
    onKey(key);
  };
  return (
    <div class="keypad" ref={pad} tabIndex={-1}>
      {KEYS.map((key) => (
        <button key={key} type="button" class="button" aria-label={labels()[key]} onClick={() => tap(key)}>
          {key === "back" ? <Icon name="backspace" /> : key === "sign" ? <Icon name="minus" /> : key}
        </button>
      ))}
    </div>
  );
}
