import "./host.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { usePage } from "../../browser/page";
import { ConfirmButton } from "../../ui/Button";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { AtHome } from "./AtHome";
import { FarAway } from "./FarAway";
import { useHostStatus } from "./status";

/** For whoever started the program, in place of a terminal. */
export default function HostPage({ path }: { path: string[] }) {
  usePage("gamenight");
  const { status, ended, ask } = useHostStatus(path[0] ?? "");
  const stopped = ended === "quit" || ended?.code === "offline";
  return (
    <main class="front host" tabIndex={-1}>
      <DeviceLanguage />
      <h1 class="wordmark" translate={false}>
        game<span>night</span>
      </h1>
      {ended ? (
        <p class="panel" role="status">
          {stopped
            ? t`gamenight has stopped, and your games are saved. Start it again to play on.`
            : ended.message}
        </p>
      ) : (
        status && (
          <>
            <div class="host-panels">
              <AtHome status={status} ask={ask} />
              <FarAway status={status} ask={ask} />
            </div>
            <div class="row">
              <a class="button primary" href={status.own_url} target="_blank" rel="noreferrer">
                {t`Play or watch on this computer`}
              </a>
              <ConfirmButton sure={t`Stop for everybody?`} onClick={() => ask({ quit: true })}>
                {t({ message: "Quit", comment: "Ends the program." })}
              </ConfirmButton>
            </div>
            <p class="quiet small">{t`Keep this computer awake while you play. Closing this page stops nothing.`}</p>
            <details class="small">
              <summary>{t`Saved games and the owner’s key`}</summary>
              <p>
                <Trans>
                  Games are saved in <code translate={false}>{{ file: status.database }}</code>
                </Trans>
              </p>
              <p>
                <Trans>
                  The owner’s key gives a lost seat back, so keep it to yourself:{" "}
                  <code translate={false}>{{ key: status.owner_key }}</code>
                </Trans>
              </p>
            </details>
          </>
        )
      )}
    </main>
  );
}
