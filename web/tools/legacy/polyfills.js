/** Builds the script that an old engine runs before the app. */

import { fileURLToPath } from "node:url";
import compat from "core-js-compat";
import { build } from "vite";
import { named, OLDEST } from "./targets.js";

const ENTRY = fileURLToPath(new URL("../../src/legacy/index.ts", import.meta.url));

/** All of ECMAScript's library that an old engine lacks, so that new code needs no new polyfill. */
export const CORE_JS = compat({
  targets: OLDEST,
  modules: ["core-js/es", "web.structured-clone"],
  // These are newer than the library that tsconfig.json allows.
  exclude: [
    /iterator|disposable|dispose|suppressed|array-buffer|uint8|data-view|float16|f16|^es\.(set|json|math)\./,
  ],
}).list;

export async function polyfills(needs) {
  const coreJs = {
    name: "core-js-modules",
    enforce: "pre",
    transform: (code) =>
      code.replace(
        'import "core-js";',
        CORE_JS.map((name) => `import "core-js/modules/${name}.js";`).join(""),
      ),
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [coreJs],
    define: { NEEDS: JSON.stringify(needs) },
    build: {
      write: false,
      target: named(OLDEST),
      lib: { entry: ENTRY, formats: ["iife"], name: "legacy" },
    },
  });
  return output[0].code;
}
