import "./app.css";
import { t } from "@lingui/core/macro";
import { useLanguage } from "./browser/language";
import { withText } from "./browser/messages";
import { useTheme } from "./browser/page";
import { isOnTv, isPadCode, isWatchCode, useRoute } from "./browser/routes";
import { HomePage } from "./pages/home/HomePage";
import { StatusPage } from "./pages/shared/StatusPage";
import { JoinPage } from "./pages/table/JoinPage";
import { TablePage } from "./pages/table/TablePage";
import { useInstalling } from "./push/useInstalling";
import { useVisits } from "./table/seats";
import { useLazy } from "./ui/lazy";
import { Messages, toast } from "./ui/messages";

export function App() {
  useTheme();
  useInstalling();
  useLanguage(isOnTv(useRoute()), () => toast(t`Can’t load that language. Check your Wi-Fi, and reload.`));
  return (
    <>
      <Page />
      <Messages />
    </>
  );
}

const LAZY_PAGES = new Map([
  ["host", () => withText(import("./pages/host/HostPage"))],
  ["print", () => withText(import("./pages/print/PrintPage"))],
  ["pad", () => withText(import("./pages/pad/PadPage"))],
  ["replay", () => withText(import("./pages/replay/ReplayPage"))],
  ["move", () => withText(import("./pages/table/ArrivalPage"))],
]);

function Page() {
  const { code, tv, path: typed } = useRoute();
  const path = isPadCode(code) ? ["pad", code, "tv"] : typed;
  const load = LAZY_PAGES.get(path[0] ?? "");
  const page = useLazy(load);
  const tokens = useVisits().find((visit) => visit.code === code)?.tokens;
  if (page === "failed")
    return <StatusPage message={t`Can’t load this page. Check your Wi-Fi, and reload.`} />;
  if (load) return page && <page.default path={path.slice(1)} />;
  if (!code) return <HomePage />;
  if (tv || isWatchCode(code)) return <TablePage key={`${code}/tv`} code={code} tokens={[]} />;
  return tokens ? <TablePage key={code} code={code} tokens={tokens} /> : <JoinPage key={code} code={code} />;
}
