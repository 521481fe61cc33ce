import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { usePage, useRestoreFocus } from "../../browser/page";
import { gameNamed } from "../../games";
import type { Refusal } from "../../net/api";
import { isGone } from "../../pad/editor";
import { TopTitle } from "../shared/TopTitle";

interface Props {
  game: string;
  subtitle: string;
  /** Where the back arrow leads. */
  back?: string;
  tv?: boolean;
  tools?: ComponentChildren;
  trouble?: Refusal | null;
  doubt?: string | null;
  children: ComponentChildren;
}

export function PadLayout({ game, subtitle, back, tv, tools, trouble, doubt, children }: Props) {
  const { title } = gameNamed(game);
  usePage(t`${title} score pad`, game, tv);
  useRestoreFocus();
  const notice = doubt ?? (trouble && t`Can’t reach the game. Trying again…`);
  return (
    <>
      <header class="top-bar pad-bar">
        {back && (
          <a class="plain" href={back}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M15 4l-8 8 8 8" />
            </svg>
            <span class="unseen">{t`Back`}</span>
          </a>
        )}
        <TopTitle game={game}>{subtitle}</TopTitle>
        {tools}
      </header>
      <div role="status">{notice && <p class="notice">{notice}</p>}</div>
      <main class="room" tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

/** Stands in for a pad that is on its way, or gone. */
export function NoSheet({ trouble, failed }: { trouble?: Refusal | null; failed?: boolean }) {
  usePage(t`Score pad`);
  const problem = failed ? t`Can’t load this page. Check your Wi-Fi, and reload.` : trouble?.message;
  return (
    <main class="front" tabIndex={-1}>
      <h1>{t`Score pad`}</h1>
      <p class={problem ? "panel" : "quiet"} role="status">
        {problem ?? t`Sharpening the pencil…`}
      </p>
      {isGone(trouble) && (
        <div class="row">
          <a class="button primary" href="#/">
            {t`Try another code`}
          </a>
          <a class="button" href="#/pad">
            {t`Your score pads`}
          </a>
        </div>
      )}
    </main>
  );
}
