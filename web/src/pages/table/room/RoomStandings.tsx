import { plural, t } from "@lingui/core/macro";
import { language } from "../../../browser/messages";
import type { RoomInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Icon } from "../../../ui/Icon";

const ON_A_TV = 30;

/** The evening so far, by person, whichever tables they sat at. */
export function RoomStandings({ room: { standings } }: { room: RoomInfo }) {
  const { state, locals, tv } = useTable();
  if (!standings.length) return null;
  const shown = tv ? standings.slice(0, ON_A_TV) : standings;
  const more = standings.length - shown.length;
  const { code } = state.table;
  return (
    <section class="panel room-standings">
      <h2>{t`Standings`}</h2>
      <ol>
        {shown.map(({ place, name, wins, points }) => (
          <li key={name} data-leads={place === 1} data-own={locals.some((member) => member.name === name)}>
            <small>{place}</small>
            <bdi>{name}</bdi>
            {wins > 0 && (
              <span>
                <Icon name="crown" label={t`Wins`} />
                {wins}
              </span>
            )}
            <b>{points}</b>
          </li>
        ))}
      </ol>
      <p class="quiet small">
        {more > 0 && `${plural(more, { one: "And # more.", other: "And # more." })} `}
        {t`Wins count first, then a point for each player you finished ahead of.`}
      </p>
      {!tv && (
        <a
          class="button"
          href={`api/tables/${code}/standings.csv?language=${language()}`}
          download={`gamenight-${code}.csv`}
        >
          {t`Save as CSV`}
        </a>
      )}
    </section>
  );
}
