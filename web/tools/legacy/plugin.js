/** Adds what old browsers need to the build, and has the page start with `boot.js`, which picks among it. */

import { readFileSync } from "node:fs";
import { transformSync } from "@babel/core";
import { formatter } from "@lingui/format-po";
import { parse } from "acorn";
import catalogues from "../../lingui.config.js";
import { polyfills } from "./polyfills.js";
import { lowerStylesheet } from "./stylesheet.js";

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

/** A script for any engine: it must be ES5, which Vite's minifier does not write. */
function classicScript(name, values) {
  const source = read(name).replace(/\b[A-Z_]{4,}\b/g, (word) => JSON.stringify(values[word]) ?? word);
  const { code } = transformSync(source, { minified: true, comments: false, sourceType: "script" });
  parse(code, { ecmaVersion: 5 });
  return code;
}

/** The messages of `too-old-text.ts`, in order, in each language. */
function tooOldText() {
  const english = [...read("src/legacy/too-old-text.ts").matchAll(/msg`(.+?)`/g)].map((match) => match[1]);
  const textIn = (locale) => {
    const catalogue = formatter().parse(read(`locales/${locale}/extras.po`), { locale });
    const entries = Object.values(catalogue);
    return english.map((text) => entries.find(({ message }) => message === text)?.translation || text);
  };
  return Object.fromEntries(catalogues.locales.map((locale) => [locale, textIn(locale)]));
}

/** Every stylesheet, in the order in which a browser would come to load them. */
function allStyles(bundle, entry) {
  const [seen, sheets] = [new Set(), new Set()];
  const waiting = [entry.fileName];
  const visit = (name) => {
    if (seen.has(name) || !bundle[name]) return;
    seen.add(name);
    const { imports, dynamicImports, viteMetadata } = bundle[name];
    imports.forEach(visit);
    for (const sheet of viteMetadata.importedCss) sheets.add(sheet);
    waiting.push(...dynamicImports);
  };
  for (const name of waiting) visit(name);
  return [...sheets].map((name) => bundle[name].source).join("\n");
}

export const legacy = () => ({
  name: "legacy",
  enforce: "post",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const emit = (name, source) => `./${this.getFileName(this.emitFile({ type: "asset", name, source }))}`;
      const entry = Object.values(bundle).find(
        (file) => file.isEntry && file.facadeModuleId.endsWith(".html"),
      );
      const { css, needs } = lowerStylesheet(read("src/legacy/polyfills.css") + allStyles(bundle, entry));
      const boot = classicScript("src/legacy/boot.js", {
        APP_SCRIPT: `./${entry.fileName}`,
        LEGACY_SCRIPT: emit("legacy.js", await polyfills(needs)),
        LEGACY_STYLES: emit("legacy.css", css),
        TOO_OLD_SCRIPT: emit("too-old.js", classicScript("src/legacy/too-old.js", { TEXT: tooOldText() })),
      });
      const page = bundle["index.html"];
      page.source = page.source
        .replace(
          /<script type="module" crossorigin src=("[^"]+")><\/script>/,
          '<link rel="modulepreload" href=$1>',
        )
        .replace("</body>", `  <script src="${emit("boot.js", boot)}"></script>\n  </body>`);
    },
  },
});
