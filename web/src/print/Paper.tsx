import { t } from "@lingui/core/macro";
import { useStored } from "../browser/storage";
import type { PrintOrder } from "../generated/protocol";
import { Choice } from "../ui/fields";

type Paper = Required<Pick<PrintOrder, "paper" | "ink_saving">>;

const USUAL: Paper = {
  paper: /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PR)\b/i.test(navigator.language) ? "letter" : "a4",
  ink_saving: false,
};

export const usePaper = () => useStored("paper", USUAL);

export function PaperChoices() {
  const [chosen, choose] = usePaper();
  return (
    <>
      <Choice<Paper["paper"]>
        label={t`Paper`}
        value={chosen.paper}
        choices={[
          ["a4", "A4"],
          ["letter", t`Letter`],
        ]}
        onChange={(paper) => choose({ ...chosen, paper })}
      />
      <Choice
        label={t`Ink`}
        value={chosen.ink_saving}
        choices={[
          [false, t`Colour`],
          [true, t`Ink-saving`],
        ]}
        onChange={(ink_saving) => choose({ ...chosen, ink_saving })}
      />
    </>
  );
}
