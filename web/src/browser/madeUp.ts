import type { Messages } from "@lingui/core";

/** The made-up language: every vowel is accented and doubled, so text that skips the catalogues stands out. */

const PLAIN = "aeiouAEIOU";
const ACCENTED = "äéïöüÄÉÏÖÜ";

/** Compiled, a message is a list of text and of `[name, kind, forms]`, where each form is a message again. */
type Compiled = string | (string | [string, string?, unknown?])[];

function longer(message: Compiled): Compiled {
  if (typeof message === "string") {
    return message.replace(/[aeiou]/gi, (vowel) => ACCENTED.charAt(PLAIN.indexOf(vowel)).repeat(2));
  }
  return message.map((part) => {
    if (typeof part === "string") return longer(part) as string;
    const [name, kind, forms] = part;
    return kind === "plural" || kind === "select" ? [name, kind, stretch(forms as Messages)] : part;
  });
}

export const stretch = (messages: Messages): Messages =>
  Object.fromEntries(
    Object.entries(messages).map(([id, message]) => [id, message && longer(message as Compiled)]),
  ) as Messages;
