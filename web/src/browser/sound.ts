import { useEffect, useState } from "preact/hooks";
import { readStored } from "./storage";

/** Every sound is a few synthesised notes, as semitones from the A above middle C, and a vibration. */
const SOUNDS = {
  tap: { notes: [7], step: 0.04, buzz: [] },
  card: { notes: [-14, -9], step: 0.035, buzz: [] },
  turn: { notes: [3, 10], step: 0.12, buzz: [60, 50, 60] },
  right: { notes: [3, 7, 10, 15], step: 0.08, buzz: [80] },
  wrong: { notes: [-7, -8, -9, -14], step: 0.2, buzz: [300] },
  swoosh: { notes: [15, 12, 8, 5, 0], step: 0.04, buzz: [] },
  call: { notes: [10, 10, 15], step: 0.14, buzz: [90, 40, 90, 40, 200] },
  count: { notes: [-2, 0, 2, 3], step: 0.06, buzz: [] },
  thud: { notes: [-14, -20, -26, -33], step: 0.16, buzz: [400] },
  title: { notes: [-2, 3, 7, 10], step: 0.1, buzz: [] },
  win: { notes: [3, 7, 10, 15, 10, 15], step: 0.14, buzz: [100, 60, 100, 60, 300] },
};

export type Sound = keyof typeof SOUNDS;

// Browsers allow neither sound nor vibration until the page has been touched.
let audio: AudioContext | undefined;
addEventListener("click", () => {
  if (!soundIsOn() || !("AudioContext" in window)) return;
  // Starting the audio system is slow, so it waits until the tap has been answered.
  if (audio) void audio.resume();
  else setTimeout(startAudio, 200);
});

function startAudio(): void {
  audio ??= new AudioContext();
}

export const soundIsOn = () => readStored("sound", true);

/** Whether the browser is still waiting for a tap before it allows sound. */
export function useSoundLocked(): boolean {
  const [tapped, setTapped] = useState(audio !== undefined);
  useEffect(() => {
    const note = () => setTapped(true);
    addEventListener("click", note, { once: true });
    return () => removeEventListener("click", note);
  }, []);
  return !tapped && !audio && soundIsOn();
}

/** The audio clock, in seconds. Null while nothing can be heard. */
export const audioTime = () => (audio?.state === "running" && soundIsOn() ? audio.currentTime : null);

export interface Voice {
  wave: OscillatorType;
  volume: number;
  seconds: number;
}

/** Plucks a note at a time on the audio clock. */
export function pluck(note: number, start: number, { wave, volume, seconds }: Voice): void {
  if (!audio) return;
  const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function vibrate(sound: Sound): void {
  const { buzz } = SOUNDS[sound];
  if (audio && soundIsOn() && buzz.length) navigator.vibrate?.(buzz);
}

export function play(sound: Sound): void {
  vibrate(sound);
  const { notes, step } = SOUNDS[sound];
  const now = audioTime();
  if (now === null) return;
  for (const [index, note] of notes.entries())
    pluck(note, now + index * step, { wave: "triangle", volume: 0.18, seconds: step * 2.5 });
}

export const canSpeak = "speechSynthesis" in window;

// An iPhone speaks unprompted only once it has spoken in answer to a tap, so the first tap says nothing.
// A tap that is on no control gives no click there, and a touch that ends a scroll unlocks nothing.
function unlockSpeech({ type, isTrusted }: Event): void {
  if (!canSpeak || !isTrusted || !navigator.maxTouchPoints) return;
  removeEventListener("touchend", unlockSpeech, true);
  if (type === "click") removeEventListener("click", unlockSpeech, true);
  say({ text: "", language: "" }, 0);
}
addEventListener("touchend", unlockSpeech, true);
addEventListener("click", unlockSpeech, true);

interface Speech {
  text: string;
  language: string;
}

const WHISPER_VOLUME = 0.2;

function say({ text, language }: Speech, volume = 1): void {
  // Capitals would be spelled out letter by letter.
  const utterance = new SpeechSynthesisUtterance(text.toLowerCase());
  speechSynthesis.speak(Object.assign(utterance, { lang: language, rate: 0.85, volume }));
}

export function hush(): void {
  if (canSpeak) speechSynthesis.cancel();
}

export function speak(text: string, language: string): void {
  hush();
  if (canSpeak) say({ text, language });
}

/** The warning is said aloud, which gives the listener time to lift the phone. */
export function whisper(warning: Speech, secret: Speech): void {
  hush();
  say(warning);
  say(secret, WHISPER_VOLUME);
}
