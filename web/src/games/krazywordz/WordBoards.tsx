import { t } from "@lingui/core/macro";
import { Character } from "../../table/Character";
import { Player } from "../../table/Player";
import { Icon } from "../../ui/Icon";
import { seatColour } from "../../ui/Token";
import { BoardSecrets } from "./HiddenInfo";
import { Tiles } from "./Tiles";
import { useHidden, useView } from "./view";

/** Everybody's boards: the words that are in, and who is still thinking. */
export function WordBoards({ except }: { except?: number | null }) {
  const { words, guessed, phase } = useView();
  const hidden = useHidden();
  return (
    <ul class="word-boards" aria-label={t`The boards`}>
      {words.map(
        (word, seat) =>
          seat !== except && (
            <li key={seat} style={seatColour(seat)}>
              <span class="plate">
                <Player seat={seat} />
                {phase === "guess" &&
                  (guessed[seat] ? (
                    <Icon
                      name="check"
                      label={t({ message: "has guessed", comment: "For screen readers, after a name." })}
                    />
                  ) : (
                    <Dots
                      label={t({
                        message: "guessing",
                        comment: "For screen readers, after a name: still at it.",
                      })}
                    />
                  ))}
              </span>
              {!hidden && (
                <Character
                  seat={seat}
                  mood={(phase === "guess" ? guessed[seat] : word) ? "done" : "thinking"}
                />
              )}
              {word === null ? (
                <span class="thinking">
                  {t({ message: "thinking", comment: "Under a name: still inventing a word." })} <Dots />
                </span>
              ) : (
                <Tiles word={word} />
              )}
              {hidden && <BoardSecrets hidden={hidden} maker={seat} />}
            </li>
          ),
      )}
    </ul>
  );
}

function Dots({ label }: { label?: string }) {
  return (
    <span class="dots" role="img" aria-label={label} aria-hidden={!label}>
      <i />
      <i />
      <i />
    </span>
  );
}
