/** Lowers the selectors that old engines lack to attributes, which `src/legacy/` keeps up to date. */

import parser from "postcss-selector-parser";

const attribute = (name) => parser.attribute({ attribute: name });

/** The simple selectors that stand beside this one, such as `.button` in `.row .button:has(b)`. */
function subjectOf(node) {
  const parts = [];
  for (let part = node.prev(); part && part.type !== "combinator"; part = part.prev()) {
    if (part.type !== "pseudo") parts.unshift(String(part).trim());
  }
  const holder = node.parent.parent;
  return parts.join("") || (holder.type === "pseudo" && node === node.parent.first ? subjectOf(holder) : "*");
}

/** Selectors that match everything, and make up the specificity that one attribute lacks. */
function padding(has) {
  const weights = [];
  has.first.walk(({ type, value }) => {
    if (type === "tag") weights.push(":not(_)");
    else if (/^(class|attribute|pseudo)$/.test(type) && value !== ":not") weights.push(":not(._)");
  });
  if (weights.includes(":not(._)")) weights.splice(weights.indexOf(":not(._)"), 1);
  return weights.map((value) => parser.pseudo({ value }));
}

/** Adds what each new attribute stands for to `relations`. */
export function lowerSelector(selector, relations) {
  const lowerHas = (node) => {
    // A `:has()` that looks at siblings is left as it is, for the lint check to refuse.
    if (node.some((inner) => /^\s*[+~]/.test(String(inner)))) return;
    const subject = subjectOf(node);
    const inner = node.map((one) => `:scope ${lowerSelector(String(one).trim(), relations)}`).join();
    let relation = relations.find((known) => known.subject === subject && known.inner === inner);
    if (!relation) {
      relation = { name: `data-has-${relations.length}`, subject, inner };
      relations.push(relation);
    }
    node.replaceWith(attribute(relation.name), ...padding(node));
  };
  return parser((root) =>
    root.walkPseudos((node) => {
      if (node.value === ":has") lowerHas(node);
      if (node.value === ":focus-visible") node.replaceWith(attribute("data-focus-visible-added"));
    }),
  ).processSync(selector);
}

const PSEUDO_ELEMENT = /(::?(before|after)|::[\w-]+)?$/;

export const withAttribute = (selector, name) => selector.replace(PSEUDO_ELEMENT, `[${name}]$&`);
export const withoutPseudoElement = (selector) => selector.replace(PSEUDO_ELEMENT, "");
