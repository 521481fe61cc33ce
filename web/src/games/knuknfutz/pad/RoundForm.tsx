import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useRestoreFocus } from "../../../browser/page";
import type { RoundProps } from "../../../pad/game";
import { PlayerName } from "../../../pad/PlayerName";
import { Button, StepButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import { seatColour } from "../../../ui/Token";
import { Counts, shownCount } from "./Counts";
import { type Draft, isIn } from "./draft";

export function RoundForm(props: RoundProps<Draft>) {
  const [counted, setCounted] = useState(false);
  useRestoreFocus();
  if (counted && props.draft.hands.every(isIn)) return <GoingOut {...props} back={() => setCounted(false)} />;
  return <Counts {...props} onward={() => setCounted(true)} />;
}

function GoingOut({ editor, draft, setDraft, save, back }: RoundProps<Draft> & { back: () => void }) {
  const { players } = editor.sheet;
  const { hands, out, called } = draft;
  const option = (seat: number | null) => ({
    class: "pad-pick",
    "aria-pressed": seat === out,
    onClick: () => setDraft({ ...draft, out: seat }),
  });
  return (
    <div class="screen pad-narrow pad-out">
      <Scroll label={t`Going out`}>
        <h2>{t`Who went out first?`}</h2>
        {hands.map((hand, seat) => (
          <button key={seat} type="button" style={seatColour(seat)} {...option(seat)}>
            <PlayerName players={players} seat={seat} />
            {seat === out && (
              <span class="stamp">{t({ message: "Out", context: "a stamp on whoever went out" })}</span>
            )}
            <b class="pad-count">{shownCount(hand)}</b>
          </button>
        ))}
        <button type="button" {...option(null)}>
          {t`Nobody did`}
        </button>
      </Scroll>
      {typeof out === "number" && (
        <Choice
          label={t`Did they call “KnukNFutz!”?`}
          value={called}
          choices={[
            [true, t`They called`],
            [false, t`They forgot`],
          ]}
          onChange={(called) => setDraft({ ...draft, called })}
        />
      )}
      <div class="actions">
        <Button onClick={back}>{t`Counts`}</Button>
        <StepButton primary off={out === undefined || editor.saving} onClick={save}>
          {t`Score it`}
        </StepButton>
      </div>
    </div>
  );
}
