import { msg, t } from "@lingui/core/macro";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../../browser/messages";
import type { ReplayPage } from "../../generated/protocol";

const KEYS = {
  first: {
    label: msg({ message: "First", comment: "To a replay’s first step." }),
    d: "M5 5v14M19 5L9 12l10 7z",
  },
  previous: { label: msg`Previous`, d: "M15 5l-7 7 7 7" },
  play: { label: msg({ message: "Play", context: "a replay" }), d: "M7 4l13 8-13 8z" },
  pause: { label: msg`Pause`, d: "M8 5v14M16 5v14" },
  next: { label: msg`Next`, d: "M9 5l7 7-7 7" },
  last: {
    label: msg({ message: "Last", comment: "To a replay’s last step." }),
    d: "M19 5v14M5 5l10 7-10 7z",
  },
};
const SPEEDS = [1, 2, 4];

interface Props {
  page: ReplayPage;
  index: number;
  playing: boolean;
  speed: number;
  goTo: (index: number) => void;
  toggle: () => void;
  setSpeed: (speed: number) => void;
}

export function Controls({ page: { length, rounds }, index, playing, speed, goTo, toggle, setSpeed }: Props) {
  const last = length - 1;
  const round = rounds.findLastIndex((start) => start <= index);
  useKeys({
    ArrowLeft: () => goTo(index - 1),
    ArrowRight: () => goTo(index + 1),
    Home: () => goTo(0),
    End: () => goTo(last),
    PageUp: () => goTo(rounds.findLast((start) => start < index) ?? 0),
    PageDown: () => goTo(rounds[round + 1] ?? last),
    " ": toggle,
  });
  return (
    <>
      <div class="timeline">
        <select
          aria-label={t`Round`}
          value={round}
          onChange={(event) => goTo(rounds[Number(event.currentTarget.value)] ?? 0)}
        >
          {rounds.map((start, round) => (
            <option key={start} value={round}>
              {t`Round ${{ round: round + 1 }}`}
            </option>
          ))}
        </select>
        <input
          type="range"
          aria-label={t`Step`}
          aria-valuetext={t`${{ step: index + 1 }} of ${{ steps: length }}`}
          min={1}
          max={length}
          value={index + 1}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
        />
        <small aria-hidden="true" style={{ minWidth: `${2 * String(length).length + 1}ch` }}>
          {index + 1}/{length}
        </small>
      </div>
      <div class="transport">
        <Key name="first" off={index === 0} onClick={() => goTo(0)} />
        <Key name="previous" off={index === 0} onClick={() => goTo(index - 1)} />
        <Key name={playing ? "pause" : "play"} main onClick={toggle} />
        <Key name="next" off={index === last} onClick={() => goTo(index + 1)} />
        <Key name="last" off={index === last} onClick={() => goTo(last)} />
        <button
          type="button"
          class="plain"
          aria-label={t`Speed: ${speed}×`}
          onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
        >
          <b>{speed}×</b>
        </button>
      </div>
    </>
  );
}

function Key(props: { name: keyof typeof KEYS; off?: boolean; main?: boolean; onClick: () => void }) {
  const { label, d } = KEYS[props.name];
  return (
    <button
      type="button"
      class={props.main ? "button primary" : "plain"}
      aria-label={text(label)}
      title={text(label)}
      aria-disabled={props.off}
      onClick={props.onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={d} />
      </svg>
    </button>
  );
}

function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key];
      const theirs = event.key === " " && (event.target as Element).closest("button, select");
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      if (!action || theirs || modified || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
