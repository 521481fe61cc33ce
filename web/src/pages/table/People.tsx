import { t } from "@lingui/core/macro";
import { Character } from "../../table/Character";
import { isAway, useTable } from "../../table/context";
import { levelName } from "../../table/levels";
import { Player } from "../../table/Player";
import { Button, ConfirmButton, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { standInBy } from "./Notices";

/** Everybody at the table, with what this device may do about each. */
export function People() {
  const table = useTable();
  const { state, locals, host, head, ask } = table;
  const playing = state.view !== null && !state.finished;
  const listed = state.table.members.filter(
    (m) => !m.new_device && (playing ? m.seat !== null || !m.bot : !m.left),
  );
  return (
    <ul class="people">
      {listed.map((member) => {
        const { name } = member;
        const local = locals.includes(member);
        const remover = local ? member : member.regular ? head : host;
        const remove = () => ask({ type: "remove", member: member.id }, remover);
        const stander = playing && !member.bot && member.seat !== null && standInBy(table, member);
        const deputy =
          !playing && !host && !member.sits_out && member.id === state.pulse.host && standInBy(table, member);
        const heir =
          head &&
          !local &&
          !member.bot &&
          (state.table.settings.days || !isAway(state, member)) &&
          !(playing && member.seat === null);
        const standIn = (on: boolean) => stander && ask({ type: "stand_in", member: member.id, on }, stander);
        return (
          <li key={member.id}>
            {member.seat !== null && !state.view && <Character seat={member.seat} />}
            <span class="who">
              {member.seat === null ? <bdi>{member.name}</bdi> : <Player seat={member.seat} />}
              {member.id === state.pulse.host && <span class="tag">{t`host`}</span>}
              {local && (
                <span class="tag">
                  {locals.length > 1
                    ? t({ message: "here", comment: "A tag on a player who is at this device." })
                    : t({ message: "you", comment: "A tag on one’s own name in a list." })}
                </span>
              )}
              {member.bot && member.bot !== "normal" && <span class="tag">{levelName(member.bot)}</span>}
              {member.seat === null && (
                <span class="tag">{member.sits_out ? t`not playing` : t`next game`}</span>
              )}
            </span>
            {heir && (
              <ConfirmButton
                label={t`Make ${name} the host`}
                sure={t`Make host?`}
                onClick={() => ask({ type: "pass_host", member: member.id }, head)}
              >
                <Icon name="crown" />
              </ConfirmButton>
            )}
            {deputy && (
              <ConfirmButton
                label={t`Host in place of ${name}`}
                sure={t`Host for them?`}
                onClick={() => ask({ type: "stand_in", member: member.id }, deputy)}
              >
                <Icon name="away" />
              </ConfirmButton>
            )}
            {stander && member.stand_in && (
              <Button label={t`Stop the bot for ${name}`} onClick={() => standIn(false)}>
                <Icon name="bot" /> {t`Stop`}
              </Button>
            )}
            {stander && !member.stand_in && (
              <ConfirmButton
                label={t`Let a bot play for ${name}`}
                sure={t`Bot plays?`}
                onClick={() => standIn(true)}
              >
                <Icon name="bot" />
              </ConfirmButton>
            )}
            {remover && member.bot && !state.view && (
              <IconButton icon="close" label={t`Remove ${name}`} onClick={remove} />
            )}
            {remover && !member.bot && (
              <ConfirmButton
                label={local && locals.length === 1 ? t`Leave the table` : t`Remove ${name}`}
                sure={local ? t`Leave?` : t`Remove?`}
                onClick={remove}
              >
                <Icon name="close" />
              </ConfirmButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}
