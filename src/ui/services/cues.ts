import type { Settings } from '../../storage/settings.ts';

type Cue = 'move' | 'home' | 'turn' | 'refused' | 'won';

/** Notes in hertz, played one after another, and a vibration pattern in milliseconds. */
const CUES: Record<Cue, { notes: number[]; seconds: number; buzz: number[] }> = {
  move: { notes: [240], seconds: 0.06, buzz: [8] },
  home: { notes: [660], seconds: 0.18, buzz: [14] },
  turn: { notes: [587, 880], seconds: 0.2, buzz: [60, 60, 60] },
  refused: { notes: [170, 140], seconds: 0.1, buzz: [20, 50, 20] },
  won: { notes: [523, 659, 784, 1047], seconds: 0.5, buzz: [30, 60, 30, 60, 90] },
};
const VOLUME = 0.09;
const NOTE_SPACING = 0.11;
/** A sound that would start later than this is dropped. */
const LATEST_MS = 300;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;
let sounding = 0;

function playNote(context: AudioContext, frequency: number, start: number, seconds: number): void {
  const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + seconds);
  tone.connect(level).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
  sounding++;
  // A running context keeps the audio hardware awake.
  tone.onended = () => --sounding || void context.suspend();
}

export function playCue(cue: Cue, { sound, vibration }: Settings): void {
  const { notes, seconds, buzz } = CUES[cue];
  if (vibration && 'vibrate' in navigator) navigator.vibrate(buzz);
  if (!sound) return;
  const context = (audio ??= new AudioContext());
  const asked = performance.now();
  void context.resume().then(() => {
    // Until the first tap a browser holds every sound back, and would then play them all at once.
    if (performance.now() - asked > LATEST_MS) return;
    for (const [index, note] of notes.entries())
      playNote(context, note, context.currentTime + index * NOTE_SPACING, seconds);
  });
}
