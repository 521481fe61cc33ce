/** What an old browser runs before the app. The build narrows core-js to what such browsers lack. */

import "core-js";
import "focus-visible";
import "wicg-inert";
import "./dom";
import { watchLayout } from "./layout";

/** The lowered stylesheet holds every page's rules, so the app's own are switched off as they come. */
function silenceStylesheets(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]:not(#legacy)")) {
    link.media = "(max-width:0)";
  }
}

silenceStylesheets();
new MutationObserver(silenceStylesheets).observe(document.head, { childList: true });
watchLayout();
