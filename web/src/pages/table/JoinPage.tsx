import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useEffect, useMemo, useState } from "preact/hooks";
import { usePage } from "../../browser/page";
import { tvLink } from "../../browser/routes";
import { readStored, writeStored } from "../../browser/storage";
import { gameNamed } from "../../games";
import type { TableOutline } from "../../generated/protocol";
import { joinCrowd, outlineTable, type Refusal, randomId, recallSeats, takeSeat } from "../../net/api";
import { addSeat, tokensAt } from "../../table/seats";
import { Button } from "../../ui/Button";
import { EntryForm } from "../../ui/EntryForm";
import { Icon } from "../../ui/Icon";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { StatusPage } from "../shared/StatusPage";
import { goneMessages } from "./sockets";

const RETRY_MS = 2000;
const FINAL = ["no_table", "not_found", "table_damaged"];

/** What a guest may know of the table, kept fresh. A seat that this browser has lost track of is picked up again. */
function useOutline(code: string): [TableOutline | null, string] {
  const [outline, setOutline] = useState<TableOutline | null>(null);
  const [problem, setProblem] = useState(goneMessages.get(code) ?? "");
  useEffect(() => {
    let timer = 0;
    let wanted = !problem;
    let recalled = false;
    const look = async () => {
      try {
        const [fresh, tokens] = await Promise.all([
          outlineTable(code),
          recalled ? [] : recallSeats(code, []),
        ]);
        recalled = true;
        if (wanted) for (const token of tokens) addSeat(code, token);
        setOutline(fresh);
      } catch (error) {
        const { code: why, message } = error as Refusal;
        if (FINAL.includes(why)) {
          wanted = false;
          setOutline(null);
        }
        setProblem(why === "offline" ? t`Can’t reach the game. Still trying…` : message);
      }
      if (wanted) timer = setTimeout(look, RETRY_MS);
    };
    if (wanted) void look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code]);
  return [outline, problem];
}

function Prospects({
  code,
  outline: { players, phase, locked, full },
}: {
  code: string;
  outline: TableOutline;
}) {
  const table = <b translate={false}>{code}</b>;
  if (locked || full) {
    return (
      <>
        {locked ? (
          <Trans>Table {table} is locked, so nobody new can sit down.</Trans>
        ) : (
          <Trans>The seats at {table} are taken. In the crowd you play along, for points of your own.</Trans>
        )}{" "}
        {t`If you have a seat, type the same name to get it back.`}
      </>
    );
  }
  const count = players.length;
  if (!count) return <Trans>Table {table} is new. The first to sit down is the host.</Trans>;
  return (
    <>
      <Plural
        value={count}
        one={<Trans>Table {table} has # so far.</Trans>}
        other={<Trans>Table {table} has # so far.</Trans>}
      />{" "}
      {phase === "playing" && t`A game is on: you can guess along, and you’re in the next one.`}
    </>
  );
}

export function JoinPage({ code }: { code: string }) {
  const [outline, problem] = useOutline(code);
  usePage(`${t`Join ${code}`} · gamenight`, outline?.game);
  if (!outline) return <StatusPage message={problem} />;
  const { Logo } = gameNamed(outline.game);
  return (
    <main class="front" tabIndex={-1}>
      <h1 class="big-logo">
        <Logo />
      </h1>
      <div class="panel">
        <NameForm code={code} label={t`What’s your name?`} usual full={outline.full && !outline.locked} />
        <p class="quiet">
          <Prospects code={code} outline={outline} />
        </p>
      </div>
      <a class="button" href={tvLink(code)}>
        <Icon name="tv" /> {outline.locked ? t`Watch the table` : t`Use this screen as the TV`}
      </a>
      <DeviceLanguage />
    </main>
  );
}

interface NameProps {
  code: string;
  label: string;
  /** This is the device's owner, whose name is worth remembering. */
  usual?: boolean;
  /** There is no seat, so they will be in the crowd. */
  full?: boolean;
  onSeated?: (token: string) => void;
}

/** By this a host can keep a removed guest out. */
function browserId(): string {
  if (!readStored("browser", "")) writeStored("browser", randomId(16));
  return readStored("browser", "");
}

export function NameForm({ code, label, usual, full, onSeated }: NameProps) {
  const [name, setName] = useState(usual ? readStored("name", "") : "");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  // The key makes a double tap, or a retry after a lost answer, come to one seat.
  const key = useMemo(() => randomId(16), []);
  const sit = (reclaim: boolean, appeal = false) => {
    const guest = { name, key, appeal, browser: browserId() };
    const orCrowd = (refusal: Refusal) =>
      usual && !reclaim && refusal.code === "table_full" ? joinCrowd(code, guest) : Promise.reject(refusal);
    takeSeat(code, { ...guest, wait: true, reclaim, beside: tokensAt(code)[0] })
      .catch(orCrowd)
      .then(({ token }) => {
        if (usual) writeStored("name", name);
        addSeat(code, token);
        onSeated?.(token);
      }, setRefusal);
  };
  const type = (text: string) => {
    setName(text);
    setRefusal(null);
  };
  return (
    <EntryForm
      class="name-form"
      label={<b>{label}</b>}
      box={{ id: "name", autocapitalize: "words", dir: "auto", value: name }}
      onType={type}
      action={full ? t`Join the crowd` : t`Sit down`}
      onSubmit={() => sit(false)}
      problem={refusal?.message}
    >
      {refusal?.code === "name_taken" && (
        <Button onClick={() => sit(true)}>{t`That’s me! Move my seat here`}</Button>
      )}
      {refusal?.code === "filtered" && (
        <Button onClick={() => sit(false, true)}>{t`It’s my real name. Ask the host`}</Button>
      )}
    </EntryForm>
  );
}
