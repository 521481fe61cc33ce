import { t } from "@lingui/core/macro";
import { Split } from "../../../crowd/Split";
import type { Revealed } from "../../../generated/krazywordz";
import { Topic } from "../topics/Topic";
import { useView } from "../view";

export { Leaders } from "../../../crowd/Leaders";
export { GuessingAlong } from "./GuessingAlong";

export function WordSplit({ word }: { word: Revealed }) {
  const { round, topics } = useView();
  return (
    <Split
      name="words"
      round={round}
      part={word.maker}
      title={t`The crowd said`}
      right={[word.number]}
      label={(number) => <Topic topic={topics[number - 1] ?? ""} />}
    />
  );
}
