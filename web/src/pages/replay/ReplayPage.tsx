import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { FILE_LINK, go, markReplayOrigin, readCode, readViewpoint } from "../../browser/routes";
import { REQUEST_BYTES } from "../../limits";
import { findPlayed } from "../../table/played";
import { toast } from "../../ui/messages";
import { GameList } from "./GameList";
import { Replay } from "./Replay";

const megabytes = REQUEST_BYTES / 2 ** 20;

/** `#/replay` is this device's list, `#/replay/file` an opened record, and `#/replay/CODE/N` a table's game. */
export default function ReplayPage({ path }: { path: string[] }) {
  const [file, setFile] = useState<File | null>(null);
  const [first = "", number = "", seat, step] = path;
  const open = async (chosen: File) => {
    if (chosen.size > REQUEST_BYTES)
      return toast(t`That file is too large. A record can be up to ${megabytes} MB.`);
    // Each viewpoint sends it again, and by then the file may have changed or moved.
    const bytes = await chosen.arrayBuffer().catch(() => null);
    if (!bytes) return toast(t`That file can’t be read.`);
    setFile(new File([bytes], chosen.name));
    markReplayOrigin();
    go(FILE_LINK);
  };
  if (first === "file" && file) return <Replay source={{ file }} start={{ viewpoint: null, step: 0 }} />;
  if (!/^\d+$/.test(number)) return <GameList open={open} />;
  const [code, match] = [readCode(first), Number(number)];
  const start = {
    viewpoint: seat ? readViewpoint(seat) : (findPlayed(code, match)?.seat ?? null),
    step: (Number.parseInt(step ?? "", 10) || 1) - 1,
  };
  return <Replay key={path.join()} source={{ code, match }} start={start} />;
}
