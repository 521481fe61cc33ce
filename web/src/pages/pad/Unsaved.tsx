import { t } from "@lingui/core/macro";

export function Unsaved({ undo }: { undo: () => void }) {
  return (
    <p class="pad-unsaved">
      <span>{t`Not saved yet`}</span>
      <button type="button" class="plain" onClick={undo}>
        {t`Undo my changes`}
      </button>
    </p>
  );
}
