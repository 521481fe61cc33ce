/** What browsers have, by MDN's data. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isAtMost = (version, other) => version.localeCompare(other, "en", { numeric: true }) <= 0;

/** Those of the browsers that lack a feature, by name. `prefixed` lets a vendor's own name for it count. */
export function lacking(feature, browsers, prefixed = false) {
  if (!feature?.__compat) return [];
  const has = ([browser, version]) =>
    [feature.__compat.support[browser === "ios" ? "safari_ios" : browser] ?? []].flat().some((span) => {
      const { version_added: added, version_removed: removed, flags, prefix, alternative_name } = span;
      if (!added || flags || ((prefix || alternative_name) && !prefixed)) return false;
      return isAtMost(added.replace("≤", ""), version) && !(removed && isAtMost(removed, version));
    });
  return Object.entries(browsers)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "));
}
