import { transformAsync } from "@babel/core";
import { lingui } from "@lingui/vite-plugin";
import { defineConfig, type Plugin } from "vite";
import { legacy } from "./tools/legacy/plugin.js";
import { named, OLDEST_UNAIDED } from "./tools/legacy/targets.js";

/** Lingui's macros are a Babel plugin. They leave only a message's id in the code. */
const macros: Plugin = {
  name: "lingui-macros",
  enforce: "pre",
  async transform(code, filename) {
    if (!/\.tsx?$/.test(filename) || !code.includes('/macro"')) return;
    const result = await transformAsync(code, {
      filename,
      parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
      plugins: ["@lingui/babel-plugin-lingui-macro"],
    });
    return result?.code;
  },
};

export default defineConfig({
  // Relative addresses let the app sit under any path behind a proxy.
  base: "./",
  plugins: [macros, lingui({ failOnCompileError: true }), legacy()],
  build: {
    outDir: "../src/gamenight/server/static",
    emptyOutDir: true,
    // The newest syntax that all of OLDEST can read.
    target: "es2020",
    cssTarget: named(OLDEST_UNAIDED),
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
