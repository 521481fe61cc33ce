import { Button } from "../../../kit/Button";
import { Scroll } from "../../../kit/Dialog";
import { Icon } from "../../../kit/Icon";
import { useMemory } from "../../../kit/memory";
import type { Keeper } from "../../../pad/keeper";
import { useOutline } from "../../../table/about";
import { usePacks } from "../OwnPacks";
import { PackToggles } from "../Topics";

const USUAL = { packs: ["classic"], own: [] as string[] };

/** Choosing what to deal from: the built-in packs, and those that this device keeps. */
export function Packs({ keeper, dealt }: { keeper: Keeper; dealt: () => void }) {
  const [chosen, choose] = useMemory("krazywordz.pad-packs", USUAL);
  const [kept] = usePacks();
  const builtIn = Object.entries(useOutline("krazywordz")?.packs ?? {});
  const pack = (kind: keyof typeof USUAL, name: string, title: string) => {
    const on = chosen[kind].includes(name);
    const names = on ? chosen[kind].filter((other) => other !== name) : [...chosen[kind], name];
    return { key: `${kind} ${name}`, title, on, toggle: () => choose({ ...chosen, [kind]: names }) };
  };
  const topics = kept.flatMap(({ name, topics }) => (chosen.own.includes(name) ? topics : []));
  const deal = async () =>
    (await keeper.change({ type: "deal", source: { packs: chosen.packs, topics } })) && dealt();
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack" label="Packs">
        <section class="panel">
          <h2>Fresh topics</h2>
          <p>
            The phone goes round, and each of you gets a secret topic. When the words are made, it shuffles
            them in with decoys. No topic comes up twice.
          </p>
          <PackToggles
            packs={[
              ...builtIn.map(([name, title]) => pack("packs", name, title)),
              ...kept.map(({ name }) => pack("own", name, name)),
            ]}
          />
        </section>
      </Scroll>
      <div class="actions">
        <Button primary off={keeper.saving || !(chosen.packs.length || topics.length)} onClick={deal}>
          <Icon name="shuffle" /> Deal
        </Button>
      </div>
    </div>
  );
}
