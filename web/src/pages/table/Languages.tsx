import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect } from "preact/hooks";
import { prepare, useLanguageChoice, useReaderLanguage } from "../../browser/language";
import type { State } from "../../generated/protocol";
import type { TableSocket } from "../../net/socket";
import { homeCode, useTable } from "../../table/context";
import { chooseLanguage, languagesAt } from "../../table/seats";
import { DeviceLanguage, LanguagePicker } from "../../ui/LanguagePicker";

const tokenOf = (sockets: TableSocket[], member: number | null) =>
  sockets.find((socket) => socket.state?.member === member)?.token ?? "";

/** On a shared device, each person's screens are in their own language, from their curtain on. */
export function useOwnLanguage(reader: State, sockets: TableSocket[]): void {
  const table = useTable();
  const chosen = table.locals.length > 1 ? languagesAt(homeCode(table)) : {};
  const languages = Object.values(chosen);
  useReaderLanguage(chosen[tokenOf(sockets, reader.member)]);
  useEffect(() => {
    // Until it arrives, or if it cannot, they read the device's language.
    for (const language of languages) prepare(language).catch(() => {});
  }, [languages.join()]);
}

/** The menu's choice of language, for the device and for each person who shares it. */
export function Languages({ sockets }: { sockets: TableSocket[] }) {
  const { state, locals } = useTable();
  const [usual] = useLanguageChoice(false);
  const { code } = state.table;
  const people = locals.length > 1 ? locals : [];
  return (
    <>
      <DeviceLanguage label={t`Language`} />
      {people.map(({ id, name }) => (
        <LanguagePicker
          key={id}
          label={
            <Trans>
              <bdi>{name}</bdi> reads
            </Trans>
          }
          value={languagesAt(code)[tokenOf(sockets, id)] ?? usual}
          onChange={(language) => chooseLanguage(code, tokenOf(sockets, id), language)}
        />
      ))}
    </>
  );
}
