import "./apart.css";
import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { seatsLink } from "../../browser/routes";
import { TABLES_ASKED_ABOUT } from "../../limits";
import { useAddress } from "../../net/about";
import type { TableSocket } from "../../net/socket";
import { useTable } from "../../table/context";
import { tokensAt, useVisits } from "../../table/seats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { EntryForm } from "../../ui/EntryForm";
import { useUnchangedFor } from "../../ui/timers";
import { QrCode, shareLink } from "../shared/Invitation";

/** Sending seats elsewhere. It is in the first load, because it must work when the server cannot be reached. */

const GIVE_UP_MS = 15_000;

export function MoveDialog({ sockets, onClose }: { sockets: TableSocket[]; onClose: () => void }) {
  const { state, locals } = useTable();
  const { full } = useAddress();
  const [chosen, choose] = useState(locals.length === 1 ? locals[0]?.id : undefined);
  const token = sockets.find((socket) => chosen && socket.state?.member === chosen)?.token;
  const link = token && full + seatsLink([{ code: state.table.code, tokens: [token] }]);
  return (
    <Dialog title={t`Move to another device`} onClose={onClose}>
      {link ? (
        <div class="invite moving">
          <QrCode link={link} />
          <div>
            <p>{t`Open this on your other device. It works once. Keep it to yourself: whoever opens it gets your seat.`}</p>
            <Button onClick={() => shareLink(link)}>{t`Send myself the link`}</Button>
          </div>
        </div>
      ) : (
        locals.map(({ id, name }) => (
          <Button key={id} onClick={() => choose(id)}>{t`Move ${name}’s seat`}</Button>
        ))
      )}
    </Dialog>
  );
}

/** The front page's address, from a host name or any link to the server. */
function readAddress(typed: string): string | null {
  const text = /https?:\/\/\S+/i.exec(typed)?.[0] ?? typed.trim();
  // A home network's address has no certificate.
  const scheme = /^([\d.]+|localhost|[^/]*:\d+)([/#]|$)/.test(text) ? "http" : "https";
  if (!/^\S*[.:]\S+$/.test(text)) return null;
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `${scheme}://${text}`);
    return /^https?:$/.test(protocol) ? origin + pathname.replace(/\/?$/, "/") : null;
  } catch {
    return null;
  }
}

/** Shown while the server is out of reach. A browser's storage stays with the address, so all seats go along. */
export function NewAddress({ code }: { code: string }) {
  const others = useVisits().filter((visit) => visit.code !== code);
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  if (!useUnchangedFor(code, GIVE_UP_MS)) return null;
  const carry = () => {
    const address = readAddress(typed);
    setProblem(address ? "" : t`That is not an address. Paste the link that your host sent.`);
    const tables = [{ code, tokens: tokensAt(code) }, ...others].slice(0, TABLES_ASKED_ABOUT);
    // In a new tab, because after a typing mistake this page could not be loaded again.
    if (address) open(address + seatsLink(tables), "_blank", "noopener");
  };
  return (
    <EntryForm
      class="panel new-address"
      label={t`Has your host sent a new link? Paste it, and your seat goes there.`}
      box={{ id: "address", inputMode: "url", autocapitalize: "none", value: typed }}
      onType={setTyped}
      action={t`Go there`}
      onSubmit={carry}
      problem={problem}
    />
  );
}
