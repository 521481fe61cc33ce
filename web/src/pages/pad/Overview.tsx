import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { padLink } from "../../browser/routes";
import type { Sheet } from "../../generated/protocol";
import type { PadEditor } from "../../pad/editor";
import type { PadUi } from "../../pad/game";
import { nextRound } from "../../pad/sheet";
import { Button, ConfirmButton } from "../../ui/Button";
import { Scroll } from "../../ui/Dialog";
import { signed } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Token } from "../../ui/Token";
import { Headline, LastRound } from "./Headline";
import { Standings } from "./Standings";

export function Overview({ editor, ui }: { editor: PadEditor; ui: PadUi }) {
  const { sheet } = editor;
  // The keeper is a player too, and others look over their shoulder.
  const [peeking, setPeeking] = useState(false);
  const covered = sheet.secret_totals && !peeking;
  const played = sheet.rounds.length > 0;
  const over = sheet.starter === null;
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack" label={t`The score sheet`}>
        <Headline sheet={sheet} ui={ui} />
        {ui.Tools && !over && <ui.Tools editor={editor} />}
        {!over && <LastRound sheet={sheet} ui={ui} />}
        <section class="panel">
          <Standings sheet={sheet} covered={covered} />
          {sheet.secret_totals && played && (
            <Button onClick={() => setPeeking(!peeking)}>
              <Icon name={peeking ? "lock" : "peek"} /> {peeking ? t`Hide the totals` : t`Peek at the totals`}
            </Button>
          )}
        </section>
        {over && <LastRound sheet={sheet} ui={ui} />}
        {played && <History sheet={sheet} covered={covered} />}
      </Scroll>
      <div class="actions">
        {over ? (
          <>
            <Button onClick={editor.download}>{t`Save as CSV`}</Button>
            <ConfirmButton primary sure={t`Fresh sheet?`} onClick={() => editor.change({ type: "again" })}>
              {t`Play again`}
            </ConfirmButton>
          </>
        ) : (
          <a class="button primary" href={padLink(sheet.code, "round", nextRound(sheet))}>
            {t`Score round ${{ round: nextRound(sheet) }}`}
          </a>
        )}
      </div>
    </div>
  );
}

function History({ sheet, covered }: { sheet: Sheet; covered: boolean }) {
  return (
    <section class="panel pad-history">
      <h2>
        {t`Every round`} <span class="quiet small">{t`Tap a round to correct it`}</span>
      </h2>
      <div>
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t`Round`}</span>
              </th>
              {sheet.players.map((name, seat) => (
                <th key={seat} scope="col">
                  <Token seat={seat} />
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rounds.map((round, index) => (
              <tr key={index}>
                <th scope="row">
                  <a
                    href={padLink(sheet.code, "round", index + 1)}
                    aria-label={t`Correct round ${{ round: index + 1 }}`}
                  >
                    <span>{index + 1}</span>
                  </a>
                </th>
                {round?.scores.map((score, seat) => (
                  <td key={seat}>{covered ? "?" : signed(score)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
