import { t } from "@lingui/core/macro";

/** A bot's level, as a choice. A level that a new game brings is shown as it is. */
export function levelName(level: string): string {
  return { easy: t`Easy`, normal: t`Normal`, expert: t`Expert` }[level] ?? level;
}
