import "./apart.css";
import { t } from "@lingui/core/macro";
import { gameNamed } from "../../games";
import type { Settings } from "../../generated/protocol";
import { useTable } from "../../table/context";
import { Choice, Toggle } from "../../ui/fields";

const paces = (): [Settings["pace"], string][] => [
  ["normal", t`Relaxed`],
  ["brisk", t`Brisk`],
];
const timers = (): [number | null, string][] => [
  [null, t`Off`],
  [30, t`30 s`],
  [60, t`1 min`],
  [120, t`2 min`],
];

export function TableSettings() {
  const { state, host, head, ask } = useTable();
  const { settings } = state.table;
  const { HouseRules } = gameNamed(state.table.game);
  const setter = <Key extends keyof Settings>(key: Key, as = host) =>
    as && ((value: Settings[Key]) => ask({ type: "amend", settings: { [key]: value } }, as));
  return (
    <>
      {HouseRules && <HouseRules />}
      <Choice
        label={t`Pace`}
        about={t`Brisk halves the pauses, and the time that bots take.`}
        value={settings.pace}
        choices={paces()}
        onChange={setter("pace")}
      />
      {!settings.days && (
        <Choice
          label={t`Turn timer`}
          about={t`When it runs out, a bot makes that move.`}
          value={settings.timer ?? null}
          choices={timers()}
          onChange={setter("timer")}
        />
      )}
      {(host || settings.days || settings.chat) && (
        <details class="apart">
          <summary>
            {t`Playing apart`} {settings.days && <span class="tag">{t`over days`}</span>}{" "}
            {settings.chat && <span class="tag">{t`chat`}</span>}
          </summary>
          {!settings.room && (
            <Toggle
              label={t`Play over days`}
              about={t`Take your turn when it suits you. There is no timer, and the host stays the host.`}
              value={settings.days ?? false}
              onChange={head && setter("days", head)}
            />
          )}
          <Toggle
            label={t`Chat`}
            about={t`For friends who can’t hear each other.`}
            value={settings.chat ?? false}
            onChange={setter("chat")}
          />
        </details>
      )}
    </>
  );
}
