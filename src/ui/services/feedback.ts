import type { Settings } from '../../storage/settings.ts';
import type { Cue } from './cues.ts';

/** Sound and vibration start switched off, so their code loads only for those who want them. */
export function playCue(cue: Cue, settings: Settings): void {
  if (settings.sound || settings.vibration)
    import('./cues.ts').then(({ perform }) => perform(cue, settings), console.warn);
}
