/** Where a typed code leads, if it is a score pad’s. Those start with an L, which no table’s code has. */
export const padLinkFor = (code: string): string | null => (code.startsWith("L") ? `#/pad/${code}/tv` : null);
