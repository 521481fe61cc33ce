import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { said } from "../../browser/messages";
import type { Viewpoint } from "../../browser/routes";
import type { Operation, ReplayPage, Step } from "../../generated/protocol";
import { fetchJson, type Refusal } from "../../net/api";

const RETRY_MS = 4000;
const TEMPORARY = ["offline", "too_fast", "busy", "not_saved"];

/** A table's match, or a record file. */
export type Source = { code: string; match: number; file?: undefined } | { file: File };

/** One step, ready to draw. */
export interface Frame {
  page: ReplayPage;
  viewpoint: Viewpoint;
  index: number;
  step: Step;
  view: Record<string, unknown>;
}

/** A name in a file that cannot be shown has a stand-in, which is in the reader's language. */
export const namesOf = (page: ReplayPage) =>
  page.players.map((name, seat) => said(name, page.player_wordings?.[seat]));

interface Loaded {
  page: ReplayPage;
  views: unknown[];
}

/** Copies only what lies on the path, so that a whole match of views takes little memory. */
function patched(node: unknown, path: string[], operation: Operation): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return operation.value;
  if (!Array.isArray(node)) {
    const name = key.replaceAll("~1", "/").replaceAll("~0", "~");
    const fields = node as Record<string, unknown>;
    return { ...fields, [name]: patched(fields[name], rest, operation) };
  }
  if (key === "-") return [...node, operation.value];
  if (operation.op === "remove" && !rest.length) return node.filter((_, at) => at !== Number(key));
  return node.map((item, at) => (at === Number(key) ? patched(item, rest, operation) : item));
}

async function load(source: Source, viewpoint: Viewpoint, number: number): Promise<Loaded> {
  const query = `replay?page=${number}${viewpoint === null ? "" : `&seat=${viewpoint}`}`;
  const page = await (source.file
    ? fetchJson<ReplayPage>(query, source.file)
    : fetchJson<ReplayPage>(`tables/${source.code}/matches/${source.match}/${query}`));
  let view: unknown = null;
  const views = page.steps.map(({ patch }) => {
    for (const operation of patch) view = patched(view, operation.path.split("/").slice(1), operation);
    return view;
  });
  return { page, views };
}

/** The wanted step. While its page is on the way, the last frame stays up and `waiting` is true. */
export function useSteps(source: Source, viewpoint: Viewpoint, wanted: number) {
  const cache = useRef<{ pages: Map<string, Loaded>; head?: ReplayPage; frame?: Frame }>({
    pages: new Map(),
  }).current;
  const [tries, retry] = useReducer<number, void>((count) => count + 1, 0);
  const [problem, setProblem] = useState<Refusal | null>(null);
  const { head } = cache;
  const index = head ? Math.max(0, Math.min(wanted, head.length - 1)) : 0;
  const size = head?.page_size ?? 1;
  const number = Math.floor(index / size);
  const key = `${viewpoint}.${number}`;
  const loaded = cache.pages.get(key);

  useEffect(() => {
    if (loaded) return setProblem(null);
    let timer = 0;
    let current = true;
    load(source, viewpoint, number).then(
      (arrived) => {
        cache.pages.set(key, arrived);
        cache.head = arrived.page;
        if (current) retry();
      },
      (refusal: Refusal) => {
        if (!current) return;
        setProblem(refusal);
        if (TEMPORARY.includes(refusal.code)) timer = setTimeout(retry, RETRY_MS);
      },
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [key, tries]);

  const step = loaded?.page.steps[index % size];
  if (loaded && step) {
    const view = loaded.views[index % size] as Frame["view"];
    cache.frame = { page: loaded.page, viewpoint, index, step, view };
  }
  return { frame: cache.frame, index, empty: head?.length === 0, waiting: !step, problem };
}
