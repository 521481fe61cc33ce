import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../browser/download";
import { useTable } from "../table/context";
import { Button, StepButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { drawResult } from "./picture";
import type { Result } from "./result";

export function SharePicture({ result }: { result: Result }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <StepButton onClick={() => setOpen(true)}>{t`Share a picture`}</StepButton>
      {open && (
        <Dialog title={t`Share a picture`} onClose={() => setOpen(false)}>
          <Picture result={result} />
        </Dialog>
      )}
    </>
  );
}

function Picture({ result }: { result: Result }) {
  const { state } = useTable();
  const [picture, setPicture] = useState<{ file: File; url: string } | null>(null);
  useEffect(() => {
    void drawResult(result, state).then((canvas) =>
      canvas.toBlob((png) => {
        const file = png && new File([png], `${state.table.game}.png`, { type: png.type });
        setPicture(file && { file, url: canvas.toDataURL() });
      }),
    );
  }, [JSON.stringify(result)]);
  if (!picture) return null;
  const { file, url } = picture;
  const files = [file];
  return (
    <>
      {/* An image, unlike a canvas, can be pressed and held to share it. */}
      <img class="result-picture" src={url} alt={result.headline} translate={false} />
      <div class="row">
        <Button primary onClick={() => saveFile(file, file.name)}>{t`Save picture`}</Button>
        {navigator.canShare?.({ files }) && (
          <Button onClick={() => navigator.share?.({ files }).catch(() => {})}>{t`Share`}</Button>
        )}
      </div>
    </>
  );
}
