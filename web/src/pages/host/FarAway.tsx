import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { HostStatus } from "../../generated/protocol";
import { Button, ConfirmButton } from "../../ui/Button";
import { QrCode, shareLink } from "../shared/Invitation";
import type { Ask } from "./status";

export function FarAway({ status, ask }: { status: HostStatus; ask: Ask }) {
  const { public_url: link, tunnel, from_afar: guests } = status;
  // Whoever started the server has named a way in of their own.
  const fixed = link && tunnel === "off";
  const running = tunnel !== "off" && tunnel !== "missing";
  return (
    <section class="panel">
      <h2>{t`Friends far away`}</h2>
      {link && (
        <>
          <QrCode link={link} />
          <b translate={false}>{link}</b>
        </>
      )}
      <div role="status">
        {tunnel === "off" && !fixed && <p>{t`Get a link that works from anywhere, with no account.`}</p>}
        {tunnel === "connecting" && <p>{t`Connecting to Cloudflare…`}</p>}
        {tunnel === "open" && (
          <p class="arrivals" data-any={guests > 0}>
            {guests
              ? plural(guests, { one: "Opened from # place.", other: "Opened from # places." })
              : t`Nobody has opened it yet. A new link can take a minute to work.`}
          </p>
        )}
        {tunnel === "failed" && (
          <p class="bad">
            {t`The link is down. Trying again for a new one. Is this computer online?`}{" "}
            <small translate={false}>{status.complaint}</small>
          </p>
        )}
        {tunnel === "missing" && <GetCloudflared downloads={status.downloads} />}
      </div>
      <div class="row">
        {link && <Button onClick={() => shareLink(link)}>{t`Copy link`}</Button>}
        {running && (
          <ConfirmButton sure={t`End this link for good?`} onClick={() => ask({ share: false })}>
            {t`Stop sharing`}
          </ConfirmButton>
        )}
        {!running && !fixed && (
          <Button onClick={() => ask({ share: true })}>
            {tunnel === "missing" ? t`I have installed it` : t`Get a link`}
          </Button>
        )}
      </div>
      {!fixed && (
        <ul class="quiet small">
          <li>{t`Everything that goes by the link passes through Cloudflare, who can read it.`}</li>
          <li>{t`Anybody who has the link can play here.`}</li>
          <li>{t`It is a free service with no guarantee, for up to 200 connections at a time.`}</li>
          <li>{t`The link changes whenever sharing restarts. Send the new one, and players can take their seats along.`}</li>
        </ul>
      )}
    </section>
  );
}

function GetCloudflared({ downloads }: { downloads: string }) {
  return (
    <p>
      <Trans>
        This needs Cloudflare’s free program cloudflared.{" "}
        <a href={downloads} target="_blank" rel="noreferrer">
          Download it from Cloudflare
        </a>
        , and run its installer or put it in the same folder as gamenight.
      </Trans>
    </p>
  );
}
