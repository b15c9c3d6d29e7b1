import { Log } from '../../../core/log.ts';
import { blankRecord } from '../../../core/record.ts';
import type { Move, Refused } from '../../../core/rules.ts';
import type { SessionServices } from '../../../play/session.ts';
import { FAMILY, type Seat } from '../rules/record.ts';
import { family, isPlay, type FamilyState } from '../rules/rules.ts';
import { seatView } from '../rules/view.ts';
import { FamilySession } from './session.ts';

/** A moment of a hand at which the seat on turn is free to play. */
export interface TurnPosition {
  readonly deal: number;
  readonly seats: Seat[];
  readonly state: FamilyState;
}

/** One turn by itself, as its seat saw it. It has no draw, no end, and nobody else's move. */
export class TurnSession extends FamilySession {
  constructor({ deal, seats, state }: TurnPosition, services: SessionServices, played = '') {
    const { kingsFirst } = state.rules;
    const table = { seats, target: 0, kingsFirst, drawAtEnd: false };
    const rules = { ...state.rules, drawAtEnd: false };
    super(
      { ...blankRecord(deal), game: FAMILY, table, hands: [], moves: played },
      services,
      Log.start(family, { ...state, rules, turn: 0, drawn: true }),
    );
  }

  override get people(): number[] {
    return [this.log.seek(0).state.seat];
  }

  override play(move: string, seat?: number): Refused | undefined {
    return isPlay(move) ? super.play(move, seat) : { refused: 'oneTurn' };
  }

  /** Goes back to the start, which calls off whatever was waiting even if nothing has been played. */
  rewind(): void {
    this.moveTo(this.log.seek(0), this.log.canUndo ? 'undo' : 'state');
  }

  /** A way to go out from here, which is empty if there is none. */
  override hint(): Promise<Move[] | undefined> {
    return this.services.searcher.run(
      'goingOutBriefly',
      { view: seatView(this.log) },
      this.positionSignal,
    );
  }

  protected override proceed(): Promise<void> {
    return Promise.resolve();
  }
}
