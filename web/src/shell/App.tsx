import "./shell.css";
import { useLazy } from "../kit/lazy";
import { Messages } from "../kit/messages";
import { useVisits } from "../net/seats";
import { isPadCode } from "../pad/links";
import { AtTable } from "./AtTable";
import { Home } from "./Home";
import { Dead, Join } from "./Join";
import { useTheme } from "./page";
import { useRoute } from "./route";

export function App() {
  useTheme();
  return (
    <>
      <Page />
      <Messages />
    </>
  );
}

const SIDE_PAGES = new Map([
  ["print", () => import("../print/PrintPage")],
  ["pad", () => import("../pad/PadPage")],
  ["replay", () => import("../replay/ReplayPage")],
]);

function Page() {
  const { code, tv, path: typed } = useRoute();
  const path = isPadCode(code) ? ["pad", code, "tv"] : typed;
  const load = SIDE_PAGES.get(path[0] ?? "");
  const side = useLazy(load);
  const tokens = useVisits().find((visit) => visit.code === code)?.tokens;
  if (side === "failed") return <Dead message="Can’t load this page. Check your Wi-Fi, and reload." />;
  if (load) return side && <side.default path={path.slice(1)} />;
  if (!code) return <Home />;
  if (tv) return <AtTable key={`${code}/tv`} code={code} tokens={[]} />;
  return tokens ? <AtTable key={code} code={code} tokens={tokens} /> : <Join key={code} code={code} />;
}
