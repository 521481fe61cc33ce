// Written by tools/web_limits.py from the server's own values. Change those, and run it.
import type { HouseRules, Options } from "../../generated/krazywordz";

export const DEFAULT_OPTIONS = {"rounds": 6, "first": 0, "open_totals": false, "language": "en"} satisfies Options;
export const DEFAULT_HOUSE: Required<HouseRules> = {"packs": ["classic"], "referee": "strict", "family_filter": true, "sparks": true};
export const MOST_ROUNDS = 20;
export const SAY_LENGTH = 40;
export const QUESTION_LENGTH = 1000;
export const BLANK = "???";
