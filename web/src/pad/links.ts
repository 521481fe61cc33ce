/** A score pad’s code starts with an L, which no table’s code has. */
export const isPadCode = (code: string) => code.startsWith("L");
