import { itemAt } from '../../../../core/arrays.ts';
import type { Change, SessionServices } from '../../../../play/session.ts';
import type { Message } from '../../../../ui/message.ts';
import { NO_HINT, type Hint, type PresenterServices } from '../../../../ui/presenter.ts';
import { puzzleScreenWords } from '../../../../ui/puzzles/words.ts';
import type { FamilySettings } from '../../play/settings.ts';
import { TurnSession } from '../../play/turn-session.ts';
import { BOT_LEVELS } from '../../rules/record.ts';
import { hintRemark } from '../../ui/hint.ts';
import { canPlay } from '../../ui/prompts.ts';
import { TablePresenter } from '../../ui/table-presenter.ts';
import { LESSONS, MEDIUM_FROM, PUZZLES, handOf } from './puzzles.ts';
import { goOutWords } from './words.ts';

/** The player has the seat on turn, with help in the lessons, and bots sit round the table. */
function sessionOf(number: number, services: SessionServices, played: string): TurnSession {
  const { deal, log } = handOf(PUZZLES[number - 1]);
  const { state } = log;
  const seats = state.hands.map((_, seat) =>
    seat === state.seat
      ? { name: '', helped: number <= LESSONS.length }
      : { name: '', bot: BOT_LEVELS[seat] },
  );
  return new TurnSession({ deal, seats, state }, services, played);
}

export class GoOutPresenter extends TablePresenter<TurnSession> {
  private readonly tell = this.words.speaker({ ...puzzleScreenWords, ...goOutWords });

  constructor(
    private readonly number: number,
    played: string,
    forSession: SessionServices,
    services: PresenterServices<FamilySettings>,
  ) {
    super(sessionOf(number, forSession, played), services);
  }

  get solved(): boolean {
    return this.session.handOver;
  }

  override get canUndo(): boolean {
    return !this.solved && super.canUndo;
  }

  override async hint(): Promise<Hint> {
    const way = await this.session.hint();
    if (!way) return NO_HINT;
    this.show(
      way.length
        ? hintRemark(this.view, this.narrator, way)
        : { text: '', detail: this.tell('puzzle.lost') },
    );
    return way.length ? { move: way[0], verdict: 'won' } : { move: null, verdict: 'lost' };
  }

  protected override changed(change: Change): void {
    super.changed(change);
    if (change === 'play' && !this.solved && !canPlay(this.view)) this.announceSituation();
  }

  protected get situation(): Message {
    const { tell, number } = this;
    const made = this.session.log.step.count;
    if (this.solved)
      return { text: tell('puzzle.solved'), detail: tell('goOut.done', { count: made }) };
    if (!canPlay(this.view)) return { text: '', detail: tell('goOut.stuck') };
    const lesson = itemAt(LESSONS, number - 1);
    if (lesson) return { text: tell('goOut.task'), detail: tell(`goOut.lesson.${lesson}`) };
    const { plays } = PUZZLES[number - 1];
    // After a wrong play there may be no way at all, so the length is told only at the start.
    const length = made ? '' : tell('goOut.plays', { count: plays });
    const warning = plays < MEDIUM_FROM ? '' : tell('goOut.trap');
    return { text: tell('goOut.task'), detail: `${length} ${warning}` };
  }
}
