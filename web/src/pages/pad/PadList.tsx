import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { language } from "../../browser/messages";
import { usePage } from "../../browser/page";
import { padLink } from "../../browser/routes";
import { erase } from "../../pad/editor";
import { progressOf, type StoredPad, useStoredPads } from "../../pad/stored";
import { ConfirmButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { PAD_GAMES } from "./games";

/** The pads that this device keeps, and the way to a new one. */
export function PadList() {
  usePage(t`Score pad`);
  const pads = useStoredPads();
  const list = pads.length > 0 && (
    <ul class="pad-list" aria-label={t`Your score pads`}>
      {pads.map((pad) => (
        <PadRow key={pad.code} pad={pad} />
      ))}
    </ul>
  );
  return (
    <main class="front pad-home" tabIndex={-1}>
      <h1 class="wordmark">
        <Trans comment="A logo. The second part is on a coloured tag.">
          score<span>pad</span>
        </Trans>
      </h1>
      <p>{t`You play with real cards, and this phone does the sums. A TV can show the scores.`}</p>
      <h2>{t`What are you playing?`}</h2>
      {PAD_GAMES.map(({ name, title, Logo, Art }) => (
        <a key={name} class="box" data-box={name} href={`#/pad/new/${name}`}>
          <span class="unseen">{t`New ${title} pad`}</span>
          <span class="box-art" aria-hidden="true">
            <Art />
          </span>
          <span class="box-words" aria-hidden="true">
            <Logo />
          </span>
        </a>
      ))}
      {list && <h2>{t`Or go back to one`}</h2>}
      {list}
      <p class="quiet small">
        {t`Is your pad on a lost or flat phone? Type its code on the front page, and tap the padlock.`}
      </p>
      <a class="button" href="#/">
        {t`Front page`}
      </a>
    </main>
  );
}

function PadRow({ pad }: { pad: StoredPad }) {
  const title = PAD_GAMES.find(({ name }) => name === pad.game)?.title ?? pad.game;
  const day =
    pad.made > 0 && new Date(pad.made).toLocaleDateString(language(), { day: "numeric", month: "short" });
  return (
    <li class="panel">
      <a href={padLink(pad.code)}>
        <b>{title}</b>
        <span translate={false}>{pad.players.join(", ")}</span>
        <span class="quiet small">
          {progressOf(pad)} · {day || <bdi>{pad.code}</bdi>}
        </span>
      </a>
      <ConfirmButton
        label={day ? t`Delete the ${title} pad of ${day}` : t`Delete the ${title} pad ${{ code: pad.code }}`}
        sure={t`Delete?`}
        onClick={() => erase(pad)}
      >
        <Icon name="close" />
      </ConfirmButton>
    </li>
  );
}
