import "./review.css";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "preact/hooks";
import { language, said } from "../../../browser/messages";
import type { Review as Findings, Mistake } from "../../../generated/knuknfutz";
import type { MemberInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { faceName } from "../cards/faces";
import { Grid } from "../cards/Grid";

const WIDTH = 320;
const HEIGHT = 130;
const LEFT = 34;
const MARGIN = 10;

const percent = (chance: number) => chance.toLocaleString(language(), { style: "percent" });

/** After the game, a button for each player at this device that opens the coach's review. */
export function Reviews() {
  const { locals } = useTable();
  const [open, setOpen] = useState<MemberInfo | null>(null);
  const players = locals.filter((member) => member.seat !== null);
  if (!players.length) return null;
  return (
    <div class="row">
      {players.map((member) => (
        <Button key={member.id} onClick={() => setOpen(member)}>
          <span>
            {players.length > 1 ? (
              <Trans>
                Review <bdi>{{ name: member.name }}</bdi>’s game
              </Trans>
            ) : (
              t`Review my game`
            )}
          </span>
        </Button>
      ))}
      {open && (
        <Dialog title={t`Strategy or luck?`} onClose={() => setOpen(null)}>
          <Review member={open} />
        </Dialog>
      )}
    </div>
  );
}

function Review({ member }: { member: MemberInfo }) {
  const { request } = useTable();
  const [done, setDone] = useState(0);
  const [findings, setFindings] = useState<Findings | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    request({ type: "review" }, member, setDone).then(
      (reply) => reply.type === "review" && setFindings(reply.review as unknown as Findings),
      (refusal: Error) => setProblem(refusal.message),
    );
  }, [member.id]);

  if (!findings) {
    return (
      <>
        <p role="status">{problem || t`The coach is going through your game…`}</p>
        {!problem && <progress aria-label={t`The review`} value={done} />}
      </>
    );
  }
  const { chances, mistakes, decisions, luck, own_moves, bot_moves } = findings;
  const start = chances[0] ?? 0;
  const [share, even] = [percent(start + decisions), percent(start)];
  const praise = own_moves ? t`No costly decisions. Well played!` : t`You made no moves of your own`;
  return (
    <>
      <h3>{t`Your chance of winning`}</h3>
      <Chart findings={findings} />
      {own_moves > 0 && (
        <p role="status">
          {start + decisions < 0.01 ? (
            <Trans>
              Against players as good as the coach, choices like yours would win <b>under 1%</b> of games,
              where an even share is {even}.
            </Trans>
          ) : (
            <Trans>
              Against players as good as the coach, choices like yours would win <b>about {share}</b> of
              games, where an even share is {even}.
            </Trans>
          )}{" "}
          {luck > 0 ? (
            <Trans>
              This time luck was <b>with you</b>: that is the cards, and how the others played.
            </Trans>
          ) : (
            <Trans>
              This time luck was <b>against you</b>: that is the cards, and how the others played.
            </Trans>
          )}
        </p>
      )}
      <h3>{mistakes.length ? t`Your costliest decisions` : praise}</h3>
      {mistakes.map((mistake, index) => (
        <Lesson key={index} mistake={mistake} number={index + 1} />
      ))}
      <p class="quiet small">
        {t`These are the coach’s estimates, from what you could know at the time.`}{" "}
        {bot_moves > 0 &&
          plural(
            { moves: bot_moves },
            {
              one: "A bot made # move for you, and the coach judges only your own.",
              other: "A bot made # moves for you, and the coach judges only your own.",
            },
          )}
      </p>
    </>
  );
}

function Chart({ findings: { chances, round_starts, mistakes } }: { findings: Findings }) {
  const x = (at: number) => LEFT + (at / Math.max(chances.length - 1, 1)) * (WIDTH - LEFT - MARGIN);
  const y = (chance: number) => MARGIN + (1 - chance) * (HEIGHT - MARGIN - 20);
  const line = chances.map((chance, at) => `${at ? "L" : "M"}${x(at)} ${y(chance)}`).join("");
  const every = Math.ceil(round_starts.length / 8);
  const label = t`Lowest ${{ lowest: percent(Math.min(...chances)) }}, highest ${{ highest: percent(Math.max(...chances)) }}.`;
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path class="rule" d={`M${LEFT} ${y(chance)}H${WIDTH - MARGIN}`} />
          <text x={LEFT - 4} y={y(chance) + 4} text-anchor="end">
            {percent(chance)}
          </text>
        </g>
      ))}
      {round_starts.map(
        (at, round) =>
          round % every === 0 && (
            <g key={round}>
              <path class="rule" d={`M${x(at)} ${y(1)}V${HEIGHT - 6}`} />
              <text x={x(at) + 3} y={HEIGHT - 6}>
                {t({
                  message: `R${{ round: round + 1 }}`,
                  comment: "A narrow column’s heading. R is for round.",
                })}
              </text>
            </g>
          ),
      )}
      <path class="area" d={`${line}V${y(0)}H${LEFT}z`} />
      <path class="curve" d={line} />
      {mistakes.map(({ at }, index) => (
        <g key={index} class="mark" transform={`translate(${x(at)} ${y(chances[at] ?? 0)})`}>
          <circle r="8" />
          <text y="4">{index + 1}</text>
        </g>
      ))}
    </svg>
  );
}

function Lesson({ mistake, number }: { mistake: Mistake; number: number }) {
  const { round, grid, held, discard, played_slots, better_slots, chance, cost } = mistake;
  const played = said(mistake.played, mistake.played_wording);
  const better = said(mistake.better, mistake.better_wording);
  const card = faceName(held ?? discard);
  let moment = t`Round ${round}`;
  if (held !== null) moment = t`Round ${round}, holding ${card}`;
  else if (discard !== null) moment = t`Round ${round}, with the ${card} on the pile`;
  return (
    <section class="lesson">
      <Grid
        faces={grid}
        chosen={better_slots}
        struck={played_slots.filter((slot) => !better_slots.includes(slot))}
      />
      <div>
        <h4>
          {number}. {moment}
        </h4>
        <p>{t`You chose: ${played}.`}</p>
        <p>
          <Trans>
            <b>Better:</b> {better}.
          </Trans>
        </p>
        <p class="bad">
          {t`It cut your chance of winning from ${{ before: percent(chance) }} to ${{ after: percent(chance - cost) }}.`}
        </p>
      </div>
    </section>
  );
}
