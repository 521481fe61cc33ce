import { Scroll } from "../kit/Dialog";
import { Invitation, useAddress } from "../shell/Invite";
import { useWakeLock } from "../shell/page";
import { Frame, NoSheet } from "./Frame";
import { usePadUi } from "./game";
import { Headline, LastRound } from "./Headline";
import { isGone, padLink, useSheet } from "./keeper";
import { useKeptPads } from "./kept";
import { Standings } from "./Standings";
import { progress } from "./words";

/** The pad for a TV, or anybody else who has only its code. */
export function Scoreboard({ code }: { code: string }) {
  const { sheet, trouble } = useSheet(code);
  const ui = usePadUi(sheet?.game);
  const address = useAddress();
  const kept = useKeptPads().some((pad) => pad.code === code);
  useWakeLock();
  if (!sheet || !ui || ui === "failed" || isGone(trouble)) {
    return <NoSheet trouble={trouble} failed={ui === "failed"} />;
  }
  const layout = sheet.deal?.layout;
  const joining = (
    <p class="top-code">
      <span>Watch at {address.short}</span> <b>{code}</b>
    </p>
  );
  return (
    <Frame
      tv
      game={sheet.game}
      subtitle={sheet.match > 1 ? `Game ${sheet.match} · ${progress(sheet)}` : progress(sheet)}
      back={kept ? padLink(code) : undefined}
      tools={joining}
      trouble={trouble}
    >
      <div class="screen">
        <Scroll class="pad-stack pad-board" label="The scoreboard">
          <Headline sheet={sheet} ui={ui} />
          {layout && ui.Layout ? (
            <ui.Layout layout={layout} />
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
    </Frame>
  );
}
