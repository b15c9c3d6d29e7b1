// A position to play on in a dialog, as lessons and puzzles have.
import { Log } from '../../../core/log.ts';
import type { SessionServices } from '../../../play/session.ts';
import type { Tip } from '../../../ui/tips.ts';
import { SolitaireSession } from '../play/session.ts';
import type { Position } from '../rules/position-code.ts';
import { newRecord } from '../rules/record.ts';
import { solitaire, startSolitaire } from '../rules/rules.ts';
import { SolitairePresenter } from './presenter.ts';

/** Its log starts at the position, so undo goes no further back. */
export function practiceSession(
  { deal, moves }: Position,
  services: SessionServices,
  played = '',
): SolitaireSession {
  const start = Log.start(solitaire, startSolitaire(deal).replay(moves).log.state);
  return new SolitaireSession({ ...newRecord(deal), moves: played }, services, start);
}

/** The game's own presenter, without a newcomer's tips or the outlook. */
export class PracticePresenter extends SolitairePresenter {
  override settingsChanged(): void {}

  protected override listTips(): Tip[] {
    return [];
  }
}
