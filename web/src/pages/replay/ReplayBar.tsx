import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { readViewpoint, replayOrigin, type Viewpoint } from "../../browser/routes";
import { useStored } from "../../browser/storage";
import { gameNamed } from "../../games";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { TopTitle } from "../shared/TopTitle";
import { ShareForm } from "./ShareForm";
import { type Frame, namesOf, type Source } from "./steps";

interface Props {
  source: Source;
  frame: Frame;
  viewpoint: Viewpoint;
  setViewpoint: (viewpoint: Viewpoint) => void;
  pause: () => void;
}

export function ReplayBar({ source, frame, viewpoint, setViewpoint, pause }: Props) {
  const { Scores } = gameNamed(frame.page.game);
  const [open, setOpen] = useState(false);
  const [sound, setSound] = useStored("sound", true);
  const title = source.file ? t`About this record` : t`Share and save`;
  const openMenu = () => {
    pause();
    setOpen(true);
  };
  return (
    <header class="top-bar">
      <TopTitle game={frame.page.game}>{t`Replay`}</TopTitle>
      <label class="viewpoint">
        <Icon name="peek" />
        <select
          aria-label={t`Seen by`}
          value={String(viewpoint)}
          onChange={(event) => setViewpoint(readViewpoint(event.currentTarget.value))}
        >
          {frame.page.can_show_all && <option value="all">{t`Everything`}</option>}
          <option value="null">{t`Spectator`}</option>
          {namesOf(frame.page).map((name, seat) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <IconButton icon={source.file ? "menu" : "share"} label={title} onClick={openMenu} />
      <a class="plain" href={replayOrigin()} aria-label={t`Leave the replay`} title={t`Leave the replay`}>
        <Icon name="close" />
      </a>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {source.file ? (
            <p>
              <Trans>
                This is your file <bdi>{{ file: source.file.name }}</bdi>. The server keeps no copy, so it has
                no link.
              </Trans>
            </p>
          ) : (
            <ShareForm code={source.code} match={source.match} frame={frame} />
          )}
          <DeviceLanguage label={t`Language`} />
          <Toggle label={t`Sound and vibration`} value={sound} onChange={setSound} />
          {Scores && <Scores />}
        </Dialog>
      )}
    </header>
  );
}
