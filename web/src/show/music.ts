import { audioTime, pluck, type Voice } from "../browser/sound";

/** Plays a game's tune in one of four arrangements. All notes are semitones from the tune's key. */

export type Tension = "calm" | "busy" | "urgent" | "suspense";

export interface Tune {
  beatsAMinute: number;
  /** In semitones from the A above middle C. */
  key: number;
  /** How late each off-beat is, as a part of its length. */
  swing: number;
  lead: OscillatorType;
  /** Each bar's chord, root first, and its eight quavers, where a dot is a rest. */
  bars: [number[], string][];
}

interface Arrangement {
  tempo: number;
  /** For each quaver of a bar: which of the chord's notes the bass plays, and where the others strike. */
  bass: string;
  chord: string;
  tick: string;
  melody: boolean;
}

const ARRANGEMENTS: Record<Tension, Arrangement> = {
  calm: { tempo: 0.9, bass: "0...2...", chord: "..x...x.", tick: "........", melody: true },
  busy: { tempo: 1, bass: "0.1.2.1.", chord: "..x...xx", tick: ".x.x.x.x", melody: true },
  urgent: { tempo: 1.3, bass: "00.00.02", chord: "x..x..x.", tick: "xxxxxxxx", melody: true },
  // A heartbeat, which leaves room for voices.
  suspense: { tempo: 0.85, bass: "00..00..", chord: "........", tick: "........", melody: false },
};

const BASS: Voice = { wave: "triangle", volume: 0.085, seconds: 0.35 };
const CHORD: Voice = { wave: "triangle", volume: 0.022, seconds: 0.2 };
const TICK: Voice = { wave: "square", volume: 0.006, seconds: 0.03 };
const QUAVERS = 8;
const AHEAD_SECONDS = 0.35;
const LOOK_MS = 120;

function playQuaver(tune: Tune, arrangement: Arrangement, count: number, at: number): void {
  const [bar, quaver] = [Math.floor(count / QUAVERS), count % QUAVERS];
  const [chord = [], melody = ""] = tune.bars[bar % tune.bars.length] ?? [];
  const sound = (note: number | undefined, voice: Voice) => {
    if (note !== undefined && !Number.isNaN(note)) pluck(tune.key + note, at, voice);
  };
  const root = chord[Number(arrangement.bass[quaver])];
  sound(root === undefined ? root : root - 24, BASS);
  if (arrangement.chord[quaver] === "x") for (const note of chord) sound(note - 12, CHORD);
  if (arrangement.tick[quaver] === "x") sound(36, TICK);
  // Of three times through, the second is an octave lower and the third has no melody, so that it does not nag.
  const verse = Math.floor(bar / tune.bars.length) % 3;
  if (arrangement.melody && verse < 2) {
    const volume = tune.lead === "sine" ? 0.06 : 0.045;
    sound(Number(melody.split(" ")[quaver]) - 12 * verse, { wave: tune.lead, volume, seconds: 0.45 });
  }
}

/** Plays until the returned function is called. The tension is asked for at each note. */
export function startMusic(tune: Tune, tension: () => Tension): () => void {
  let [count, next] = [0, 0];
  const timer = setInterval(() => {
    const now = audioTime();
    if (now === null || document.hidden) return;
    for (next = Math.max(next, now); next < now + AHEAD_SECONDS; count++) {
      const arrangement = ARRANGEMENTS[tension()];
      const length = 30 / (tune.beatsAMinute * arrangement.tempo);
      playQuaver(tune, arrangement, count, next + (count % 2) * tune.swing * length);
      next += length;
    }
  }, LOOK_MS);
  return () => clearInterval(timer);
}
