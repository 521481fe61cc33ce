import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { useWakeLock } from "../../browser/page";
import { padLink } from "../../browser/routes";
import { isGone, usePadEditor } from "../../pad/editor";
import { progress, roundsOf } from "../../pad/sheet";
import type { StoredPad } from "../../pad/stored";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Invitation } from "../shared/Invitation";
import { usePadUi } from "./games";
import { Overview } from "./Overview";
import { NoSheet, PadLayout } from "./PadLayout";
import { PadMenu } from "./PadMenu";
import { Round } from "./Round";

/** The pad in its keeper's hands. */
export function ScorePad({ pad, path }: { pad: StoredPad; path: string[] }) {
  const [editor, trouble] = usePadEditor(pad);
  const ui = usePadUi(pad.game);
  const [open, setOpen] = useState<"tv" | "menu" | null>(null);
  useWakeLock();
  if (!editor || !ui || ui === "failed" || isGone(trouble)) {
    return <NoSheet trouble={trouble} failed={ui === "failed"} />;
  }
  const { sheet } = editor;
  const playing = sheet.starter !== null;
  const round = path[0] === "round" ? Number.parseInt(path[1] ?? "", 10) : 0;
  const close = () => setOpen(null);

  let page = null;
  let subtitle = progress(sheet);
  if (round >= 1 && round <= sheet.rounds.length + Number(playing)) {
    page = <Round key={`${sheet.match}.${round}`} editor={editor} ui={ui} round={round} />;
    subtitle = sheet.rounds[round - 1]
      ? t`Correcting round ${round}`
      : t`Round ${round} of ${{ rounds: roundsOf(sheet) }}`;
  } else if (path[0] === "deal" && ui.Dealing && playing) {
    page = <ui.Dealing editor={editor} />;
  }
  const tools = (
    <>
      <IconButton icon="tv" label={t`Show on a TV`} onClick={() => setOpen("tv")} />
      <IconButton icon="menu" label={t`Menu`} onClick={() => setOpen("menu")} />
    </>
  );
  return (
    <PadLayout
      game={pad.game}
      subtitle={subtitle}
      back={page ? padLink(pad.code) : "#/pad"}
      tools={tools}
      trouble={trouble}
      doubt={editor.doubt}
    >
      {page ?? <Overview key={sheet.match} editor={editor} ui={ui} />}
      {open === "tv" && (
        <Dialog title={t`Show on a TV`} onClose={close}>
          <Invitation code={pad.code} route={padLink(pad.code, "tv")} canCopy />
          <p class="quiet">{t`Any screen with this code can watch. Only this device can write.`}</p>
          <a class="button" href={padLink(pad.code, "tv")} target="_blank" rel="noopener">
            {t`Open the scoreboard here`}
          </a>
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog
          title={
            <span>
              <Trans>
                Score pad <bdi>{{ code: pad.code }}</bdi>
              </Trans>
            </span>
          }
          onClose={close}
        >
          <PadMenu pad={pad} editor={editor} ui={ui} close={close} />
        </Dialog>
      )}
    </PadLayout>
  );
}
