import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { deviceLanguage } from "../../browser/language";
import { withText } from "../../browser/messages";
import { gameNamed } from "../../games";
import type { TableSocket } from "../../net/socket";
import { useTable } from "../../table/context";
import { languagesAt } from "../../table/seats";
import { Toggle } from "../../ui/fields";

const load = () => withText(import("../../push/subscribing"));

const isOn = (sockets: TableSocket[]) =>
  sockets.some(({ state }) => state?.subscribed) && window.Notification?.permission === "granted";

/** While the switch is on, the table hears of a new endpoint, a new language, or one more person at the device. */
export function useNotifications(sockets: TableSocket[]): void {
  const on = isOn(sockets);
  const { state, locals } = useTable();
  const game = gameNamed(state.table.game).title;
  useEffect(() => {
    if (on)
      load()
        .then(({ renew }) => renew(sockets, game))
        .catch(() => {});
  }, [on, locals.length, game, deviceLanguage(false), JSON.stringify(languagesAt(state.table.code))]);
}

export function Notify({ sockets }: { sockets: TableSocket[] }) {
  const game = gameNamed(useTable().state.table.game).title;
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [problem, setProblem] = useState<Error | null>(null);
  // Safari asks for permission only straight after a tap, which leaves no time to fetch the code.
  useEffect(() => void (isSecureContext && load().catch(() => {})), []);
  const change = (on: boolean) => {
    setWanted(on);
    setProblem(null);
    load()
      .then(
        ({ turnOn, turnOff }) => (on ? turnOn(sockets, game) : turnOff(sockets)),
        () => Promise.reject(Error(t`Can’t reach the game. Check your Wi-Fi and try again.`)),
      )
      .catch(setProblem)
      .then(() => setWanted(null));
  };
  return (
    <>
      <Toggle label={t`Tell me when it’s my turn`} value={wanted ?? isOn(sockets)} onChange={change} />
      {problem && <p role="alert">{problem.message}</p>}
    </>
  );
}
