import { t } from "@lingui/core/macro";
import type { Sheet } from "../../../generated/protocol";
import { languageOf } from "../language";
import { ReadAloud } from "../topics/ReadAloud";
import { TopicText, useSecondLanguage } from "../topics/Topic";

/** The numbered list: in two languages on the scoreboard, and read aloud on the keeper's phone. */
export function Layout({ sheet, layout }: { sheet: Sheet; layout: string[] }) {
  const from = languageOf(sheet.options);
  const [second] = useSecondLanguage(from);
  const keeper = Boolean(sheet.deal?.secrets);
  return (
    <ol class="pad-layout" aria-label={t`The topics`}>
      {layout.map((topic, index) => (
        <li key={topic} class="topic-card" style={{ "--index": index }}>
          <span class="number">{index + 1}</span>
          <b>
            <TopicText topic={topic} from={from} second={keeper ? undefined : second} />
          </b>
          {keeper && <ReadAloud topic={topic} from={from} number={index + 1} />}
        </li>
      ))}
    </ol>
  );
}
