// Not for reading: these are classes.
export const tileClass = (letter: string) => ("AEIOU".includes(letter) ? "tile vowel" : "tile");

/** A word laid out in tiles. It shrinks to stay on one line, and is read out as a word, not as letters. */
export function Tiles({ word }: { word: string }) {
  const gaps = word.split(" ").length - 1;
  return (
    <span class="tiles" role="img" aria-label={word.toLowerCase()} translate={false}>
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

/** A sentence of the server's. What it spells in capitals is tiles, which a translator must leave alone. */
export function WithTiles({ text }: { text: string }) {
  const parts = text.split(/\b((?:[A-Z]+ )*[A-Z]{2,}(?: [A-Z]+)*|[A-Z](?: [A-Z])+)\b/);
  return <>{parts.map((part, index) => (index % 2 ? <bdi key={index}>{part}</bdi> : part))}</>;
}
