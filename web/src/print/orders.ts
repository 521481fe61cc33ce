import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../browser/download";
import { language } from "../browser/messages";
import type { PrintOrder, PrintPlan } from "../generated/protocol";
import { fetchJson, fetchOk, type Refusal } from "../net/api";
import { toast } from "../ui/messages";

const DEBOUNCE_MS = 200;

export const planPrint = (game: string, order: PrintOrder) =>
  fetchJson<PrintPlan>(`games/${game}/print-plan`, { ...order, language: language() });

/** Chrome holds back any PDF from a page without https, such as one on the home network, and tells the page nothing. */
export const whereItWent = () =>
  isSecureContext
    ? t`Look for the PDF in your downloads.`
    : t`If your browser blocks the PDF as insecure, choose Keep in its warning or its list of downloads.`;

export async function savePdf(game: string, order: PrintOrder, name: string): Promise<void> {
  saveFile(await (await fetchOk(`games/${game}/print`, { ...order, language: language() })).blob(), name);
  toast(whereItWent());
}

/** What the order would print. The last answer stays until the next is in, so the page does not jump. */
export function usePlan(game: string, order: PrintOrder): { plan?: PrintPlan; refusal?: Refusal } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      planPrint(game, order).then(
        (plan) => wanted && setAnswer({ plan }),
        (refusal) => wanted && setAnswer({ refusal }),
      );
    const timer = setTimeout(ask, DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, JSON.stringify(order), language()]);
  return answer;
}
