/** Finds the globals, their members and the methods that a script uses, and that an old engine lacks. */

import { parseSync, traverse } from "@babel/core";
import { CORE_JS } from "./polyfills.js";
import { data, lacking } from "./support.js";
import { OLDEST, OLDEST_UNAIDED } from "./targets.js";

const { builtins } = data.javascript;
const INTERFACES = { ...data.api, ...builtins, ...builtins.Intl };
/** What `src/legacy/dom.ts` adds. */
const POLYFILLED = ["AbortSignal.timeout", "roundRect", "showModal"];
const INSTANCES = { navigator: "Navigator", document: "Document", window: "Window", crypto: "Crypto" };
/** A comment on the line above, or on a file's first, for a use that is guarded in some way that this cannot see. */
const EXEMPT = "Not in old browsers:";

const dashed = (name) => name.replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase();

/** Browsers that get no polyfills must have even what is polyfilled. */
function without(label, features) {
  const polyfilled = POLYFILLED.includes(label) || CORE_JS.some((name) => name.endsWith(`.${dashed(label)}`));
  const lists = features
    .filter(Boolean)
    .map((feature) => lacking(feature, polyfilled ? OLDEST_UNAIDED : OLDEST));
  return lists.sort((one, other) => one.length - other.length)[0] ?? [];
}

/** With no types to go by, a method passes if anything that has one by that name has it everywhere. */
const methodsNamed = (name) =>
  Object.values(INTERFACES).map((members) => Object.hasOwn(members, name) && members[name]);

function faultsIn({ name: filename, code, tree }, ownNames) {
  if (code.startsWith(`// ${EXEMPT}`)) return [];
  const [faults, lines] = [[], code.split("\n")];
  // A file that asks whether something is there, as in `"share" in navigator`, may use it.
  const isGuarded = (name) =>
    new RegExp(`"${name}" in |typeof (\\w+\\.)?${name}\\b|\\b${name}\\?\\.`).test(code);
  const check = ({ node }, label, features, browsers = without(label, features)) => {
    const { line } = node.loc.start;
    if (!browsers.length || isGuarded(label.split(".").pop()) || lines[line - 2]?.includes(EXEMPT)) return;
    faults.push(`${filename}:${line}: ${label} is not in ${browsers.join(", ")}.`);
  };
  const isGlobal = (path) => path.isIdentifier() && !path.scope.getBinding(path.node.name);
  traverse(tree, {
    TSType: (path) => path.skip(),
    ReferencedIdentifier(path) {
      const { name } = path.node;
      if (isGlobal(path)) check(path, name, [INTERFACES[name] ?? data.api.Window[name]]);
    },
    "MemberExpression|OptionalMemberExpression"(path) {
      if (path.node.computed) return;
      const [owner, name] = [path.node.object.name, path.node.property.name];
      const members = isGlobal(path.get("object")) && INTERFACES[INSTANCES[owner] ?? owner];
      const member = members && (members[`${name}_static`] ?? members[name]);
      if (member) check(path, `${owner}.${name}`, [member]);
      else if (path.key === "callee" && !ownNames.has(name)) check(path, name, methodsNamed(name));
    },
    RegExpLiteral(path) {
      const { lookbehind_assertion } = data.javascript.regular_expressions;
      if (/\(\?<[=!]/.test(path.node.pattern)) check(path, "lookbehind", [lookbehind_assertion]);
    },
    CallExpression(path) {
      const isQuery = /^(querySelector(All)?|closest|matches)$/.test(path.node.callee.property?.name);
      const [, name] =
        (isQuery && /:(has|is|where|focus-visible)\b/.exec(path.node.arguments[0]?.value)) || [];
      if (name) check(path, `:${name}`, [data.css.selectors[name]]);
    },
  });
  return faults;
}

export function scriptFaults(files) {
  const ownNames = new Set();
  const parsed = files.map((file) => {
    const plugins = file.name.endsWith("x") ? ["typescript", "jsx"] : ["typescript"];
    const tree = parseSync(file.code, { filename: file.name, parserOpts: { plugins } });
    traverse(tree, {
      "ClassMethod|ObjectMethod|ObjectProperty|TSMethodSignature|TSPropertySignature"({ node }) {
        ownNames.add(node.key.name);
      },
    });
    return { ...file, tree };
  });
  return parsed.flatMap((file) => faultsIn(file, ownNames));
}
