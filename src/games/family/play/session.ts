import { END_TURN, isHandOver, startFamily, type FamilyState } from '../rules/rules.ts';
import { familyScene } from '../rules/scene.ts';
import { dealerOf, matchWinners, totalPoints } from '../rules/scoring.ts';
import { seatView, type SeatView } from '../rules/view.ts';
import type { Log, Step } from '../../../core/log.ts';
import type { BotLevel, FamilyRecord, Result } from '../../../core/record.ts';
import { DRAW, splitMoves, type Move, type Refused } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { deckOf } from '../../../core/shuffle.ts';
import { Session, wait, type Change, type Services, type Status } from '../../../play/session.ts';

/** Drawing and ending a turn take less watching than a play. */
const QUIET_MOVE_SHARE = 0.55;

/** The log of one of a match's hands, counted from 0, before any move. */
export function startHand({ table, hands, deal }: FamilyRecord, hand: number): Log<FamilyState> {
  const players = table.seats.length;
  const dealer = dealerOf(hands.at(0)?.deal ?? deal, players, hand);
  const rules = {
    kingsFirst: table.kingsFirst,
    drawAtEnd: table.drawAtEnd,
    scored: table.target > 0,
  };
  return startFamily(hands.at(hand)?.deal ?? deal, players, rules, (dealer + 1) % players);
}

/** Replays a match's earlier hands. If one does not end, the match goes back to that hand. */
function checkHands(saved: FamilyRecord): { record: FamilyRecord; endings: FamilyState[] } {
  const endings: FamilyState[] = [];
  for (const [hand, { deal, moves }] of saved.hands.entries()) {
    const { log, fault } = startHand(saved, hand).replay(splitMoves(moves));
    if (fault || !isHandOver(log.state)) {
      return {
        record: { ...saved, hands: saved.hands.slice(0, hand), deal, moves, undone: '' },
        endings,
      };
    }
    endings.push(log.state);
  }
  return { record: saved, endings };
}

/** A match: the hand being played, the hands before it, the bots, and who may see which cards. */
export class FamilySession extends Session<FamilyState, FamilyRecord> {
  /** How each earlier hand ended. */
  private earlier: FamilyState[];
  /** Where several people share the device, the turn whose player has said that they hold it. */
  private claimedTurn?: number;
  private plan?: { readonly from: Step<FamilyState>; readonly moves: readonly Move[] };

  constructor(saved: FamilyRecord, services: Services) {
    const { record, endings } = checkHands(saved);
    super(record, startHand(record, record.hands.length), services);
    this.earlier = endings;
    this.repaired ||= record !== saved;
  }

  /** Of this hand, for the people at the table; of the match, once that is over. */
  get status(): Status {
    if (!this.handOver) return 'playing';
    const winners = this.winners.length ? this.winners : [this.log.state.seat];
    return winners.some((seat) => !this.botAt(seat)) ? 'won' : 'lost';
  }

  get handOver(): boolean {
    return isHandOver(this.log.state);
  }

  /** How each finished hand ended, this one included. */
  get endings(): FamilyState[] {
    return this.handOver ? [...this.earlier, this.log.state] : this.earlier;
  }

  get totals(): number[] {
    return totalPoints(this.facts.table.seats.length, this.endings);
  }

  /** The seats that have won the match; none while it goes on. */
  get winners(): number[] {
    const { target } = this.facts.table;
    if (!this.handOver) return [];
    return target ? matchWinners(this.totals, target) : [this.log.state.seat];
  }

  get people(): number[] {
    return this.facts.table.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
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

  botAt(seat: number): BotLevel | undefined {
    return this.facts.table.seats[seat].bot;
  }

  /** The person on turn has the device. */
  claimTurn(): void {
    this.claimedTurn = this.log.state.turn;
    this.forgetScene();
    this.changed('state');
  }

  override play(move: string): Refused | undefined {
    return this.handOver || this.personToMove ? super.play(move) : { refused: 'notYourTurn' };
  }

  /** Under the house rule, the turn closes with its draw. */
  endTurn(): Refused | undefined {
    const { rules, drawn, stock } = this.log.state;
    return (
      (rules.drawAtEnd && !drawn && stock.length ? this.play(DRAW) : undefined) ??
      this.play(END_TURN)
    );
  }

  override undo(): boolean {
    return this.seek(this.undoTarget.count);
  }

  override redo(): boolean {
    let log = this.log.redo();
    while (log.canRedo && !this.isChoice(log.state)) log = log.redo();
    return this.seek(log.step.count);
  }

  /** Deals the match's next hand, if this one is over and the match is not. */
  dealNext(deal: number): boolean {
    if (!this.handOver || this.winners.length) return false;
    const finished = { deal: this.facts.deal, moves: this.log.moves.join(' ') };
    this.earlier = this.endings;
    this.facts = { ...this.facts, hands: [...this.facts.hands, finished], deal };
    this.moveTo(startHand(this.facts, this.facts.hands.length), 'deal');
    return true;
  }

  /** What the Hard bot would do in this person's seat. Undefined if the position changes first. */
  async hint(): Promise<Move | undefined> {
    if (!this.personToMove) return undefined;
    const { whileHere } = this;
    const request = { level: 'hard', view: this.viewOf(this.log) } as const;
    const plan = await this.services.searcher.run('planTurn', request, whileHere);
    if (!plan || whileHere.aborted) return undefined;
    this.countAid('hints');
    return plan[0];
  }

  protected get outcome(): Result['status'] | undefined {
    const { status } = this;
    return status !== 'playing' && this.winners.length ? status : undefined;
  }

  protected describeTable(): Scene {
    return familyScene(deckOf(this.facts.deal), this.log.state, this.viewer);
  }

  protected override moveTo(log: Log<FamilyState>, change: Change): void {
    if (log.state.turn !== this.claimedTurn || change === 'deal') this.claimedTurn = undefined;
    super.moveTo(log, change);
  }

  /** Bots wait after an undo, as their moves are still there to be redone. */
  protected async proceed(signal: AbortSignal): Promise<void> {
    const level = this.botAt(this.log.state.seat);
    if (!level || this.handOver || this.log.canRedo || !this.awake) return;
    const pace = this.services.pace('bot');
    const [move] = await Promise.all([
      this.nextBotMove(level, signal),
      wait(pace * QUIET_MOVE_SHARE, signal),
    ]);
    const quiet = move === DRAW || move === END_TURN;
    if (move && (await wait(quiet ? 0 : pace * (1 - QUIET_MOVE_SHARE), signal)))
      this.playAutomatic(move);
  }

  /** With nobody but bots at the table, undo and redo go one move at a time. */
  private isChoice(state: FamilyState): boolean {
    return !this.botAt(state.seat) || this.people.length === 0;
  }

  private viewOf(log: Log<FamilyState>): SeatView {
    const { target, seats } = this.facts.table;
    return seatView(
      log,
      target ? { target, totals: totalPoints(seats.length, this.earlier) } : undefined,
    );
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
        const request = { level, view: this.viewOf(log.seek(from.count)) };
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
