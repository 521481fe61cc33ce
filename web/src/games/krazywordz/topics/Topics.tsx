import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { said } from "../../../browser/messages";
import { useOutline } from "../../../net/about";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { useHouseRules } from "../Options";
import { OwnPacks, usePacks } from "./OwnPacks";
import { Slips } from "./Slips";

/** The lobby's choice of topics: built-in packs, the host's own, and everybody's blank cards. */
export function Topics() {
  const { host, state, request } = useTable();
  const [managing, setManaging] = useState(false);
  const [{ packs }] = useHouseRules();
  const inUse = useListsInUse();
  const { notice } = state.pulse;
  const setTopics = (name: string, items: string[]) =>
    (items.length > 0 || inUse.includes(name)) && request({ type: "stock", name, items }, host);
  return (
    <>
      {state.table.settings.slips !== false && <Slips />}
      <Packs />
      {(inUse.length > 0 || !packs.length) && (
        <p class="quiet small">
          {packs.length
            ? t`Own topics come first. The other packs fill up the rest.`
            : t({
                message: "Own topics come first. If they run out, Classic fills up the rest.",
                comment: "Classic is a pack’s title.",
              })}
        </p>
      )}
      {host && (
        <Button onClick={() => setManaging(true)}>
          <Icon name="plus" /> {t`Your own packs`}
        </Button>
      )}
      {host && notice && (
        <p class="quiet">
          <span role="status">{said(notice.text, notice.wording)}</span>
          {notice.progress !== null && (
            <progress aria-label={t`The bots’ word model`} value={notice.progress} />
          )}
        </p>
      )}
      {managing && host && (
        <Dialog title={t`Your own packs`} onClose={() => setManaging(false)}>
          <OwnPacks setTopics={setTopics} />
        </Dialog>
      )}
    </>
  );
}

/** The names of the host's lists in use, as they will be once the taps on their way have arrived. */
function useListsInUse(): string[] {
  const { state, onTheWay } = useTable();
  const names = new Set(Object.keys(state.table.lists));
  for (const frame of onTheWay) {
    if (frame.type === "stock") frame.items.length ? names.add(frame.name) : names.delete(frame.name);
  }
  return [...names];
}

/** Each pack's name and title. */
export function useBuiltInPacks(): [string, string][] {
  const outline = useOutline("krazywordz");
  return Object.entries(outline?.packs ?? {}).map(([name, title]) => [
    name,
    said(title, outline?.pack_wordings[name]),
  ]);
}

function Packs() {
  const { host, ask } = useTable();
  const [house, change] = useHouseRules();
  const [stored] = usePacks();
  const inUse = useListsInUse();
  const builtIn = useBuiltInPacks().map(([name, title]) => {
    const on = house.packs.includes(name);
    const packs = on ? house.packs.filter((other) => other !== name) : [...house.packs, name];
    return { key: name, title, on, toggle: () => change?.({ packs }) };
  });
  const own = [...new Set([...stored.map(({ name }) => name), ...inUse])].map((name) => {
    const on = inUse.includes(name);
    const items = on ? [] : (stored.find((pack) => pack.name === name)?.topics ?? []);
    return { key: `own ${name}`, title: name, on, toggle: () => ask({ type: "stock", name, items }, host) };
  });
  const packs = [...builtIn, ...own];
  if (!host) {
    const titles = packs
      .filter(({ on }) => on)
      .map(({ title }) => title)
      .join(", ");
    return (
      <p>
        {titles ? (
          <Trans>
            Packs: <b>{titles}</b>
          </Trans>
        ) : (
          <Trans>
            Packs: <b>none</b>
          </Trans>
        )}
      </p>
    );
  }
  return <PackToggles packs={packs} />;
}

export function PackToggles({
  packs,
}: {
  packs: { key: string; title: string; on: boolean; toggle: () => void }[];
}) {
  return (
    <ul class="packs" aria-label={t`Packs`}>
      {packs.map(({ key, title, on, toggle }) => (
        <li key={key}>
          <button type="button" aria-pressed={on} onClick={toggle}>
            {on && <Icon name="check" />} <bdi>{title}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
}
