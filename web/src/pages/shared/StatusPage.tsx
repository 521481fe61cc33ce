import { t } from "@lingui/core/macro";

interface Props {
  message?: string;
  waiting?: string;
  /** The way out: a link and its words. */
  back?: [string, string];
}

/** A page with nothing to show yet, or with only bad news. */
export function StatusPage({
  message,
  waiting = t`Finding your table…`,
  back = ["#/", t`Front page`],
}: Props) {
  return (
    <main class="front" tabIndex={-1}>
      <h1 class="wordmark" translate={false}>
        game<span>night</span>
      </h1>
      <p class={message ? "panel" : "quiet"} role="status">
        {message || waiting}
      </p>
      {message && (
        <a class="button primary" href={back[0]}>
          {back[1]}
        </a>
      )}
    </main>
  );
}
