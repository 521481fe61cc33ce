import "./pad.css";
import "./sheet.css";
import { readCode } from "../shell/route";
import { Drawer } from "./Drawer";
import { PAD_GAMES } from "./game";
import { Keeping } from "./Keeping";
import { useKeptPads } from "./kept";
import { NewPad } from "./NewPad";
import { Scoreboard } from "./Scoreboard";

/** The routes are `new/GAME`, `CODE`, `CODE/round/N`, `CODE/deal` and `CODE/tv`. */
export default function PadPage({ path: [first = "", ...rest] }: { path: string[] }) {
  const code = readCode(first);
  const kept = useKeptPads().find((pad) => pad.code === code);
  const game = first === "new" && PAD_GAMES.find(({ name }) => name === rest[0]);
  if (game) return <NewPad key={game.name} game={game} />;
  if (!code || first === "new") return <Drawer />;
  if (kept && rest[0] !== "tv") return <Keeping key={code} pad={kept} path={rest} />;
  return <Scoreboard key={code} code={code} />;
}
