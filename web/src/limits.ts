// Written by tools/web_limits.py from the server's own values. Change those, and run it.
export const REQUEST_BYTES = 1048576;
export const LIST_NAME_LENGTH = 40;
export const PAD_INITIAL = "L";
export const WATCH_INITIAL = "V";
export const CHAT_LENGTH = 300;
export const CHAT_LINES = 100;
export const TABLES_ASKED_ABOUT = 30;
