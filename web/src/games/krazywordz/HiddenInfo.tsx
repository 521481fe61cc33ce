import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import type { Secrets } from "../../generated/krazywordz";
import { useTable } from "../../table/context";
import { Icon } from "../../ui/Icon";
import { Token } from "../../ui/Token";
import { Topic } from "./topics/Topic";

/** In a replay with everything shown, something that the table could not see. */
export function HiddenInfo({ children }: { children: ComponentChildren }) {
  return (
    <span class="backstage">
      <Icon name="lock" label={t`Hidden:`} /> {children}
    </span>
  );
}

/** Under a board: its topic, with its tiles or, once the topics are out, the guesses on its word. */
export function BoardSecrets({ hidden, maker }: { hidden: Secrets[]; maker: number }) {
  const { players } = useTable().state;
  const own = hidden[maker];
  if (!own) return null;
  if (own.number === null) {
    return (
      <HiddenInfo>
        <Topic topic={own.topic} />{" "}
        <b class="rack-letters" translate={false}>
          {own.rack}
        </b>
      </HiddenInfo>
    );
  }
  return (
    <HiddenInfo>
      <b>{t`Topic ${{ number: own.number }}`}</b>
      {hidden.map(({ guess }, seat) => {
        const number = guess?.[maker];
        return (
          number && (
            <span key={seat} class="hunch" data-right={number === own.number}>
              <Token
                seat={seat}
                label={t({
                  message: `${{ name: players[seat] ?? "" }} guessed`,
                  comment: "For screen readers, before a topic’s number.",
                })}
              />
              {number}
            </span>
          )
        );
      })}
    </HiddenInfo>
  );
}
