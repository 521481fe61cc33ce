/**
 * Lowers the app's CSS for the oldest engines. What cannot be said in older CSS becomes an attribute or a
 * custom property, and goes in `needs`, which tells `src/legacy/layout.ts` what to measure.
 */

import isPseudoClass from "@csstools/postcss-is-pseudo-class";
import browserslist from "browserslist";
import { browserslistToTargets, Features, transform } from "lightningcss";
import postcss from "postcss";
import selectorNot from "postcss-selector-not";
import { lowerSelector, withAttribute, withoutPseudoElement } from "./selectors.js";
import { OLDEST } from "./targets.js";

const targets = browserslistToTargets(browserslist(Object.entries(OLDEST).map((pair) => pair.join(" "))));
const TRANSFORMS = { translate: "0", rotate: "0deg", scale: "1" };
/** Like the properties that they stand for, these are not inherited. */
const RESET = `*, ::before, ::after {
  --translate: initial; --rotate: initial; --scale: initial; --container-type: initial; --aspect-ratio: initial;
}`;

/** Nesting, prefixes, `inset` and the like. */
function lowerSyntax(css) {
  const exclude = Features.IsSelector | Features.NotSelectorList | Features.LightDark;
  return transform({ filename: "legacy.css", code: Buffer.from(css), targets, exclude }).code.toString();
}

function lowerTransforms(rule) {
  const own = rule.nodes.filter(({ prop }) => prop in TRANSFORMS);
  if (!own.length) return;
  const values = Object.fromEntries(
    own.map(({ prop, value }) => [
      prop,
      value === "none" ? TRANSFORMS[prop] : postcss.list.space(value).join(),
    ]),
  );
  // Custom properties do not animate, so a keyframe holds its values itself.
  const isKeyframe = rule.parent.name === "keyframes";
  const steps = Object.entries(TRANSFORMS).map(
    ([name, none]) => `${name}(${(isKeyframe && values[name]) || `var(--${name}, ${none})`})`,
  );
  for (const declaration of own) {
    if (isKeyframe) declaration.remove();
    else declaration.assign({ prop: `--${declaration.prop}`, value: values[declaration.prop] });
  }
  rule.append({ prop: "transform", value: steps.join(" ") });
}

function lowerDeclaration(declaration, needs) {
  const { prop, parent } = declaration;
  const value = declaration.value.replace(/(-?[\d.]+)(cq[wh]|dvh)\b/g, "calc($1 * var(--$2))");
  declaration.value = value;
  const measure = (list) => list.push(...parent.selectors);
  if (prop === "container-type") {
    measure(needs.containers);
    declaration.cloneBefore({ prop: "contain", value: value === "size" ? "size style" : "style" });
    declaration.prop = "--container-type";
  } else if (prop === "aspect-ratio") {
    measure(needs.ratios);
    declaration.cloneBefore({ prop: "--aspect-ratio" });
  } else if (/^(row-|column-)?gap$/.test(prop)) {
    measure(needs.gaps);
  } else if (/^(justify|align)-(content|items|self)$/.test(prop)) {
    declaration.value = value.replace(/^(start|end)$/, "flex-$1");
  } else if (prop === "content") {
    declaration.value = value.replace(/\s*\/\s*""$/, "");
  } else if (prop === "overflow-wrap" && value === "anywhere") {
    declaration.cloneBefore({ value: "break-word" });
  }
}

function lowerContainerQuery(query, needs) {
  const [, size, sign, limit, unit] =
    /^\((width|height) ([<>])= ([\d.]+)(px|rem)\)$/.exec(query.params) ?? [];
  // Any other is left as it is, for the lint check to refuse.
  if (!size) return;
  const name = `data-fits-${needs.queries.length}`;
  const subjects = [];
  query.walkRules((rule) => {
    subjects.push(...rule.selectors.map(withoutPseudoElement));
    rule.selectors = rule.selectors.map((selector) => withAttribute(selector, name));
  });
  needs.queries.push({
    name,
    subject: subjects.join(),
    size,
    atLeast: sign === ">",
    limit: Number(limit),
    unit,
  });
  query.replaceWith(query.nodes);
}

export function lowerStylesheet(css) {
  const needs = { relations: [], queries: [], containers: [], ratios: [], gaps: [] };
  const root = postcss.parse(RESET + lowerSyntax(css));
  root.walkRules((rule) => {
    if (rule.parent.name !== "keyframes") rule.selector = lowerSelector(rule.selector, needs.relations);
  });
  const plugins = [selectorNot(), isPseudoClass({ specificityMatchingName: "_" })];
  const lowered = postcss(plugins).process(root, { from: undefined }).sync().root;
  lowered.walkRules(lowerTransforms);
  lowered.walkAtRules("container", (query) => lowerContainerQuery(query, needs));
  lowered.walkDecls((declaration) => lowerDeclaration(declaration, needs));
  return { css: lowered.toString().replace(/\n\s*/g, "\n"), needs };
}
