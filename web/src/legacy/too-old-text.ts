import { msg } from "@lingui/core/macro";

/** What `too-old.js` shows: a heading, and paragraphs. The build copies in their translations. */
export const TOO_OLD = [
  msg`This browser is too old for gamenight`,
  msg`On a phone, tablet or computer: update the system or the browser, or open this address on a newer device.`,
  msg`On a TV: plug in a laptop or a streaming stick, or cast a browser’s tab to it. You can also play without a TV.`,
  msg`gamenight needs at least iOS 15, Chrome 83 or Firefox 89.`,
];
