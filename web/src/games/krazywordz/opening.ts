import type { GameUi } from "../game";
import { DEFAULT_OPTIONS } from "./limits";
import { readerLanguage } from "./topics/translations";

/** Programs get `classic` unless they ask, but people find these topics easier. */
export const FIRST_PACKS = ["plain"];

export const opening: GameUi["opening"] = (outline) => {
  const offered = outline?.languages.includes(readerLanguage()) ?? true;
  return {
    options: { language: offered ? readerLanguage() : DEFAULT_OPTIONS.language },
    house: { packs: FIRST_PACKS },
  };
};
