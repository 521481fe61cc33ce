import "./crowd.css";
import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { language } from "../browser/messages";
import { useTable } from "../table/context";
import { Icon } from "../ui/Icon";
import { useGuess } from "./guessing";

const MOST_BARS = 3;

interface Props {
  /** The question, its round, and which of its parts. */
  name: string;
  round: number;
  part?: number;
  title: ComponentChildren;
  right: number[];
  label: (number: number) => ComponentChildren;
}

/** How the crowd answered: the likeliest answers, and always the right one and one's own. */
export function Split({ name, round, part = 0, title, right, label }: Props) {
  const tally = useTable().state.crowd?.tally;
  const own = useGuess(name, round)?.[part] ?? null;
  const counts = (tally?.round === round && tally.splits[name]?.[part]) || {};
  const countOf = (number: number) => counts[number] ?? 0;
  const chosen = Object.keys(counts).map(Number);
  const total = chosen.reduce((sum, number) => sum + countOf(number), 0);
  if (!total) return null;
  const byCount = (numbers: number[]) => [...numbers].sort((one, other) => countOf(other) - countOf(one));
  const wanted = [...byCount(right).slice(0, 1), ...(own === null ? [] : [own]), ...byCount(chosen)];
  const percent = new Intl.NumberFormat(language(), { style: "percent" });
  return (
    <section class="split">
      <h3>
        <Icon name="crowd" /> {title}
      </h3>
      <ul>
        {byCount([...new Set(wanted)].slice(0, MOST_BARS)).map((number) => (
          <li key={number} data-right={right.includes(number)} data-own={number === own}>
            <i style={{ width: `${(100 * countOf(number)) / total}%` }} />
            <b>{percent.format(countOf(number) / total)}</b>
            <span>{label(number)}</span>
            {number === own && (
              <small class="tag">
                {t({ message: "you", comment: "A tag on one’s own name in a list." })}
              </small>
            )}
            {right.includes(number) && (
              <Icon
                name="check"
                label={t({ message: "right", comment: "For screen readers: a right guess." })}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
