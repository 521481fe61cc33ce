/** Finds what is still too new in a stylesheet once it has been lowered. */

import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { lowerStylesheet } from "./stylesheet.js";
import { data, lacking } from "./support.js";
import { OLDEST } from "./targets.js";

const { properties, selectors, types } = data.css;

/** An engine that skips these shows a page that is only a little plainer. */
const OPTIONAL =
  /^(-webkit-|(accent-color|align-content: safe|color-scheme|cursor|font-family|hyphen|overscroll-behavior|scroll-(behavior|margin|padding)|scrollbar-|text-wrap)|::backdrop)/;
/** These have a fallback beside them, or `src/legacy/` stands in. */
const HANDLED = /^(aspect-ratio|contain|overflow-wrap: anywhere)\b/;
const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^[dsl]v/, types.length.viewport_percentage_units_dynamic],
];

/** A function's entry may be at any depth, as `color-mix` is under `color`. */
function functionNamed(name, within = types) {
  const groups = Object.entries(within).filter(([key]) => key !== "__compat");
  return within[name] ?? groups.map(([, group]) => functionNamed(name, group)).find(Boolean);
}

function* featuresOf(node) {
  if (node.type === "atrule") yield [`@${node.name}`, data.css["at-rules"][node.name]];
  if (node.type === "rule" && node.parent.name !== "keyframes") {
    const pseudos = [];
    selectorParser((root) => root.walkPseudos(({ value }) => void pseudos.push(value))).processSync(
      node.selector,
    );
    for (const name of pseudos) yield [name, selectors[name.replace(/^:+/, "")]];
  }
  if (node.type !== "decl") return;
  yield [node.prop, properties[node.prop]];
  const parts = [];
  valueParser(node.value).walk((part) => void parts.push(part));
  for (const { type, value } of parts) {
    const { unit } = type === "word" && valueParser.unit(value);
    if (type === "function" && value) yield [`${value}()`, functionNamed(value)];
    else if (unit) yield [unit, UNITS.find(([start]) => start.test(unit))?.[1] ?? types.length[unit]];
    else if (type === "word") {
      yield [`${node.prop}: ${value}`, properties[node.prop === "flex" ? "flex-basis" : node.prop]?.[value]];
    }
  }
}

/** What the lowering would get wrong without a word. */
function* beyondLowering({ selector, nodes }) {
  const sets = (name) => nodes.some(({ prop, value }) => prop === name && value !== "initial");
  if (sets("--aspect-ratio") && /:(before|after)/.test(selector)) yield "a pseudo-element cannot be measured";
  if (sets("--container-type") && nodes.some(({ value }) => value.includes("var(--cq"))) {
    yield "a container's own container units would measure itself";
  }
}

const isOptional = (node) => node && (node.name === "supports" || isOptional(node.parent));

export function styleFaults({ name, code }) {
  const faults = [];
  postcss.parse(lowerStylesheet(code).css).walk((node) => {
    if (isOptional(node)) return;
    for (const [label, feature] of featuresOf(node)) {
      const without = OPTIONAL.test(label) || HANDLED.test(label) ? [] : lacking(feature, OLDEST, true);
      if (without.length) faults.push(`${name}: ${label} is not in ${without.join(", ")}.`);
    }
    if (node.type !== "rule") return;
    for (const why of beyondLowering(node)) faults.push(`${name}: ${node.selector}: ${why}.`);
  });
  return faults;
}
