import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useStored } from "../../../browser/storage";
import type { PadEditor } from "../../../pad/editor";
import { Button } from "../../../ui/Button";
import { Dialog, Scroll } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { languageOf } from "../language";
import { DEFAULT_HOUSE } from "../limits";
import { FIRST_PACKS } from "../opening";
import { OwnPacks, usePacks } from "../topics/OwnPacks";
import { PackToggles, useBuiltInPacks } from "../topics/Topics";
import { readerLanguage, textsFor } from "../topics/translations";

const USUAL = { packs: FIRST_PACKS, own: [] as string[] };

/** Choosing what to deal from: the built-in packs, and those that this device keeps. */
export function Packs({ editor, dealt }: { editor: PadEditor; dealt: () => void }) {
  const [chosen, choose] = useStored("krazywordz.pad-packs", USUAL);
  const [stored] = usePacks();
  const builtIn = useBuiltInPacks();
  const [managing, setManaging] = useState(false);
  // So that the first topic need not wait.
  textsFor(languageOf(editor.sheet.options), readerLanguage());
  const turn = (kind: keyof typeof USUAL, name: string, on: boolean) => {
    const others = chosen[kind].filter((other) => other !== name);
    choose({ ...chosen, [kind]: on ? [...others, name] : others });
  };
  const pack = (kind: keyof typeof USUAL, name: string, title: string) => {
    const on = chosen[kind].includes(name);
    return { key: `${kind} ${name}`, title, on, toggle: () => turn(kind, name, !on) };
  };
  const topics = stored.flatMap(({ name, topics }) => (chosen.own.includes(name) ? topics : []));
  const packs = chosen.packs.length ? chosen.packs : DEFAULT_HOUSE.packs;
  const deal = async () => (await editor.change({ type: "deal", source: { packs, topics } })) && dealt();
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack" label={t`Packs`}>
        <section class="panel">
          <h2>{t`Fresh topics`}</h2>
          <p>
            {t`The phone goes round, and each of you gets a secret topic. When the words are made, it shuffles them in with decoys. No topic comes up twice.`}
          </p>
          <PackToggles
            packs={[
              ...builtIn.map(([name, title]) => pack("packs", name, title)),
              ...stored.map(({ name }) => pack("own", name, name)),
            ]}
          />
          {topics.length > 0 && (
            <p class="quiet">
              {t`Your own topics come first.`}{" "}
              {chosen.packs.length
                ? t`The packs fill up the rest.`
                : t({
                    message: "If they are too few for the game, Classic fills it up.",
                    comment: "Classic is a pack’s title.",
                  })}
            </p>
          )}
          <Button onClick={() => setManaging(true)}>
            <Icon name="plus" /> {t`Your own packs`}
          </Button>
        </section>
      </Scroll>
      <div class="actions">
        <Button primary off={editor.saving || !(chosen.packs.length || topics.length)} onClick={deal}>
          <Icon name="shuffle" /> {t({ message: "Deal", comment: "A button: deal the topics." })}
        </Button>
      </div>
      {managing && (
        <Dialog title={t`Your own packs`} onClose={() => setManaging(false)}>
          <OwnPacks setTopics={(name, topics) => turn("own", name, topics.length > 0)} />
        </Dialog>
      )}
    </div>
  );
}
