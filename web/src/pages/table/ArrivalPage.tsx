import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { listOf } from "../../browser/messages";
import { usePage } from "../../browser/page";
import { MOVE_LINK, readCode, tableLink } from "../../browser/routes";
import { readStored, useStored, writeStored } from "../../browser/storage";
import type { HeldTable } from "../../generated/protocol";
import { moveSeat, myTables, Refusal, randomId } from "../../net/api";
import { addSeat, dropSeat, tokensAt } from "../../table/seats";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/messages";
import { StatusPage } from "../shared/StatusPage";

/** Kept until the seats are here, so that a reload or a lost answer cannot strand them. */
interface Moving {
  /** The first is the one to open. */
  tables: HeldTable[];
  agreed?: boolean;
}

const FINAL = ["bad_token", "no_table", "table_damaged", "not_found", "bad_request"];

/** Where a seat's link leads. It waits for a tap, so that a link preview that runs scripts takes nothing. */
export default function ArrivalPage({ path }: { path: string[] }) {
  const [moving] = useStored<Moving | null>("moving", null);
  const link = path.join("/");
  usePage("gamenight");
  useLayoutEffect(() => {
    if (!link) return;
    const tables = path
      .map((part) => part.split("."))
      .map(([code = "", ...tokens]) => ({ code: readCode(code), tokens }));
    writeStored("moving", { tables: tables.filter(({ code, tokens }) => code && tokens.length) });
    location.replace(MOVE_LINK);
  }, [link]);
  return link ? <StatusPage /> : <Arrival moving={moving} />;
}

function Arrival({ moving }: { moving: Moving | null }) {
  const [offer, setOffer] = useState<{ names: string[]; tables: HeldTable[] } | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [left, setLeft] = useState(false);
  const [first] = moving?.tables ?? [];
  const fail = (why: Refusal) => {
    if (FINAL.includes(why.code)) writeStored("moving", null);
    setRefusal(why);
  };
  const leave = (to: string, keep?: boolean) => {
    setLeft(true);
    location.replace(to);
    if (!keep) writeStored("moving", null);
  };
  const take = (tables: HeldTable[]) => {
    writeStored("moving", { tables, agreed: true });
    return takeSeats(tables).then(() => leave(tableLink(first?.code ?? "")), fail);
  };
  const look = async () => {
    setRefusal(null);
    if (!moving || !first) return;
    if (moving.agreed) return take(moving.tables);
    const live = await myTables(moving.tables);
    const others = moving.tables.slice(1).filter(({ code }) => live.some((table) => table.code === code));
    const names = [...new Set(live.flatMap((table) => table.names))];
    // With no seat left to take, the link was used here before, or else the server says what became of it.
    return names.length ? setOffer({ names, tables: [first, ...others] }) : take([first]);
  };
  useEffect(() => void look().catch(fail), []);

  const spent = t`This link has been used, or its seat is gone. Make a new one on the device that has the seat.`;
  if (left) return <StatusPage />;
  if (!first)
    return <StatusPage message={!refusal || refusal.code === "bad_token" ? spent : refusal.message} />;
  if (!offer && !refusal) return <StatusPage />;
  const { code } = first;
  return (
    <main class="front" tabIndex={-1}>
      <h1>{t`Table ${code}`}</h1>
      {offer && (
        <p class="panel">{t`Play here as ${{ names: listOf(offer.names) }}? The other device or address loses the seat.`}</p>
      )}
      {refusal && (
        <p class="bad" role="alert">
          {refusal.message}
        </p>
      )}
      <Button primary onClick={() => (offer ? take(offer.tables) : look().catch(fail))}>
        {offer ? t`Move my seat here` : t`Try again`}
      </Button>
      <Button onClick={() => leave("#/", moving?.agreed)}>{t`Front page`}</Button>
    </main>
  );
}

/** Safe to do again. Rejects if any seat is worth another try, or if the first table's are all gone. */
async function takeSeats(tables: HeldTable[]): Promise<void> {
  const key = readStored("move-key", "") || randomId(16);
  writeStored("move-key", key);
  // The last to be added is the first on the front page.
  for (const { code, tokens } of [...tables].reverse()) {
    const lost: Refusal[] = [];
    for (const old of tokens) {
      try {
        const beside = tokensAt(code).find((token) => token !== old);
        addSeat(code, (await moveSeat(code, { token: old, key, beside })).token);
        dropSeat(code, old);
      } catch (error) {
        if (!(error instanceof Refusal && FINAL.includes(error.code))) throw error;
        lost.push(error);
      }
    }
    if (code !== tables[0]?.code || !lost[0]) continue;
    if (lost.length === tokens.length) throw lost[0];
    toast(t`One of those seats had already moved or left.`);
  }
}
