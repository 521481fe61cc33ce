import "./sample.css";
import { useState } from "preact/hooks";
import type { KitOptions } from "../../../generated/knuknfutz";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/fields";
import { planPrint } from "../../../print/orders";
import type { KitProps } from "../../../print/parts";
import { CardFace } from "../CardFace";
import type { Card } from "../cards";
import { type Counts, DECKS, DeckEditor, useKeptDeck } from "../DeckEditor";

const SAMPLE: Card[] = [-5, 0, 3, 7, "steal", 12, 1, 10, "lose_turn"];

export function Kit({ children }: KitProps) {
  const [kept] = useKeptDeck();
  const [name, setName] = useState("classic");
  const [editing, setEditing] = useState(false);
  const options: KitOptions = { deck: name === "own" ? (kept ?? {}) : name };
  const submit = (deck: Counts) => planPrint("knuknfutz", { options: { deck } }).then(() => setName("own"));
  const fields = (
    <>
      <Choice
        label="Deck"
        value={name}
        choices={DECKS}
        onChange={(name) => (name === "own" && !kept ? setEditing(true) : setName(name))}
      />
      {name === "own" && <Button onClick={() => setEditing(true)}>Change the card counts</Button>}
      {editing && <DeckEditor start={kept ?? {}} submit={submit} onClose={() => setEditing(false)} />}
    </>
  );
  return <>{children(options, fields)}</>;
}

export function Sample() {
  return (
    <>
      {[true, false].map((up) => (
        <div key={up}>
          <div class="sample-cards">
            {SAMPLE.map((card) => (
              <CardFace key={card} card={up ? card : "down"} />
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
