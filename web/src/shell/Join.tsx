import { useEffect, useMemo, useState } from "preact/hooks";
import { gameNamed } from "../games";
import type { TableOutline } from "../generated/protocol";
import { Button } from "../kit/Button";
import { EntryForm } from "../kit/EntryForm";
import { Icon } from "../kit/Icon";
import { recall, remember } from "../kit/memory";
import { outlineTable, type Refusal, randomId, takeSeat } from "../net/api";
import { keepSeat } from "../net/seats";
import { farewells } from "./lines";
import { usePage } from "./page";
import { tvLink } from "./route";

export function Join({ code }: { code: string }) {
  const [outline, setOutline] = useState<TableOutline | null>(null);
  const [problem, setProblem] = useState(farewells.get(code) ?? "");
  useEffect(() => {
    if (!problem) outlineTable(code).then(setOutline, (refusal: Refusal) => setProblem(refusal.message));
  }, [code]);
  usePage(`Join ${code} · gamenight`, outline?.game);
  if (!outline) return <Dead message={problem} />;
  const { Logo } = gameNamed(outline.game);
  const { players, phase } = outline;
  return (
    <main class="front" tabIndex={-1}>
      <h1 class="big-logo">
        <Logo />
      </h1>
      <div class="panel">
        <NameForm code={code} label="What’s your name?" usual />
        <p class="quiet">
          Table <b>{code}</b>
          {players.length ? ` has ${players.length} so far.` : " is new. The first to sit down is the host."}
          {phase === "playing" && " A game is on: you can watch it, and you’re in the next one."}
        </p>
      </div>
      <a class="button" href={tvLink(code)}>
        <Icon name="tv" /> Use this screen as the TV
      </a>
    </main>
  );
}

interface DeadProps {
  message?: string;
  waiting?: string;
  /** The way out: a link and its words. */
  back?: [string, string];
}

/** A page with nothing to show yet, or with only bad news. */
export function Dead({ message, waiting = "Finding your table…", back = ["#/", "Front page"] }: DeadProps) {
  return (
    <main class="front" tabIndex={-1}>
      <h1 class="wordmark">
        game<span>night</span>
      </h1>
      <p class={message ? "panel" : "quiet"} role="status">
        {message || waiting}
      </p>
      {message && (
        <a class="button primary" href={back[0]}>
          {back[1]}
        </a>
      )}
    </main>
  );
}

interface NameProps {
  code: string;
  label: string;
  /** This is the device's owner, whose name is worth remembering. */
  usual?: boolean;
  onSeated?: () => void;
}

export function NameForm({ code, label, usual, onSeated }: NameProps) {
  const [name, setName] = useState(usual ? recall("name", "") : "");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  // The key makes a double tap, or a retry after a lost answer, come to one seat.
  const key = useMemo(() => randomId(16), []);
  const sit = (reclaim: boolean) =>
    takeSeat(code, { name, key, wait: true, reclaim }).then(({ token }) => {
      if (usual) remember("name", name);
      keepSeat(code, token);
      onSeated?.();
    }, setRefusal);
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
      action="Sit down"
      onSubmit={() => sit(false)}
      problem={refusal?.message}
    >
      {refusal?.code === "name_taken" && (
        <Button onClick={() => sit(true)}>That’s me! Move my seat here</Button>
      )}
    </EntryForm>
  );
}
