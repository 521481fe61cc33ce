import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { HostStatus } from "../../generated/protocol";
import { useUnchangedFor } from "../../ui/timers";
import { QrCode } from "../shared/Invitation";
import type { Ask } from "./status";

const PATIENCE_MS = 30_000;

const short = (url: string) => new URL(url).host;

export function AtHome({ status, ask }: { status: HostStatus; ask: Ask }) {
  const { home_url: link, networks, nearby } = status;
  const worrying = useUnchangedFor("", PATIENCE_MS) && !nearby && !status.from_afar;
  return (
    <section class="panel">
      <h2>{t`Friends in the room`}</h2>
      {link ? (
        <>
          <QrCode link={link} />
          <p>
            <Trans>
              Scan this with a phone’s camera, or open <b translate={false}>{{ address: short(link) }}</b>.
              Then pick a game.
            </Trans>
          </p>
          <p class="arrivals" role="status" data-any={nearby > 0}>
            {nearby
              ? plural(nearby, { one: "# device has got through.", other: "# devices have got through." })
              : t`No phone has got through yet.`}
          </p>
        </>
      ) : (
        <p role="status">{t`This computer is not on a network. Connect it to the Wi-Fi, and a code to scan appears here.`}</p>
      )}
      <details open={worrying || undefined}>
        <summary>{t`Nothing opens on the phone?`}</summary>
        <ul>
          <li>{t`Put the phone on the same Wi-Fi as this computer. Guest and hotel Wi-Fi often keep devices apart.`}</li>
          <li>{t`Let gamenight through this computer’s firewall. On Windows, also set the Wi-Fi to “Private network”.`}</li>
          <li>{t`Turn off any VPN, here and on the phone.`}</li>
          <li>{t`A link for friends far away works on any network.`}</li>
        </ul>
        {networks.length > 1 && (
          <label class="field">
            <span>{t`Try another address`}</span>
            <select
              translate={false}
              value={link ?? ""}
              onChange={(event) => ask({ address: event.currentTarget.value })}
            >
              {networks.map(({ adapter, url }) => (
                <option key={url} value={url}>
                  {short(url)} · {adapter}
                </option>
              ))}
            </select>
          </label>
        )}
      </details>
    </section>
  );
}
