import type { Log, Step } from '../../../core/log.ts';
import type { Result } from '../../../core/record.ts';
import { DRAW, type Move, type Refused } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { Session, type Change, type SessionServices, type Status } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import { viewFor, type MatchView } from '../rules/match-view.ts';
import { handsOf, type Match } from '../rules/match.ts';
import { branchAt, type BotLevel, type FamilyRecord } from '../rules/record.ts';
import { END_TURN, owesDraw, type FamilyState } from '../rules/rules.ts';
import { seatView } from '../rules/view.ts';
import type { FamilyJobs } from '../search/jobs.ts';

/** Drawing and ending a turn take less watching than a play. */
const QUIET_MOVE_SHARE = 0.55;

/** A match at this device: its bots, its undo, and whose cards are on show. */
export class FamilySession extends Session<FamilyState, FamilyRecord, FamilyJobs> {
  /** The match as this hand was dealt. */
  private dealt: Match;
  private seen?: MatchView;
  /** Where several people share the device, the turn whose player has said that they hold it. */
  private claimedTurn?: number;
  private plan?: { readonly from: Step<FamilyState>; readonly moves: readonly Move[] };

  constructor(saved: FamilyRecord, services: SessionServices) {
    const dealt = [...handsOf(saved)].at(-1) as Match;
    // If an earlier hand does not end, the match goes back to that hand.
    const hand = dealt.earlier.length;
    const broken = saved.hands.at(hand);
    const record = broken && {
      ...saved,
      ...broken,
      hands: saved.hands.slice(0, hand),
      undone: '',
      over: undefined,
    };
    super(record ?? saved, dealt.log, services);
    this.dealt = dealt;
    this.repaired ||= broken !== undefined;
  }

  get match(): Match {
    return this.dealt.at(this.log);
  }

  /** What the screen may show. The same object until something changes. */
  get view(): MatchView {
    return (this.seen ??= viewFor(this.match, this.viewer));
  }

  get status(): Status {
    return this.match.status;
  }

  get handOver(): boolean {
    return this.match.handOver;
  }

  override get seatOnTurn(): number {
    return this.log.state.seat;
  }

  get people(): number[] {
    return this.details.table.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  }

  /** Whether a person is on turn. */
  get personToMove(): boolean {
    return !this.handOver && !this.botAt(this.log.state.seat);
  }

  /** The seat whose hand is on show. */
  get viewer(): number | undefined {
    const { people } = this;
    const { seat, turn } = this.log.state;
    if (people.length < 2) return people.at(0);
    return this.personToMove && turn === this.claimedTurn ? seat : undefined;
  }

  get awaitsHandover(): boolean {
    return this.personToMove && this.viewer === undefined;
  }

  /** Where undo leads: to before the last move that a person chose. */
  get undoTarget(): Step<FamilyState> {
    let step = this.log.step.previous ?? this.log.step;
    while (step.previous && !this.isChoice(step.state)) step = step.previous;
    return step;
  }

  private botAt(seat: number): BotLevel | undefined {
    return this.details.table.seats[seat].bot;
  }

  /** The person on turn has the device. */
  claimTurn(): void {
    this.claimedTurn = this.log.state.turn;
    this.forgetScene();
    this.changed('state');
  }

  override play(move: string, seat = this.seatOnTurn): Refused | undefined {
    return this.botAt(seat) && !this.handOver ? { refused: 'notYourTurn' } : super.play(move, seat);
  }

  /** Under the house rule, the turn closes with its draw. */
  endTurn(seat: number): Refused | undefined {
    const { state } = this.log;
    const draws = state.rules.drawAtEnd && owesDraw(state);
    return (draws ? this.play(DRAW, seat) : undefined) ?? this.play(END_TURN, seat);
  }

  override undo(): boolean {
    return this.seek(this.undoTarget.count);
  }

  override redo(): boolean {
    let log = this.log.redo();
    while (log.canRedo && !this.isChoice(log.state)) log = log.redo();
    return this.seek(log.step.count);
  }

  override dealNext(deal: number): boolean {
    const { match } = this;
    if (!match.handOver || match.winners.length) return false;
    const finished = { deal: match.deal, moves: this.log.moves.join(' ') };
    this.dealt = match.nextHand(deal);
    this.details = { ...this.details, hands: [...this.details.hands, finished], deal };
    this.moveTo(this.dealt.log, 'deal');
    return true;
  }

  again(): FamilyRecord {
    return branchAt(this.record, this.details.hands.length);
  }

  /** What the Hard bot would do in this person's seat. Undefined if the position changes first. */
  async hint(): Promise<Move | undefined> {
    if (!this.personToMove) return undefined;
    const { positionSignal } = this;
    const request = { level: 'hard', view: seatView(this.log, this.dealt.standing) } as const;
    const plan = await this.services.searcher.run('planTurn', request, positionSignal);
    if (!plan || positionSignal.aborted) return undefined;
    this.countAid('hints');
    return plan[0];
  }

  protected get outcome(): Result['status'] | undefined {
    const { status } = this;
    return status !== 'playing' && this.match.winners.length ? status : undefined;
  }

  protected describeTable(): Scene {
    return this.view.scene;
  }

  protected override forgetScene(): void {
    super.forgetScene();
    this.seen = undefined;
  }

  protected override logAfter(move: string, seat: number): Log<FamilyState> | Refused {
    const next = this.match.play(seat, move);
    return 'refused' in next ? next : next.log;
  }

  protected override moveTo(log: Log<FamilyState>, change: Change): void {
    if (log.state.turn !== this.claimedTurn || change === 'deal') this.claimedTurn = undefined;
    super.moveTo(log, change);
  }

  /** Bots wait after an undo, as their moves are still there to be redone. */
  protected async proceed(signal: AbortSignal): Promise<void> {
    const seat = this.seatOnTurn;
    const level = this.botAt(seat);
    if (!level || this.handOver || this.log.canRedo || !this.awake) return;
    const pace = this.services.pace('bot');
    const [move] = await Promise.all([
      this.nextBotMove(level, signal),
      wait(pace * QUIET_MOVE_SHARE, signal),
    ]);
    const quiet = move === DRAW || move === END_TURN;
    if (move && (await wait(quiet ? 0 : pace * (1 - QUIET_MOVE_SHARE), signal)))
      this.playAutomatic(move, seat);
  }

  /** With nobody but bots at the table, undo and redo go one move at a time. */
  private isChoice(state: FamilyState): boolean {
    return !this.botAt(state.seat) || this.people.length === 0;
  }

  /**
   * A turn is always planned from its start, so that a reload in the middle of it changes nothing.
   * Only if the moves made are not that plan's is the rest planned from here.
   */
  private async nextBotMove(level: BotLevel, signal: AbortSignal): Promise<Move | undefined> {
    const { log } = this;
    let start = log.step;
    while (start.previous && start.move !== END_TURN && start.move !== DRAW) start = start.previous;
    for (const from of [start, log.step]) {
      if (this.plan?.from !== from) {
        const request = { level, view: seatView(log.seek(from.count), this.dealt.standing) };
        const moves = await this.services.searcher.run('planTurn', request, signal);
        if (!moves) return undefined;
        this.plan = { from, moves };
      }
      const { moves } = this.plan;
      const made = log.moves.slice(from.count);
      if (made.every((move, index) => move === moves[index])) return moves.at(made.length);
    }
    return undefined;
  }
}
