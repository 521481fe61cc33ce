/** Where a typed code leads, if it is a score pad’s. */
export const padLinkFor = (_code: string): string | null => null;
