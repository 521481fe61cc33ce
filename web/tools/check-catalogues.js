/** Fails on a message that a catalogue lacks or need not have, and on a translation that loses a value. */

import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** The names of a message's values and elements. */
function slots(parts) {
  return parts.flatMap((part) => {
    if (typeof part === "string") return part.match(/<\/?\d+\/?>/g) ?? [];
    const [name, kind, forms] = part;
    return [
      `{${name}}`,
      ...(kind === "plural" ? Object.values(forms).filter(Array.isArray).flatMap(slots) : []),
    ];
  });
}

const slotsOf = (message) => [...new Set(slots(compileMessageOrThrow(message)))].sort().join(" ");

function faultOf(english, entry) {
  if (!entry) return "is missing. Run `make messages`";
  if (!entry.translation || entry.extra?.flags?.includes("fuzzy")) return "is not translated";
  if (/\{\d/.test(english)) return "has a value without a name";
  try {
    return slotsOf(entry.translation) === slotsOf(english)
      ? null
      : `must have ${slotsOf(english) || "no values"}`;
  } catch (error) {
    return `cannot be read: ${error.message}`;
  }
}

const config = getConfig();
const faults = [];
for (const catalogue of await getCatalogs(config)) {
  const used = await catalogue.collect();
  for (const locale of config.locales) {
    const entries = (await catalogue.read(locale)) ?? {};
    const tell = (message, fault) => faults.push(`${catalogue.getFilename(locale)}: “${message}” ${fault}.`);
    for (const [id, { message }] of Object.entries(used)) {
      const fault = faultOf(message ?? id, entries[id]);
      if (fault) tell(message ?? id, fault);
    }
    for (const [id, { message }] of Object.entries(entries)) {
      if (!(id in used)) tell(message ?? id, "is not used. Run `make messages`");
    }
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
