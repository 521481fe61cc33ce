/**
 * Fails on a feature that one of the oldest engines lacks, by MDN's data, unless the build lowers or polyfills it.
 * It reads the scripts and stylesheets in the folders that it is given.
 */

import { readdirSync, readFileSync } from "node:fs";
import { scriptFaults } from "./legacy/check-scripts.js";
import { styleFaults } from "./legacy/check-styles.js";

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((name) => /(?<!\.d)\.(tsx?|css)$/.test(name) && !/generated|legacy[\\/].*ts$/.test(name))
  .map((name) => ({ name, code: readFileSync(name, "utf8") }));
const isStyles = ({ name }) => name.endsWith(".css");

const faults = [
  ...files.filter(isStyles).flatMap(styleFaults),
  ...scriptFaults(files.filter((file) => !isStyles(file))),
];
for (const fault of new Set(faults)) console.error(fault);
if (faults.length) console.error("See docs/browsers.md for what to do.");
process.exitCode = faults.length ? 1 : 0;
