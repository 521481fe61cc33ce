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

export function play(sound: Sound): void {
  if (!audio || !soundIsOn()) return;
  const { notes, step, buzz } = SOUNDS[sound];
  if (buzz.length) navigator.vibrate?.(buzz);
  if (audio.state !== "running") return;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + step * 2.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + step * 2.5);
  }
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
