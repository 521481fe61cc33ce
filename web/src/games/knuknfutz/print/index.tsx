import "./sample.css";
import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useKeptDraft } from "../../../browser/drafts";
import type { KitOptions } from "../../../generated/knuknfutz";
import type { KitProps } from "../../../print/game";
import { planPrint } from "../../../print/orders";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/fields";
import { CardFace } from "../cards/CardFace";
import type { Card } from "../cards/faces";
import { DeckEditor } from "../DeckEditor";
import { type Counts, decks, useStoredDeck } from "../decks";
import { DEFAULT_OPTIONS } from "../limits";

const SAMPLE: Card[] = [-5, 0, 3, 7, "steal", 12, 1, 10, "lose_turn"];

export function Kit({ children }: KitProps) {
  const [stored] = useStoredDeck();
  const [name, setName] = useKeptDraft("print.knuknfutz.deck", DEFAULT_OPTIONS.deck);
  const [editing, setEditing] = useState(false);
  const options: KitOptions = { deck: name === "own" ? (stored ?? {}) : name };
  const submit = (deck: Counts) => planPrint("knuknfutz", { options: { deck } }).then(() => setName("own"));
  const fields = (
    <>
      <Choice
        label={t`Deck`}
        value={name}
        choices={decks()}
        onChange={(name) => (name === "own" && !stored ? setEditing(true) : setName(name))}
      />
      {name === "own" && <Button onClick={() => setEditing(true)}>{t`Change the card counts`}</Button>}
      {editing && <DeckEditor start={stored ?? {}} submit={submit} onClose={() => setEditing(false)} />}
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
