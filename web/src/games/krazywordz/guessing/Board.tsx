import { t } from "@lingui/core/macro";
import { play } from "../../../browser/sound";
import { useTable } from "../../../table/context";
import { Scroll } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { announce } from "../../../ui/messages";
import { seatColour, Token } from "../../../ui/Token";
import { Tiles } from "../Tiles";
import { ReadAloud, Whisper } from "../topics/ReadAloud";
import { Topic } from "../topics/Topic";
import { useView } from "../view";

interface Matches {
  /** By maker. */
  numbers: (number | null)[];
  /** The maker whose word the next topic goes to. */
  picked: number;
}

interface Props extends Matches {
  makers: number[];
  /** The number of the guesser's own topic. */
  ownNumber?: number | null;
  /** For guesses that are in: two words swap their cards, so that none is left without. */
  swap: boolean;
  onChange: (matches: Matches) => void;
}

/** The words and the topics, to be matched by tapping. */
export function Board({ makers, numbers, picked, ownNumber, swap, onChange }: Props) {
  const { state, replay } = useTable();
  const { words, topics, language } = useView();
  const still = Boolean(replay);
  const put = (number: number) => {
    // There is one card for each number, so it comes off any word that had it.
    const swapped = swap ? (numbers[picked] ?? null) : null;
    const next = numbers.map((old, maker) => (maker === picked ? number : old === number ? swapped : old));
    const bare = makers.filter((maker) => next[maker] === null);
    const following = bare.find((maker) => maker > picked) ?? bare[0];
    onChange({ numbers: next, picked: following ?? picked });
    play("card");
    announce(
      following === undefined
        ? t`Every word has a card.`
        : t`Next word: ${{ word: words[following]?.toLowerCase() ?? "" }}.`,
    );
  };

  return (
    <Scroll class="matching" label={t`Words and topics`}>
      <ul class="picks">
        {makers.map((maker) => (
          <li key={maker}>
            <button
              type="button"
              style={seatColour(maker)}
              aria-pressed={maker === picked}
              aria-disabled={still}
              onClick={() => onChange({ numbers, picked: maker })}
            >
              <Token seat={maker} label={state.players[maker]} />
              <Tiles word={words[maker] ?? ""} />
              <b class="number" data-empty={numbers[maker] === null}>
                {numbers[maker] ?? "?"}
              </b>
            </button>
          </li>
        ))}
      </ul>
      <ol class="topics">
        {topics.map((topic, index) => {
          const own = index + 1 === ownNumber;
          const maker = numbers.indexOf(index + 1);
          return (
            <li key={topic}>
              <button
                type="button"
                class="topic"
                style={maker < 0 ? undefined : seatColour(maker)}
                disabled={own}
                aria-pressed={maker === picked}
                aria-disabled={own || still}
                onClick={() => still || put(index + 1)}
              >
                <b class="number">{index + 1}</b> <Topic topic={topic} />
                {own && (
                  <small>
                    <Icon name="lock" />{" "}
                    {t({ message: "yours", comment: "Marks the player’s own topic in the list." })}
                  </small>
                )}
                {maker >= 0 && (
                  <Token seat={maker} label={t`matched to ${{ word: words[maker]?.toLowerCase() ?? "" }}`} />
                )}
              </button>
              {!still &&
                (own ? (
                  <Whisper topic={topic} from={language} />
                ) : (
                  <ReadAloud topic={topic} from={language} number={index + 1} />
                ))}
            </li>
          );
        })}
      </ol>
    </Scroll>
  );
}
