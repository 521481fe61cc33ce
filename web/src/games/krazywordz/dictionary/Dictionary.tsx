import "./dictionary.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { saveFile } from "../../../browser/download";
import { language } from "../../../browser/messages";
import type { DictionaryOptions } from "../../../generated/krazywordz";
import type { PrintOrder } from "../../../generated/protocol";
import { Notes } from "../../../print/Notes";
import { planPrint, savePdf } from "../../../print/orders";
import { PaperChoices, usePaper } from "../../../print/Paper";
import { useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/messages";
import { useGallery } from "../gallery";
import { BLANK } from "../limits";
import { topicText } from "../topics/translations";
import { useView } from "../view";
import { drawDictionary } from "./picture";

const GAME = "krazywordz";
const FILE = "krazy-wordz-dictionary";

const MOST_CHARACTERS = 200;

/** A record from a file may hold text of any length. */
function clipped(text: string): string {
  const characters = [...text];
  return characters.length > MOST_CHARACTERS ? `${characters.slice(0, MOST_CHARACTERS - 1).join("")}…` : text;
}

function useDictionary(): DictionaryOptions {
  const { players } = useTable().state;
  const from = useView().language;
  const joined = (word: string) => word.replaceAll(" ", "");
  const words = useGallery()
    .filter(({ word }) => word !== BLANK)
    .map(({ word, topic, maker, say, favourite, foul }) => ({
      word,
      topic: clipped(topicText(topic, from)),
      maker,
      say,
      favourite,
      foul,
    }))
    .sort((one, other) => joined(one.word).localeCompare(joined(other.word), "en"));
  return { players: players.map(clipped), words };
}

export function Dictionary() {
  const dictionary = useDictionary();
  const [paper] = usePaper();
  const [picture, setPicture] = useState<{ canvas: HTMLCanvasElement; url: string } | null>(null);
  const [notes, setNotes] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    // An image, unlike a canvas, can be pressed and held to share it.
    void drawDictionary(dictionary).then((canvas) => setPicture({ canvas, url: canvas.toDataURL() }));
  }, [JSON.stringify(dictionary), language()]);

  const savePicture = () =>
    picture?.canvas.toBlob((png) =>
      png ? saveFile(png, `${FILE}.png`) : toast(t`The picture could not be made.`),
    );
  const print = async () => {
    const order: PrintOrder = {
      ...paper,
      document: "dictionary",
      unprintable: "mark",
      options: { ...dictionary },
    };
    setBusy(true);
    try {
      const plan = await planPrint(GAME, order);
      await savePdf(GAME, order, `${FILE}.pdf`);
      setNotes(plan.notes);
    } catch (refusal) {
      toast((refusal as Error).message);
    }
    setBusy(false);
  };
  const spoken = dictionary.words.map(({ word, topic, maker, favourite, foul }) => {
    const name = dictionary.players[maker] ?? "";
    if (foul) return t`${word}: ${topic}, by ${name}, a foul.`;
    return favourite
      ? t`${word}: ${topic}, by ${name}, the crowd favourite.`
      : t`${word}: ${topic}, by ${name}.`;
  });
  return (
    <>
      <div class="row">
        <Button primary off={!picture} onClick={savePicture}>
          {t`Save picture`}
        </Button>
        <Button off={busy} onClick={print}>
          {t`Save PDF`}
        </Button>
      </div>
      {notes.length > 0 && (
        <div role="alert">
          <p>{t`The PDF has marks for some characters. The picture has them all.`}</p>
          <Notes notes={notes} />
        </div>
      )}
      {picture && (
        <img class="dictionary-picture" src={picture.url} alt={spoken.join(" ")} translate={false} />
      )}
      <h3>{t`For the PDF`}</h3>
      <PaperChoices />
    </>
  );
}
