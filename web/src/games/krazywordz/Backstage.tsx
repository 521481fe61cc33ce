import type { ComponentChildren } from "preact";
import type { Secrets } from "../../generated/krazywordz";
import { Icon } from "../../kit/Icon";
import { Token } from "../../kit/Token";
import { useTable } from "../../table/context";

/** In a replay with everything shown, something that the table could not see. */
export function Backstage({ children }: { children: ComponentChildren }) {
  return (
    <span class="backstage">
      <Icon name="lock" label="Hidden:" /> {children}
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
      <Backstage>
        {own.topic} <b class="rack-letters">{own.rack}</b>
      </Backstage>
    );
  }
  return (
    <Backstage>
      <b>Topic {own.number}</b>
      {hidden.map(({ guess }, seat) => {
        const number = guess?.[maker];
        return (
          number && (
            <span key={seat} class="hunch" data-right={number === own.number}>
              <Token seat={seat} label={`${players[seat]} guessed`} />
              {number}
            </span>
          )
        );
      })}
    </Backstage>
  );
}
