import { t } from "@lingui/core/macro";
import { Step } from "../../../ui/Steps";
import { Tiles } from "../Tiles";
import { exampleWord } from "./scenes";

export function HowToPlay() {
  return (
    <>
      <Step title={t`Invent a word`} art={<Tiles word={exampleWord()} />}>
        {t`You get a secret topic, such as “a sleepy dragon”, and nine tiles. Use as many as you like to make up a word that hints at it.`}
      </Step>
      <Step
        title={t`Keep it krazy`}
        art={
          <Tiles
            word={t({ message: "DRAGN", comment: "Tiles, A to Z: the word for a dragon, misspelled." })}
          />
        }
      >
        {t`No real words or names, and nothing that copies, shortens or translates your topic. The referee would stop this one.`}
      </Step>
      <Step
        title={t`Guess the others`}
        art={[2, 5, 3].map((number) => (
          <b key={number} class="number">
            {number}
          </b>
        ))}
      >
        {t`All the topics are laid out, with some decoys. Match each of the other words to one. No thinking aloud!`}
      </Step>
      <Step title={t`Say it, and score`} art={<b class="chip">+1 +1</b>}>
        {t`Each maker says their word aloud. A right guess gives a point to the guesser and a point to the maker. The most points wins.`}
      </Step>
      <Step title={t`Call a foul`} art={<b class="chip void">{t`Foul!`}</b>}>
        {t`Did a word get past the referee? Tap “Foul?” once it’s revealed. If most of the other people agree, it scores nothing for anybody. They can take that back until the next round.`}
      </Step>
    </>
  );
}
