import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { useWakeLock } from "../../browser/page";
import { padLink } from "../../browser/routes";
import { useAddress } from "../../net/about";
import { isGone, useSheet } from "../../pad/editor";
import { grantPad } from "../../pad/recovery";
import { progress } from "../../pad/sheet";
import { useStoredPads } from "../../pad/stored";
import { IconButton } from "../../ui/Button";
import { Scroll } from "../../ui/Dialog";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { Invitation } from "../shared/Invitation";
import { OwnerKeyDialog } from "../shared/OwnerKeyDialog";
import { usePadUi } from "./games";
import { Headline, LastRound } from "./Headline";
import { NoSheet, PadLayout } from "./PadLayout";
import { Standings } from "./Standings";

/** The pad for a TV, or anybody else who has only its code. */
export function Scoreboard({ code }: { code: string }) {
  const { sheet, trouble } = useSheet(code);
  const ui = usePadUi(sheet?.game);
  const address = useAddress().short;
  const stored = useStoredPads().some((pad) => pad.code === code);
  const [claiming, setClaiming] = useState(false);
  useWakeLock();
  if (!sheet || !ui || ui === "failed" || isGone(trouble)) {
    return <NoSheet trouble={trouble} failed={ui === "failed"} />;
  }
  const layout = sheet.deal?.layout;
  const joining = (
    <>
      <p class="top-code">
        <span>
          <Trans>
            Watch at <bdi>{address}</bdi>
          </Trans>
        </span>{" "}
        <b translate={false}>{code}</b>
      </p>
      <DeviceLanguage />
      {!stored && (
        <IconButton icon="lock" label={t`Keep score on this device`} onClick={() => setClaiming(true)} />
      )}
    </>
  );
  return (
    <PadLayout
      tv
      game={sheet.game}
      subtitle={
        sheet.match > 1 ? `${t`Game ${{ number: sheet.match }}`} · ${progress(sheet)}` : progress(sheet)
      }
      back={stored ? padLink(code) : undefined}
      tools={joining}
      trouble={trouble}
    >
      <div class="screen">
        <Scroll class="pad-stack pad-board" label={t`The scoreboard`}>
          <Headline sheet={sheet} ui={ui} />
          {layout && ui.Layout ? (
            <ui.Layout sheet={sheet} layout={layout} />
          ) : (
            <>
              <section class="panel">
                <Standings sheet={sheet} />
              </section>
              {sheet.rounds.length ? (
                <LastRound sheet={sheet} ui={ui} />
              ) : (
                <section class="panel">
                  <Invitation code={code} route={padLink(code, "tv")} />
                </section>
              )}
            </>
          )}
        </Scroll>
      </div>
      {claiming && (
        <OwnerKeyDialog
          purpose={t`Whoever runs this server can move the score pad to this device by typing its owner’s key here.`}
          submit={(key) => grantPad(code, key).then(() => location.replace(padLink(code)))}
          onClose={() => setClaiming(false)}
        />
      )}
    </PadLayout>
  );
}
