import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../browser/download";
import type { PadChange, PadReply, Sheet } from "../generated/protocol";
import { fetchJson, fetchOk, Refusal } from "../net/api";
import { toast } from "../ui/messages";
import { dropKey, forgetPad, type StoredPad, updateStoredPad } from "./stored";

/** The sheet, and what its keeper can do with it. */
export interface PadEditor {
  sheet: Sheet;
  saving: boolean;
  /** Why it is not yet known whether the last change was saved. */
  doubt: string | null;
  /** Goes on until the server has answered. Shows a refusal to the keeper, and tells only whether it worked. */
  change: (change: PadChange["change"]) => Promise<boolean>;
  /** Rejects with a Refusal. */
  ask: <Answer>(question: object) => Promise<Answer>;
  download: () => void;
}

const SCOREBOARD_POLL_MS = 1000;
// Only another tab can change a keeper's sheet.
const EDITOR_POLL_MS = 10_000;
const RESEND_MS = 1500;

/** Keeps a sheet up to date. Without a token it is the scoreboard's. */
export function useSheet(code: string, token?: string) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const take = (fresh: Sheet) => {
    setSheet((shown) => (shown && shown.seq >= fresh.seq ? shown : fresh));
    setTrouble(null);
  };
  const refresh = () =>
    (token ? fetchJson<Sheet>(`pads/${code}/open`, { token }) : fetchJson<Sheet>(`pads/${code}`)).then(take);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const poll = async () => {
      const refusal: Refusal | undefined = await refresh().catch((refusal) => refusal);
      if (refusal) setTrouble(refusal);
      if (wanted && !isGone(refusal))
        timer = setTimeout(poll, token && !refusal ? EDITOR_POLL_MS : SCOREBOARD_POLL_MS);
    };
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, token]);
  return { sheet, trouble, take, refresh };
}

/** Whether the component is still on the screen, for when a slow answer comes. */
export function usePresence() {
  const present = useRef(true);
  useEffect(
    () => () => {
      present.current = false;
    },
    [],
  );
  return present;
}

export const isGone = (refusal?: Refusal | null) =>
  ["no_table", "not_found", "bad_token", "table_damaged"].includes(refusal?.code ?? "");

export function usePadEditor({ code, token, game }: StoredPad): [PadEditor | null, Refusal | null] {
  const { sheet, trouble, take, refresh } = useSheet(code, token);
  const [saving, setSaving] = useState(false);
  const [doubt, setDoubt] = useState<string | null>(null);
  const busy = useRef(false);
  const present = usePresence();
  useEffect(() => void (sheet && updateStoredPad(sheet)), [sheet]);
  useEffect(() => {
    if (trouble?.code !== "bad_token") return;
    toast(t`Another device keeps this score pad now.`);
    dropKey(token);
  }, [trouble?.code]);
  if (!sheet) return [null, trouble];

  /** The server knows a repeat, so sending it again is also how to learn whether it was saved. */
  const send = async (body: PadChange): Promise<Sheet> => {
    for (let again = false; ; again = true) {
      try {
        return await fetchJson<Sheet>(`pads/${code}/change`, body);
      } catch (error) {
        const why = error instanceof Refusal ? error.code : "offline";
        if (why !== "offline" && why !== "not_saved" && !(again && why === "too_fast")) throw error;
        setDoubt(
          why === "not_saved"
            ? t`The server has trouble saving this. Trying again…`
            : t`No answer yet, so this may not be saved. Trying again…`,
        );
      }
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      if (!present.current) throw new Refusal("offline", t`Your last change to the pad may not be saved.`);
    }
  };
  const change: PadEditor["change"] = async (change) => {
    if (doubt) toast(t`Wait until the last change is saved.`);
    if (busy.current) return false;
    busy.current = true;
    setSaving(true);
    try {
      take(await send({ token, seq: sheet.seq, change }));
      return true;
    } catch (error) {
      if ((error as Refusal).code === "stale_sheet") await refresh().catch(() => {});
      showRefusal(error as Refusal);
      return false;
    } finally {
      busy.current = false;
      setSaving(false);
      setDoubt(null);
    }
  };
  const ask = async <Answer>(question: object) =>
    (await fetchJson<PadReply>(`pads/${code}/ask`, { token, question })).answer as Answer;
  const download = () =>
    fetchOk(`pads/${code}/export`, { token })
      .then(async (response) => saveFile(await response.blob(), `${game}-scores-${code}.csv`))
      .catch(showRefusal);
  return [{ sheet, saving, doubt, change, ask, download }, trouble];
}

/** Tells whether the pad is gone. */
export async function erase({ code, token }: StoredPad): Promise<boolean> {
  const refusal = await fetchJson(`pads/${code}/erase`, { token }).then(
    () => null,
    (refusal: Refusal) => refusal,
  );
  const gone = !refusal || isGone(refusal);
  if (gone) forgetPad(code);
  else showRefusal(refusal);
  return gone;
}

const showRefusal = (refusal: Refusal) => toast(refusal.message);
