import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../browser/messages";
import type { PadUi } from "../../pad/game";
import type { Options } from "../../table/options";
import { Button, IconButton, useTooSoon } from "../../ui/Button";
import { Choice, keepInSight } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Token } from "../../ui/Token";

interface NamesProps {
  names: string[];
  change: (names: string[]) => void;
  /** The fewest and most players, if their number can still change. */
  range?: [number, number];
}

export function Names({ names, change, range }: NamesProps) {
  const list = useRef<HTMLOListElement>(null);
  const shown = useRef(names.length);
  const focus = (seat: number) => list.current?.querySelectorAll("input")[seat]?.focus();
  useLayoutEffect(() => {
    if (names.length > shown.current) focus(names.length - 1);
    shown.current = names.length;
  });
  // The next player's button moves up under the finger.
  const [removed, setRemoved] = useState(0);
  const tooSoon = useTooSoon(removed) && removed > 0;
  const remove = (seat: number) => {
    setRemoved(removed + 1);
    change(names.toSpliced(seat, 1));
  };
  const add = range && names.length < range[1] ? () => change([...names, ""]) : undefined;
  const onward = (event: KeyboardEvent, seat: number) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (seat + 1 < names.length) focus(seat + 1);
    else if (add && names[seat]?.trim()) add();
    else (event.currentTarget as HTMLElement).blur();
  };
  return (
    <>
      <ol class="pad-names" ref={list}>
        {names.map((name, seat) => (
          <li key={seat}>
            <Token seat={seat} />
            <input
              class="text-box"
              aria-label={t`Player ${{ number: seat + 1 }}`}
              placeholder={t`Name`}
              autocomplete="off"
              autocapitalize="words"
              enterkeyhint="next"
              value={name}
              onFocus={keepInSight}
              onKeyDown={(event) => onward(event, seat)}
              onInput={(event) => change(names.with(seat, event.currentTarget.value))}
            />
            {range && names.length > range[0] && (
              <IconButton
                icon="close"
                label={t`Remove player ${{ number: seat + 1 }}`}
                off={tooSoon}
                onClick={() => remove(seat)}
              />
            )}
          </li>
        ))}
      </ol>
      {add && (
        <Button onClick={add}>
          <Icon name="plus" /> {t`Add a player`}
        </Button>
      )}
    </>
  );
}

interface RulesProps {
  ui: PadUi;
  players: string[];
  options: Options;
  change: (options: Options) => void;
}

export function Rules({ ui, players, options, change }: RulesProps) {
  const byRule = options.first === undefined && ui.firstByRule;
  const seats = players.map((name, seat): [unknown, ComponentChildren] => [
    seat,
    <bdi key={seat}>{name}</bdi>,
  ]);
  return (
    <>
      {players.length > 1 && (
        <Choice
          label={text(ui.whoStarts)}
          value={byRule ? undefined : (options.first ?? 0)}
          choices={byRule ? [[undefined, text(byRule)], ...seats] : seats}
          onChange={(first) => change({ ...options, first })}
        />
      )}
      <ui.Options
        options={options}
        players={players.length}
        change={(some) => change({ ...options, ...some })}
      />
    </>
  );
}
