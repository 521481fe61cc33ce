import { useState } from "preact/hooks";
import { Button } from "../../../kit/Button";
import { Scroll } from "../../../kit/Dialog";
import { Choice } from "../../../kit/fields";
import { seatColour } from "../../../kit/Token";
import { Who } from "../../../pad/Frame";
import type { RoundProps } from "../../../pad/game";
import { useFocusRescue } from "../../../shell/page";
import { Counts, shownCount } from "./Counts";
import { type Draft, entryOf, isIn } from "./draft";

export function RoundForm(props: RoundProps<Draft>) {
  const [counted, setCounted] = useState(false);
  useFocusRescue();
  if (counted && props.draft.hands.every(isIn)) return <GoingOut {...props} back={() => setCounted(false)} />;
  return <Counts {...props} onward={() => setCounted(true)} />;
}

function GoingOut({ keeper, draft, setDraft, save, back }: RoundProps<Draft> & { back: () => void }) {
  const { players } = keeper.sheet;
  const { hands, out, called } = draft;
  const option = (seat: number | null) => ({
    class: "pad-pick",
    "aria-pressed": seat === out,
    onClick: () => setDraft({ ...draft, out: seat }),
  });
  return (
    <div class="screen pad-narrow pad-out">
      <Scroll label="Going out">
        <h2>Who went out first?</h2>
        {hands.map((hand, seat) => (
          <button key={seat} type="button" style={seatColour(seat)} {...option(seat)}>
            <Who players={players} seat={seat} />
            {seat === out && <span class="stamp">Out</span>}
            <b class="pad-count">{shownCount(hand)}</b>
          </button>
        ))}
        <button type="button" {...option(null)}>
          Nobody did
        </button>
      </Scroll>
      {typeof out === "number" && (
        <Choice
          label="Did they call “KnukNFutz!”?"
          value={called}
          choices={[
            [true, "They called"],
            [false, "They forgot"],
          ]}
          onChange={(called) => setDraft({ ...draft, called })}
        />
      )}
      <div class="actions">
        <Button onClick={back}>Counts</Button>
        <Button primary off={out === undefined || keeper.saving} onClick={() => save(entryOf(draft))}>
          Score it
        </Button>
      </div>
    </div>
  );
}
