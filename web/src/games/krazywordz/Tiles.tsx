export const tileClass = (letter: string) => ("AEIOU".includes(letter) ? "tile vowel" : "tile");

/** A word laid out in tiles. It shrinks to stay on one line, and is read out as a word, not as letters. */
export function Tiles({ word }: { word: string }) {
  const gaps = word.split(" ").length - 1;
  return (
    <span class="tiles" role="img" aria-label={word.toLowerCase()}>
      <span style={{ "--length": word.length - gaps * 0.6 }}>
        {[...word].map((letter, index) => (
          <span key={index} class={letter === " " ? "gap" : tileClass(letter)} style={{ "--index": index }}>
            {letter}
          </span>
        ))}
      </span>
    </span>
  );
}
