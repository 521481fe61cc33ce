import { t } from "@lingui/core/macro";
import { useLayoutEffect } from "preact/hooks";
import { canSpeak, hush, speak, whisper } from "../../../browser/sound";
import { IconButton } from "../../../ui/Button";
import { readerLanguage, readTopic } from "./translations";

interface Props {
  topic: string;
  /** The language of the game. */
  from: string;
}

/** Reads a topic of the numbered list to somebody who cannot read yet. */
export function ReadAloud({ topic, from, number }: Props & { number: number }) {
  const reading = readTopic(topic, from);
  if (!canSpeak) return null;
  return (
    <IconButton
      icon="speak"
      label={t`Read topic ${number} aloud`}
      off={!reading}
      onClick={() => reading && speak(reading.text, reading.language)}
    />
  );
}

/** Reads a secret topic quietly, and stops as soon as it leaves the screen. */
export function Whisper({ topic, from }: Props) {
  const reading = readTopic(topic, from);
  useLayoutEffect(() => hush, [topic]);
  if (!canSpeak) return null;
  const read = () => {
    const warning = t({ message: "Hold the phone to your ear.", comment: "Spoken to a child." });
    if (reading) whisper({ text: warning, language: readerLanguage() }, reading);
  };
  return <IconButton icon="ear" label={t`Whisper my secret topic`} off={!reading} onClick={read} />;
}
