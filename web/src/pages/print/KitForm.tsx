import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKeptDraft } from "../../browser/drafts";
import type { PrintOrder } from "../../generated/protocol";
import { Notes } from "../../print/Notes";
import { savePdf, usePlan, whereItWent } from "../../print/orders";
import { PaperChoices, usePaper } from "../../print/Paper";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { toast } from "../../ui/messages";

type Policy = Required<PrintOrder>["unprintable"];

interface Props {
  game: string;
  options: PrintOrder["options"];
  sample: ComponentChildren;
  children: ComponentChildren;
}

export function KitForm({ game, options, sample, children }: Props) {
  const [paper] = usePaper();
  const [unprintable, setUnprintable] = useKeptDraft<Policy>(`print.${game}.unprintable`, "refuse");
  const [busy, setBusy] = useState(false);
  const [made, setMade] = useState(false);
  const { plan, refusal } = usePlan(game, { options, unprintable });
  const download = () => {
    const name = `${game}-${paper.paper}${paper.ink_saving ? "-ink-saving" : ""}.pdf`;
    setBusy(true);
    savePdf(game, { ...paper, options, unprintable }, name)
      .then(
        () => setMade(true),
        (refusal: Error) => toast(refusal.message),
      )
      .finally(() => setBusy(false));
  };
  return (
    <>
      <div class="print-sheets" data-saving={paper.ink_saving} aria-hidden="true">
        {sample}
      </div>
      <div class="panel print-form">
        {children}
        <DeviceLanguage label={t`Language`} />
        <PaperChoices />
        <div role="status" class="print-plan">
          {refusal && <p class="bad">{refusal.message}</p>}
          {plan && (
            <>
              <b>
                {plural(
                  { sheets: plan.pages / 2 },
                  { one: "# sheet, printed on both sides", other: "# sheets, printed on both sides" },
                )}
              </b>
              <ul class="print-contents">
                {plan.contents.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
              <Notes notes={plan.notes} />
            </>
          )}
        </div>
        {(refusal?.code === "unprintable" || unprintable !== "refuse") && (
          <Choice<Policy>
            label={t`For what can’t be printed`}
            value={unprintable}
            choices={[
              ["mark", t`Print a mark`],
              ["skip", t`Skip the card`],
            ]}
            onChange={setUnprintable}
          />
        )}
        <Button
          primary
          off={busy || refusal?.code === "unprintable" || refusal?.code === "bad_options"}
          onClick={download}
        >
          {busy ? t`Making it…` : t`Download the PDF`}
        </Button>
        {made && (
          <p>
            {whereItWent()} {!isSecureContext && t`It asks only because this address has no https.`}
          </p>
        )}
      </div>
      <section class="panel print-guide">
        <h2>{t`How to print it`}</h2>
        <ol>
          <li>
            <Trans>
              Choose <b>actual size</b>, not “fit to page”. Thin card is best.
            </Trans>
          </li>
          <li>
            <Trans>
              Print on both sides, and <b>flip on the long edge</b>.
            </Trans>
          </li>
          <li>{t`Try pages 1 and 2 first. They show whether the backs line up.`}</li>
          <li>{t`Cut from the front, along the marks.`}</li>
        </ol>
      </section>
    </>
  );
}
