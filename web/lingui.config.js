import { readdirSync } from "node:fs";
import { formatter } from "@lingui/format-po";

/** The crowd, rooms, the score pad, printing and replays are fetched when first needed, and so is their text. */
const EXTRAS = [
  "src/{crowd,pad,push}",
  "src/pages/{host,pad,print,replay,table/group,table/room}",
  "src/games/*/{crowd,pad,print}",
]
  .map((folder) => `${folder}/**`)
  .concat("src/games/knuknfutz/DeckEditor.tsx", "src/games/krazywordz/topics/{Topics,Slips,OwnPacks}.tsx")
  .concat("src/games/*/caption.ts", "src/legacy/**", "src/pages/table/{ArrivalPage,Chat,OverDays}.tsx");

/** So is the show, which a table fetches while people gather. */
const SHOW = ["src/show/**", "src/games/*/show/**"];

export default {
  sourceLocale: "en",
  // A language is a folder.
  locales: readdirSync(new URL("locales", import.meta.url)).filter((name) => !name.includes(".")),
  catalogs: [
    {
      path: "locales/{locale}/app",
      include: ["src"],
      exclude: ["src/generated/**", "**/*.d.ts", ...EXTRAS, ...SHOW],
    },
    { path: "locales/{locale}/show", include: SHOW, exclude: ["**/*.css"] },
    { path: "locales/{locale}/extras", include: EXTRAS, exclude: ["**/*.css"] },
    { path: "locales/{locale}/server", include: ["src/generated/phrases.js"] },
  ],
  orderBy: "origin",
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: { i18n: ["#messages", "i18n"], Trans: ["#Trans", "Trans"] },
};
