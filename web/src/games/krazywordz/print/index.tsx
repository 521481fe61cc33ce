import "./sample.css";
import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useKeptDraft } from "../../../browser/drafts";
import type { KitOptions } from "../../../generated/krazywordz";
import type { KitProps } from "../../../print/game";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { DEFAULT_HOUSE } from "../limits";
import { Tiles } from "../Tiles";
import { OwnPacks, usePacks } from "../topics/OwnPacks";
import { PackToggles, useBuiltInPacks } from "../topics/Topics";

const sampleTopics = () => [t`a chocolate bar`, t`a pirate captain`, t`a loud burp`, t`a tiny kingdom`];

const switched = (names: string[], name: string, on: boolean) => [
  ...names.filter((other) => other !== name),
  ...(on ? [name] : []),
];

export function Kit({ children }: KitProps) {
  const [stored] = usePacks();
  const [packs, setPacks] = useKeptDraft("print.krazywordz.packs", DEFAULT_HOUSE.packs);
  const [own, setOwn] = useKeptDraft<string[]>("print.krazywordz.own", []);
  const [all, setAll] = useKeptDraft("print.krazywordz.all", false);
  const [managing, setManaging] = useState(false);
  const builtIn = useBuiltInPacks().map(([name, title]) => {
    const on = packs.includes(name);
    return { key: name, title, on, toggle: () => setPacks(switched(packs, name, !on)) };
  });
  const hosts = stored.map(({ name }) => {
    const on = own.includes(name);
    return { key: `own ${name}`, title: name, on, toggle: () => setOwn(switched(own, name, !on)) };
  });
  const topics = [...new Set(stored.flatMap(({ name, topics }) => (own.includes(name) ? topics : [])))];
  const options: KitOptions = { packs, topics, all_topics: all };
  const fields = (
    <>
      <h2>{t`Topics`}</h2>
      <PackToggles packs={[...builtIn, ...hosts]} />
      <Button onClick={() => setManaging(true)}>
        <Icon name="plus" /> {t`Your own packs`}
      </Button>
      <Choice
        label={t`How many`}
        value={all}
        choices={[
          [false, t`A boxful`],
          [true, t`All topics`],
        ]}
        onChange={setAll}
      />
      {managing && (
        <Dialog title={t`Your own packs`} onClose={() => setManaging(false)}>
          <OwnPacks setTopics={(name, topics) => setOwn(switched(own, name, topics.length > 0))} />
        </Dialog>
      )}
    </>
  );
  return <>{children(options, fields)}</>;
}

export function Sample() {
  return (
    <>
      <div>
        <div class="sample-pieces">
          {["FLUB", "IKRA", "FUMP", "SNEG", "WOTI"].map((row) => (
            <Tiles key={row} word={row} />
          ))}
        </div>
      </div>
      <div>
        <div class="sample-pieces">
          {sampleTopics().map((topic) => (
            <b key={topic}>{topic}</b>
          ))}
        </div>
      </div>
    </>
  );
}
