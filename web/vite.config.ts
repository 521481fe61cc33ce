import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the app sit under any path behind a proxy.
  base: "./",
  build: {
    outDir: "../src/gamenight/server/static",
    emptyOutDir: true,
    target: ["safari16.2", "chrome111", "firefox121"],
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
