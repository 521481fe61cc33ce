import { useEffect, useRef, useState } from "preact/hooks";
import type { PadChange, PadReply, Sheet } from "../generated/protocol";
import { toast } from "../kit/messages";
import { saveFile } from "../kit/saving";
import { call, fetchOk, type Refusal } from "../net/api";
import { forget, type KeptPad, note } from "./kept";

/** The sheet, and what its keeper can do with it. */
export interface Keeper {
  sheet: Sheet;
  saving: boolean;
  /** Shows a refusal to the keeper, and tells only whether it worked. */
  change: (change: PadChange["change"]) => Promise<boolean>;
  /** Rejects with a Refusal. */
  ask: <Answer>(question: object) => Promise<Answer>;
  download: () => void;
}

const WATCHING_MS = 1000;
// Only another tab can change a keeper's sheet.
const KEEPING_MS = 10_000;

export const padLink = (code: string, ...rest: (string | number)[]) => ["#/pad", code, ...rest].join("/");

/** Keeps a sheet up to date. Without a token it is the scoreboard's. */
export function useSheet(code: string, token?: string) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const take = (fresh: Sheet) => {
    setSheet((shown) => (shown && shown.seq >= fresh.seq ? shown : fresh));
    setTrouble(null);
  };
  const refresh = () =>
    (token ? call<Sheet>(`pads/${code}/open`, { token }) : call<Sheet>(`pads/${code}`)).then(take);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const poll = async () => {
      const refusal: Refusal | undefined = await refresh().catch((refusal) => refusal);
      if (refusal) setTrouble(refusal);
      if (wanted && !isGone(refusal)) timer = setTimeout(poll, token && !refusal ? KEEPING_MS : WATCHING_MS);
    };
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, token]);
  return { sheet, trouble, take, refresh };
}

export const isGone = (refusal?: Refusal | null) =>
  ["no_table", "not_found", "bad_token", "table_damaged"].includes(refusal?.code ?? "");

export function useKeeper({ code, token, game }: KeptPad): [Keeper | null, Refusal | null] {
  const { sheet, trouble, take, refresh } = useSheet(code, token);
  const [saving, setSaving] = useState(false);
  const busy = useRef(false);
  useEffect(() => void (sheet && note(sheet)), [sheet]);
  if (!sheet) return [null, trouble];

  const change: Keeper["change"] = async (change) => {
    if (busy.current) return false;
    busy.current = true;
    setSaving(true);
    try {
      take(await call<Sheet>(`pads/${code}/change`, { token, seq: sheet.seq, change }));
      return true;
    } catch (error) {
      if ((error as Refusal).code === "stale_sheet") await refresh().catch(() => {});
      complain(error as Refusal);
      return false;
    } finally {
      busy.current = false;
      setSaving(false);
    }
  };
  const ask = async <Answer>(question: object) =>
    (await call<PadReply>(`pads/${code}/ask`, { token, question })).answer as Answer;
  const download = () =>
    fetchOk(`pads/${code}/export`, { token })
      .then(async (response) => saveFile(await response.blob(), `${game}-scores-${code}.csv`))
      .catch(complain);
  return [{ sheet, saving, change, ask, download }, trouble];
}

/** Tells whether the pad is gone. */
export async function erase({ code, token }: KeptPad): Promise<boolean> {
  const refusal = await call(`pads/${code}/erase`, { token }).then(
    () => null,
    (refusal: Refusal) => refusal,
  );
  const gone = !refusal || isGone(refusal);
  if (gone) forget(code);
  else complain(refusal);
  return gone;
}

const complain = (refusal: Refusal) => toast(refusal.message);
