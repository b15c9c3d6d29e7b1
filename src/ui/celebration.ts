import type { Scene } from '../core/scene.ts';
import type { Preferences } from '../play/preferences.ts';
import type { Session } from '../play/session.ts';
import { wait } from '../play/wait.ts';
import { playCue } from './services/cues.ts';

/** In card moves: how long a win's celebration has the table to itself. */
export const CELEBRATION = 13;

interface Stage {
  celebrate(scene: Scene): void;
  redraw(): void;
}

/** A win's sound and flying cards. Any move ends it. */
export class Celebration {
  private until?: AbortSignal;

  get running(): boolean {
    return this.until?.aborted === false;
  }

  async start(session: Session, preferences: Preferences, stage: Stage): Promise<void> {
    playCue('won', preferences.values);
    const duration = CELEBRATION * preferences.pace('card');
    if (!duration) return;
    this.until = session.positionSignal;
    stage.celebrate(session.scene);
    if (await wait(duration, this.until)) this.until = undefined;
    stage.redraw();
  }
}
