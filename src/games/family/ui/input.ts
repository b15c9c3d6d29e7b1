import type { Step } from '../../../core/log.ts';
import { DRAW, STOCK, type Move, type Refused } from '../../../core/rules.ts';
import { wait } from '../../../play/wait.ts';
import { Input, type Answers } from '../../../ui/input.ts';
import type { PresenterServices } from '../../../ui/presenter.ts';
import type { Intent } from '../../../ui/table/gestures.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilySettings } from '../play/settings.ts';
import { isShared } from '../rules/record.ts';
import { END_TURN } from '../rules/rules.ts';
import { Narrator } from './narrator.ts';
import { canPlay, isOwnTurn } from './prompts.ts';
import { ask } from './questions.ts';
import type { Rerun } from './rerun.ts';
import { TwoTaps } from './two-taps.ts';

/** Draw turns into End turn under the finger, so that waits a moment if there is a play to lose. */
const AFTER_DRAW_MS = 900;

export class FamilyInput extends Input<FamilySession> {
  /** The player has only just drawn, and has a card to play. */
  justDrew = false;
  private readonly taps = new TwoTaps(
    this.session,
    () => this.services.preferences.values.showPlayable,
  );
  /** The position in which the player was told that drawing would end the turn. */
  private warnedAt?: Step<unknown>;

  constructor(
    session: FamilySession,
    answers: Answers,
    private readonly rerun: Rerun,
    private readonly services: Pick<
      PresenterServices<FamilySettings>,
      'words' | 'dialogs' | 'screen' | 'preferences'
    >,
  ) {
    super(session, answers);
  }

  override attempt(intent: Intent): void {
    const { session } = this;
    // A tap during a rerun was aimed at an earlier position.
    if (this.rerun.stop() || session.awaitsHandover) return;
    if (intent.from === STOCK && session.view.table.drawAtEnd) return this.drawToEnd();
    const { owesDraw } = session.view;
    this.taps.follow(intent, (meant) => super.attempt(meant));
    if (owesDraw && !session.view.owesDraw) void this.pauseAfterDraw();
  }

  /** It asks first if that would take back another person's move. Between phones it never can. */
  override undo(): void {
    const { people, undoTarget, view, details } = this.session;
    const othersAffected = undoTarget.state.turn !== view.turn || view.leftOver;
    if (people.length < 2 || !othersAffected || isShared(details)) super.undo();
    else this.confirm('undo', () => super.undo());
  }

  override handleKey(letter: string): boolean {
    if (letter === 'e') this.endTurn();
    return letter === 'e' || super.handleKey(letter);
  }

  endTurn(): void {
    const { session, seat } = this;
    const { table, owesDraw, kingsKept, scene } = session.view;
    if (session.awaitsHandover) return;
    const end = (): void => {
      const refusal = session.endTurn(seat);
      if (refusal) this.answers.refuse(refusal.refused, END_TURN);
    };
    const canEnd = scene.moves.includes(table.drawAtEnd && owesDraw ? DRAW : END_TURN);
    if (kingsKept && canEnd && table.target) this.confirm('kings', end);
    else end();
  }

  protected override play(move: Move): Refused | undefined {
    return this.session.play(move, this.seat);
  }

  protected override whyStuck(from: string): string {
    const { view } = this.session;
    if (view.leftOver) return 'handOver';
    if (!isOwnTurn(view)) return 'notYourTurn';
    if (view.table.drawAtEnd ? view.drawn : view.owesDraw)
      return view.drawn ? 'turnClosed' : 'drawFirst';
    return super.whyStuck(from);
  }

  /** An onlooker has no seat, and so is never on turn. */
  private get seat(): number {
    return this.session.view.viewer ?? -1;
  }

  private get narrator(): Narrator {
    return new Narrator(this.services.words, this.session.view.table);
  }

  private async pauseAfterDraw(): Promise<void> {
    this.justDrew = canPlay(this.session.view);
    await wait(AFTER_DRAW_MS, this.session.positionSignal);
    this.justDrew = false;
    this.services.screen.redraw();
  }

  /** Where the draw ends the turn, a stray tap on the stock must not cost a play. */
  private drawToEnd(): void {
    const { view, log } = this.session;
    const { say } = this.narrator;
    const risky = canPlay(view) && view.scene.moves.includes(DRAW);
    if (!risky || this.warnedAt === log.step) return this.endTurn();
    this.warnedAt = log.step;
    this.answers.show({ text: say('family.drawEnds'), detail: say('family.drawEnds.detail') });
  }

  private confirm(about: 'undo' | 'kings', then: () => void): void {
    const { session, narrator, services } = this;
    ask(about, { session, narrator, dialogs: services.dialogs }, then);
  }
}
