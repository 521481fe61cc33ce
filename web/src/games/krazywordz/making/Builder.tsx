import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { play } from "../../../browser/sound";
import { IconButton } from "../../../ui/Button";
import { keepInSight } from "../../../ui/fields";
import { announce, toast } from "../../../ui/messages";
import { tileClass } from "../Tiles";
import { useDragging } from "./dragging";
import { fromTyping, letterOf, moved, type Pieces, SPACE, spell } from "./spelling";

interface Props {
  rack: string;
  pieces: Pieces;
  onChange: (pieces: Pieces) => void;
}

/** The board and the rack. Tiles can be tapped, dragged or typed. */
export function Builder({ rack, pieces, onChange }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLInputElement>(null);
  const { caret, handlers } = useDragging(board);
  const [order, setOrder] = useState([...rack].map((_, tile) => tile));
  const space = t({
    message: "space",
    comment: "On the tile for a gap between letters. Keep it short.",
  });

  const move = (piece: number, from: number | null, to: number | null) => {
    const next = moved(pieces, piece, from, to);
    onChange(next);
    play("tap");
    announce(next.length ? [...spell(next, rack)].join(" ") : t`Your board is empty.`);
  };
  const type = (event: InputEvent & { currentTarget: HTMLInputElement }) => {
    const input = event.currentTarget;
    // An accent typed with a dead key is still waiting for its letter.
    if (event.isComposing && /[\p{Sk}ˆˇ~'"]/u.test(event.data ?? "")) return;
    const { pieces, lacking: letter } = fromTyping(input.value, rack);
    if (letter) toast(rack.includes(letter) ? t`You have no more of ${letter}.` : t`You have no ${letter}.`);
    const word = spell(pieces, rack);
    // Writing to the box moves its cursor and upsets phone keyboards, so only do it to take a letter out.
    if (input.value.toUpperCase() !== word) input.value = word;
    onChange(pieces);
  };
  // Before the next key can arrive, or it would be added to the word as it was.
  useLayoutEffect(() => {
    const word = spell(pieces, rack);
    if (box.current && box.current.value.toUpperCase() !== word) box.current.value = word;
  }, [pieces, rack]);
  useEffect(() => {
    // With a real keyboard, typing anywhere goes to the word.
    const redirect = (event: KeyboardEvent) => {
      const busy = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!busy && !shortcut && /^([a-z]|Backspace)$/i.test(event.key)) box.current?.focus();
    };
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, []);

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms */}
      <div
        ref={board}
        class="word-board"
        role="group"
        aria-label={t`Your word`}
        data-caret={caret === pieces.length}
      >
        {pieces.map((piece, at) => (
          <button
            key={piece === SPACE ? `space ${at}` : piece}
            type="button"
            class={piece === SPACE ? "tile space" : tileClass(letterOf(piece, rack))}
            aria-label={
              piece === SPACE ? t`Take back the space` : t`Take back ${{ letter: letterOf(piece, rack) }}`
            }
            data-caret={caret === at}
            translate={false}
            {...handlers(
              () => move(piece, at, null),
              (to) => move(piece, at, to),
            )}
          >
            {letterOf(piece, rack)}
          </button>
        ))}
        {!pieces.length && <span>{t`Tap or drag tiles here`}</span>}
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms */}
      <div class="rack" role="group" aria-label={t`Your tiles`}>
        {[...order, SPACE].map((piece) => {
          const used = piece !== SPACE && pieces.includes(piece);
          const add = (to: number | null) => used || to === null || move(piece, null, to);
          return (
            <button
              key={piece}
              type="button"
              class={piece === SPACE ? "tile space" : tileClass(letterOf(piece, rack))}
              aria-disabled={used}
              translate={false}
              {...(used ? {} : handlers(() => add(pieces.length), add))}
            >
              {piece === SPACE ? <small style={{ "--length": space.length }}>{space}</small> : rack[piece]}
            </button>
          );
        })}
      </div>
      <div class="typing">
        <input
          ref={box}
          class="text-box"
          aria-label={t`Type your word`}
          placeholder={t`Or type it`}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          onFocus={keepInSight}
          onInput={type}
        />
        <IconButton
          icon="backspace"
          label={t`Take back the last tile`}
          off={!pieces.length}
          onClick={() => move(SPACE, pieces.length - 1, null)}
        />
        <IconButton icon="shuffle" label={t`Shuffle the rack`} onClick={() => setOrder(shuffled(order))} />
      </div>
    </>
  );
}

const shuffled = (tiles: number[]) =>
  tiles
    .map((tile) => ({ tile, rank: Math.random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ tile }) => tile);
