import { t } from "@lingui/core/macro";
import { languageName } from "../../../browser/language";
import { useStored } from "../../../browser/storage";
import { useOutline } from "../../../net/about";
import { homeCode, useTable } from "../../../table/context";
import { languagesAt } from "../../../table/seats";
import { Choice } from "../../../ui/fields";
import { languageOf } from "../language";
import { useView } from "../view";
import { readerLanguage, readTopic, textsFor } from "./translations";

const NO_SECOND = "";

/** What a TV shows beside its own language: the table's, until somebody picks another or none. */
export function useSecondLanguage(table: string): [string, (language: string) => void] {
  const [chosen, choose] = useStored<string | null>("krazywordz.second-language", null);
  const second = chosen === NO_SECOND ? null : [chosen, table].find((one) => one && one !== readerLanguage());
  return [second ?? NO_SECOND, choose];
}

/** The TV's line in the menu. */
export function SecondLanguage() {
  const { state, tv } = useTable();
  const [second, choose] = useSecondLanguage(languageOf(state.table.options));
  const others = useOutline("krazywordz")?.languages.filter((one) => one !== readerLanguage()) ?? [];
  if (!tv) return null;
  return (
    <Choice
      label={t({ message: "Also show topics in", comment: "Followed by a choice of languages." })}
      value={second}
      choices={[
        [NO_SECOND, t({ message: "No other", comment: "No second language for topics on the TV." })],
        ...others.map((code): [string, string] => [code, languageName(code)]),
      ]}
      onChange={choose}
    />
  );
}

/** A topic of a game in the language `from`, in the reader's language and maybe in a second. */
export function TopicText({ topic, from, second }: { topic: string; from: string; second?: string }) {
  const own = readTopic(topic, from);
  const other = second ? readTopic(topic, from, second) : undefined;
  if (!own) return <span aria-busy="true">…</span>;
  return (
    <span class="topic-text" lang={own.language}>
      {own.text}
      {other && other.text !== own.text && (
        <span class="second-language" lang={other.language}>
          {" "}
          {other.text}
        </span>
      )}
    </span>
  );
}

/** The second language of this table's screen, if it has one. */
export function useTvLanguage(): string {
  const { state, tv, replay } = useTable();
  const [second] = useSecondLanguage(languageOf(state.table.options));
  return !tv || replay ? NO_SECOND : second;
}

/** A topic at a table. */
export function Topic({ topic }: { topic: string }) {
  return <TopicText topic={topic} from={useView().language} second={useTvLanguage()} />;
}

/** Fetches the topics for everybody at this device before the first one comes up. */
export function useTopicsReady(from: string): void {
  const table = useTable();
  const sharing = table.locals.length > 1 ? Object.values(languagesAt(homeCode(table))) : [];
  for (const to of [readerLanguage(), useTvLanguage(), ...sharing]) if (to) textsFor(from, to);
}
