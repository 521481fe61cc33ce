import "./pad.css";
import { Icon } from "../../../kit/Icon";
import type { PadUi } from "../../../pad/game";
import { padLink } from "../../../pad/keeper";
import { krazywordz } from "..";
import { Dealing } from "./Dealing";
import { Layout } from "./Layout";
import { AskTheReferee } from "./Referee";
import { Result } from "./Result";
import { type Draft, RoundForm } from "./RoundForm";

export default {
  starts: "starts",
  firstByRule: "Most vowels",
  Options: krazywordz.Options,
  draftOf: (players, round) => ({
    right: Array.from({ length: players }, () => []),
    fouls: [],
    step: 0,
    ...round?.entry,
  }),
  RoundForm,
  Result,
  Dealing,
  Layout,
  Tools: ({ keeper }) => (
    <div class="row">
      <a class="button" href={padLink(keeper.sheet.code, "deal")}>
        <Icon name="shuffle" /> {keeper.sheet.deal ? "See topics" : "Deal topics"}
      </a>
      <AskTheReferee keeper={keeper} />
    </div>
  ),
} satisfies PadUi<Draft>;
