import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { saveFile } from "../../../browser/download";
import { useKeptDraft } from "../../../browser/drafts";
import { said } from "../../../browser/messages";
import { useStored } from "../../../browser/storage";
import type { ListReading } from "../../../generated/protocol";
import { LIST_NAME_LENGTH } from "../../../limits";
import { type Refusal, readList, writeList } from "../../../net/api";
import { Button, ConfirmButton } from "../../../ui/Button";
import { keepInSight } from "../../../ui/fields";

/** Kept on the host's device. This shape is users' data, so it must stay readable in later versions. */
interface Pack {
  name: string;
  topics: string[];
}

/** A list that has been read, but not yet kept as a pack. */
interface Found {
  name: string;
  reading: ListReading;
}

const NONE: Pack[] = [];
const GAME = "krazywordz";

export const usePacks = () => useStored("krazywordz.packs", NONE);

/** `setTopics` puts a pack to use, or with no topics takes it out of use. */
export function OwnPacks({ setTopics }: { setTopics: (name: string, topics: string[]) => unknown }) {
  const [packs, setPacks] = usePacks();
  const [pasted, setPasted] = useKeptDraft("krazywordz.pasted", "");
  const [found, setFound] = useKeptDraft<(Found & { pasted: boolean }) | undefined>(
    "krazywordz.found",
    undefined,
  );
  const [doubt, setDoubt] = useState<{ file: File; reading: ListReading } | null>(null);
  const [reading, setReading] = useState(false);
  const [problem, setProblem] = useState("");
  const attempt = (action: () => Promise<unknown>) => {
    setProblem("");
    action().catch((refusal: Refusal) => setProblem(refusal.message));
  };
  const look = (file: File, column?: string) =>
    attempt(async () => {
      setReading(true);
      const reading = await readList(GAME, file, column).finally(() => setReading(false));
      setDoubt(reading.columns.length ? { file, reading } : null);
      if (!reading.columns.length) setFound({ name: nameFor(file), reading, pasted: !file.name });
    });
  const keep = (pack: Pack) =>
    attempt(async () => {
      setPacks([...packs.filter(({ name }) => name !== pack.name), pack]);
      if (found?.pasted) setPasted(undefined);
      setFound(undefined);
      await setTopics(pack.name, pack.topics);
    });
  const forget = (pack: Pack) =>
    attempt(async () => {
      setPacks(packs.filter(({ name }) => name !== pack.name));
      await setTopics(pack.name, []);
    });

  return (
    <>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      {doubt ? (
        <>
          <div role="status">
            <Warnings {...doubt.reading} />
          </div>
          <div class="row">
            {doubt.reading.columns.map((column, index) => (
              <Button key={column} primary off={reading} onClick={() => look(doubt.file, column)}>
                {said(column, doubt.reading.column_wordings?.[index])}
              </Button>
            ))}
            <Button onClick={() => setDoubt(null)}>{t`Back`}</Button>
          </div>
        </>
      ) : found ? (
        <Preview
          {...found}
          rename={(name) => setFound({ ...found, name })}
          keep={keep}
          cancel={() => setFound(undefined)}
        />
      ) : (
        <>
          {packs.map((pack) => (
            <div key={pack.name} class="row kept-pack">
              <span>
                <b>
                  <bdi>{pack.name}</bdi>
                </b>{" "}
                <span class="quiet">{counted(pack.topics)}</span>
              </span>
              <Button
                label={t`Download ${{ pack: pack.name }}`}
                onClick={() => attempt(() => download(pack))}
              >
                {t`Download`}
              </Button>
              <ConfirmButton
                label={t`Delete ${{ pack: pack.name }}`}
                sure={t`Really?`}
                onClick={() => forget(pack)}
              >
                {t`Delete`}
              </ConfirmButton>
            </div>
          ))}
          <textarea
            class="text-box"
            aria-label={t`Paste topics`}
            placeholder={t`Paste topics here, one on each line`}
            rows={5}
            value={pasted}
            onFocus={keepInSight}
            onInput={(event) => setPasted(event.currentTarget.value || undefined)}
          />
          <div class="row">
            <label class="button upload">
              {t`Open a file`}
              <input
                type="file"
                accept=".txt,.md,.csv,.tsv,.xlsx,.xls,.ods,text/*"
                onChange={({ currentTarget: input }) => {
                  const file = input.files?.[0];
                  if (file) look(file);
                  input.value = "";
                }}
              />
            </label>
            <Button primary off={!pasted.trim() || reading} onClick={() => look(new File([pasted], ""))}>
              {reading ? t`Reading…` : t`Read my list`}
            </Button>
          </div>
          <p class="quiet small">
            {t`Text, CSV, TSV or a spreadsheet (.xlsx, .xls, .ods). Packs are kept in this browser, so download a copy.`}
          </p>
        </>
      )}
    </>
  );
}

const counted = ({ length: count }: string[]) => plural(count, { one: "# topic", other: "# topics" });

async function download({ name, topics }: Pack): Promise<void> {
  saveFile(await writeList(GAME, topics), `${name}.csv`);
}

const nameFor = (file: File) =>
  [...file.name.replace(/\.\w+$/, "")].slice(0, LIST_NAME_LENGTH).join("") || t`My topics`;

function Warnings({ warnings, warning_wordings }: ListReading) {
  return (
    <>
      {warnings.map((warning, index) => (
        <p key={warning} class="quiet">
          {said(warning, warning_wordings?.[index])}
        </p>
      ))}
    </>
  );
}

interface PreviewProps extends Found {
  rename: (name: string) => void;
  keep: (pack: Pack) => void;
  cancel: () => void;
}

/** What was understood, before any of it is used. */
function Preview({ name: typed, reading, rename, keep, cancel }: PreviewProps) {
  const [packs] = usePacks();
  const name = typed.trim();
  const count = reading.items.length;
  const Keep = packs.some((pack) => pack.name === name) ? ConfirmButton : Button;
  return (
    <>
      <div role="status">
        <h3>{plural(count, { one: "Found # topic", other: "Found # topics" })}</h3>
        <Warnings {...reading} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keyboard users must be able to scroll it */}
      <ul class="understood" aria-label={t`The topics`} tabIndex={0}>
        {reading.items.map((topic) => (
          <li key={topic} dir="auto">
            {topic}
          </li>
        ))}
      </ul>
      <label class="field">
        {t`Pack name`}
        <input
          class="text-box"
          maxLength={LIST_NAME_LENGTH}
          value={typed}
          onFocus={keepInSight}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <Button onClick={cancel}>{t`Back`}</Button>
        <Keep
          primary
          off={!name}
          sure={t`Replace the old pack?`}
          onClick={() => keep({ name, topics: reading.items })}
        >
          {t`Keep and use it`}
        </Keep>
      </div>
    </>
  );
}
