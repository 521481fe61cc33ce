import { plural } from "@lingui/core/macro";
import "./notes.css";

const SHOWN = 3;

/** A list can have a note on every topic, and that must not bury the button below it. */
export function Notes({ notes }: { notes: string[] }) {
  const list = (some: string[]) => some.map((note) => <p key={note}>{note}</p>);
  return notes.length ? (
    <div class="print-notes">
      {list(notes.slice(0, SHOWN))}
      {notes.length > SHOWN && (
        <details>
          <summary>{plural({ notes: notes.length - SHOWN }, { one: "# more", other: "# more" })}</summary>
          {list(notes.slice(SHOWN))}
        </details>
      )}
    </div>
  ) : null;
}
