/** The oldest engines that the app runs in. `src/legacy/boot.js` tells them apart by their features. */

/** These get the polyfills and the lowered stylesheet. */
export const OLDEST = { chrome: "83", safari: "15", ios: "15", firefox: "89" };

/** These get neither. */
export const OLDEST_UNAIDED = { chrome: "111", safari: "16.2", ios: "16.2", firefox: "121" };

/** As Vite names them. */
export const named = (targets) => Object.entries(targets).map(([name, version]) => name + version);
