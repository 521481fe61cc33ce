import "./shell.css";
import { Messages } from "../kit/messages";
import { useVisits } from "../net/seats";
import { AtTable } from "./AtTable";
import { Home } from "./Home";
import { Join } from "./Join";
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

function Page() {
  const { code, tv } = useRoute();
  const tokens = useVisits().find((visit) => visit.code === code)?.tokens;
  if (!code) return <Home />;
  if (tv) return <AtTable key={`${code}/tv`} code={code} tokens={[]} />;
  return tokens ? <AtTable key={code} code={code} tokens={tokens} /> : <Join key={code} code={code} />;
}
