import { useVisits } from "../net/seats";
import { tableLink } from "../shell/route";

export function MyGames() {
  const [last] = useVisits();
  return last ? (
    <a class="button" href={tableLink(last.code)}>
      Back to table {last.code}
    </a>
  ) : null;
}
