import "./pad.css";
import { msg, t } from "@lingui/core/macro";
import { padLink } from "../../../browser/routes";
import type { PadUi } from "../../../pad/game";
import { Icon } from "../../../ui/Icon";
import { Options } from "../Options";
import { Dealing } from "./Dealing";
import { Layout } from "./Layout";
import { AskTheReferee } from "./Referee";
import { Result } from "./Result";
import { type Draft, RoundForm } from "./RoundForm";

export default {
  starts: (name, round, last) => (last ? t`${name} starts the last round` : t`${name} starts round ${round}`),
  whoStarts: msg`Who starts first`,
  firstByRule: msg({ message: "Most vowels", comment: "Whoever has the most vowels in their name starts." }),
  Options,
  draftOf: (players, round) => ({
    right: Array.from({ length: players }, () => []),
    fouls: [],
    step: 0,
    ...round?.entry,
  }),
  entryOf: ({ right, fouls }) => ({ right, fouls }),
  RoundForm,
  Result,
  Dealing,
  Layout,
  Tools: ({ editor }) => (
    <div class="row">
      <a class="button" href={padLink(editor.sheet.code, "deal")}>
        <Icon name="shuffle" /> {editor.sheet.deal ? t`See topics` : t`Deal topics`}
      </a>
      <AskTheReferee editor={editor} />
    </div>
  ),
} satisfies PadUi<Draft>;
