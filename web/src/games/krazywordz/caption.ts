import { plural, t } from "@lingui/core/macro";
import type { Entry, KrazyWordzView } from "../../generated/krazywordz";
import { nameAt, namesAt, whoWon } from "../../ui/format";
import type { GameUi } from "../game";
import { topicText } from "./topics/translations";

export const caption: GameUi["caption"] = (given, state) => {
  const view = state.view as unknown as KrazyWordzView;
  const { words, topics, revealed, up, round, rounds, winners, language } = view;
  const entry = given as Entry | null;
  const { pause } = state.pulse;
  const last = revealed.at(-1);
  if (entry?.type === "foul" || entry?.type === "unfoul") {
    const word = words[entry.maker] ?? "";
    return entry.type === "foul"
      ? t`Foul! The table voided ${word}.`
      : t`The table took the foul back, so ${word} counts.`;
  }
  if (last && pause?.name === "guess") {
    const guesser = (last.maker + pause.step + 1) % words.length;
    const name = nameAt(state, guesser);
    const topic = topicText(topics[(last.guesses[guesser] ?? 0) - 1] ?? "", language);
    return t`${name} guessed “${topic}”.`;
  }
  if (last && pause?.name === "truth") {
    const topic = topicText(last.topic, language);
    const [count, names] = [last.right.length, namesAt(state, last.right)];
    if (!count) return t`It was “${topic}”. Nobody got it!`;
    return count > 2
      ? plural(count, {
          one: `It was “${topic}”. # person got it!`,
          other: `It was “${topic}”. # people got it!`,
        })
      : plural(count, {
          one: `It was “${topic}”. ${names} got it!`,
          other: `It was “${topic}”. ${names} got it!`,
        });
  }
  if (pause) return t`The points for round ${round}.`;
  if (up) {
    const [name, word] = [nameAt(state, up.maker), words[up.maker] ?? ""];
    return entry ? t`All guesses are in. ${name}’s word is up: ${word}.` : t`${name}’s word is up: ${word}.`;
  }
  switch (entry?.type) {
    case "deal":
      return t`Round ${round} of ${rounds}. Everyone gets tiles and a secret topic.`;
    case "word":
      return t`${{ name: nameAt(state, entry.by) }} made ${{ word: words[entry.by] ?? "" }}.`;
    case "layout":
      return t`The topics are laid out, with decoys among them.`;
    case "guess":
      return t`${{ name: nameAt(state, entry.by) }} locked in their guesses.`;
    default:
      return whoWon(state, winners);
  }
};
