import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { saveFile } from "../../browser/download";
import { momentLink, replayLink } from "../../browser/routes";
import { useAddress } from "../../net/about";
import { fetchOk, type Refusal } from "../../net/api";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { toast } from "../../ui/messages";
import type { Frame } from "./steps";

/** A table's match as a link, and as a file. */
export function ShareForm({ code, match, frame }: { code: string; match: number; frame: Frame }) {
  const [here, setHere] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const start = useAddress().full + replayLink(code, match);
  // The clipboard API is missing over plain http.
  const copy = () => {
    box.current?.select();
    toast(document.execCommand("copy") ? t`Link copied.` : t`The link is selected, ready to copy.`);
  };
  const save = () =>
    fetchOk(`tables/${code}/matches/${match}/record`)
      .then(async (response) => saveFile(await response.blob(), `gamenight-${code}-${match}.json`))
      .catch((refusal: Refusal) => toast(refusal.message));
  return (
    <>
      <Choice
        label={t`The link opens at`}
        value={here}
        choices={[
          [false, t`The start`],
          [true, t`This step`],
        ]}
        onChange={setHere}
      />
      <div class="entry">
        <input
          ref={box}
          class="text-box"
          aria-label={t`Link`}
          readOnly
          value={here ? momentLink(start, frame.viewpoint, frame.index) : start}
        />
        <Button primary onClick={copy}>
          {t`Copy link`}
        </Button>
      </div>
      <p class="quiet small">
        {t`It holds the table’s code, and works until the table is deleted. A saved record is yours to keep.`}
      </p>
      <Button onClick={save}>{t`Save the record`}</Button>
    </>
  );
}
