import { useTvLanguage } from "../topics/Topic";
import { readTopic } from "../topics/translations";
import { useView } from "../view";

const LONGEST_AT_FULL_SIZE = 48;

/** Own topics, some translations, and two languages at once take more room, and are then set smaller. */
export function useAnyLong(topics: string[]): boolean {
  const { language } = useView();
  const second = useTvLanguage();
  return topics.some((topic) => {
    const texts = new Set([
      readTopic(topic, language)?.text,
      second && readTopic(topic, language, second)?.text,
    ]);
    return [...texts].join("").length > LONGEST_AT_FULL_SIZE;
  });
}
