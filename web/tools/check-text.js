/** Fails on text in the app that people would read, but that does not come from the catalogues. */

import { readdirSync, readFileSync } from "node:fs";
import { parseSync, traverse } from "@babel/core";

const MACROS = new Set(["t", "msg", "plural", "Trans", "Plural"]);
/** Attributes and fields whose value a person reads or hears, even if it is one word in lower case. */
const READ = /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label|sure|action)$/;
/** Attributes, fields and calls whose strings are for the browser. */
const NOT_READ =
  /^(class|className|d|style|viewBox|transform|points|font|fontFamily|rootMargin|easing|key|rel)$/;
const NOT_READ_CALLS = /^(Error|RegExp|querySelector(All)?|closest|matches|matchMedia|animate|setProperty)$/;
const PROSE = /(?<![\p{L}/])\p{Lu}\p{Ll}|\p{L}[,.:;!?]? \p{L}|^ \p{L}{2}|\p{L}{2}[,.!?]? $/u;
/** What is the same in every language, and the names of keys. */
const NAMES =
  /gamenight|\bpx\b|Krazy|Wordz|Knuk(NFutz)?|Futz|Fredoka|^(Arrow\w+|Enter|Escape|Backspace|Delete|Tab|Home|End|AudioContext|AbortError)$/g;
/** A comment on the line above, for the rare string that only looks like text. */
const EXEMPT = "Not for reading:";

const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.property?.name ?? node?.value ?? "";
const macroOf = ({ node }) => nameOf(node.tag ?? node.callee ?? node.openingElement?.name);

/** Whether this is a macro's own text, and not that of a value or an element's attribute within it. */
function isTranslated(path) {
  const holder = path.findParent((above) => {
    if (above.isJSXAttribute()) return !MACROS.has(nameOf(above.parent.name));
    return MACROS.has(macroOf(above)) || above.isConditionalExpression() || above.isLogicalExpression();
  });
  return holder !== null && MACROS.has(macroOf(holder));
}

function isForPeople(path, text) {
  const words = text.replace(NAMES, "");
  if (
    !/\p{L}{2}/u.test(words) ||
    path.findParent((above) => above.isTSType() || above.isImportDeclaration())
  ) {
    return false;
  }
  if (path.isJSXText()) return !path.findParent((above) => staysAsItIs(above.node.openingElement));
  const field = path.findParent((above) => above.isJSXAttribute() || above.isObjectProperty());
  const name = nameOf(field?.node.key ?? field?.node.name);
  if (NOT_READ.test(name) || path.findParent((above) => NOT_READ_CALLS.test(nameOf(above.node.callee)))) {
    return false;
  }
  let shown = path.isTemplateElement() ? path.parentPath : path;
  while (["consequent", "alternate"].includes(shown.key) || shown.parentPath.isLogicalExpression()) {
    shown = shown.parentPath;
  }
  const holder = shown.parentPath.isJSXExpressionContainer() ? shown.parentPath.parentPath : shown.parentPath;
  if (holder.isJSXElement() || holder.isJSXFragment() || (holder === field && READ.test(name))) return true;
  return PROSE.test(words);
}

const staysAsItIs = (element) =>
  element?.attributes.some((attribute) => nameOf(attribute.name) === "translate");

function faultsIn(filename) {
  const code = readFileSync(filename, "utf8");
  const lines = code.split("\n");
  const plugins = filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
  const faults = [];
  const tell = ({ node }, fault) => {
    const { line } = node.loc.start;
    if (!lines[line - 2]?.includes(EXEMPT)) faults.push(`${filename}:${line}: ${fault}`);
  };
  traverse(parseSync(code, { filename, parserOpts: { plugins } }), {
    "JSXText|StringLiteral|TemplateElement"(path) {
      const text = path.node.value.cooked ?? path.node.value;
      if (!isTranslated(path) && isForPeople(path, text)) tell(path, `“${text.trim()}” is not translated.`);
    },
    "TaggedTemplateExpression|CallExpression|JSXElement"(path) {
      if (MACROS.has(macroOf(path)) && macroOf(path) !== "msg" && !path.getFunctionParent()) {
        tell(path, "Outside a function, this would keep its first language. Use `msg`.");
      }
    },
  });
  return faults;
}

const faults = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((name) => /(?<!\.d)\.tsx?$/.test(name) && !name.includes("generated"))
  .flatMap(faultsIn);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
