import type { Options } from "../../table/options";
import { DEFAULT_OPTIONS } from "./limits";

/** The language of a table or a pad: that of its tiles, its referee, and the topics that the server sends. */
export const languageOf = ({ language }: Options) =>
  typeof language === "string" ? language : DEFAULT_OPTIONS.language;
