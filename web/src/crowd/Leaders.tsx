import "./crowd.css";
import { t } from "@lingui/core/macro";
import { useTable } from "../table/context";
import { Icon } from "../ui/Icon";

const SHOWN = 3;

/** For the finale: the best of the crowd. */
export function Leaders() {
  const leaders = useTable().state.crowd?.tally.leaders.slice(0, SHOWN) ?? [];
  if (!leaders.length) return null;
  return (
    <section class="leaders">
      <h3>{t`Best of the crowd`}</h3>
      <p>
        {leaders.map(({ place, name, points }, index) => (
          <span key={index} data-first={place === 1}>
            {place === 1 && <Icon name="crown" />} {name === null ? t`A mystery guest` : <bdi>{name}</bdi>}{" "}
            <b>{points}</b>
          </span>
        ))}
      </p>
    </section>
  );
}
