// Written by tools/web_limits.py from the server's own values. Change those, and run it.
import type { HouseRules, Options } from "../../generated/knuknfutz";

export const DEFAULT_OPTIONS = {"deck": "classic", "first": 0, "ties": "lowest", "turn_limit": 50} satisfies Options;
export const DEFAULT_HOUSE: Required<HouseRules> = {"hints": false, "family_filter": false, "hints_alone": false};
export const MOST_ROUNDS = 50;
export const MOST_PAD_ROUNDS = 50;
export const MOST_CARDS = 500;
export const GRID_SIZE = 9;
export const SPARE_CARDS = 4;
export const DECK_COUNTS = {"classic": {"-5": 4, "-2": 6, "0": 8, "1": 8, "2": 8, "3": 8, "4": 8, "5": 8, "6": 8, "7": 8, "8": 8, "9": 8, "10": 8, "11": 8, "12": 8, "steal": 6, "lose_turn": 4}, "surprise": {"-5": 4, "-2": 6, "0": 8, "1": 8, "2": 8, "3": 8, "4": 8, "5": 8, "6": 8, "7": 8, "8": 8, "9": 8, "10": 8, "11": 8, "12": 8, "steal": 6, "lose_turn": 4, "peek": 4, "switch": 4}};
export const LOWEST_CARD = -99;
export const HIGHEST_CARD = 99;
export const HIGHEST_COUNT = 999;
export const MISSED_CALL = 5;
