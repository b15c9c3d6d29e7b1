import { firstOf, itemAt } from '../../../core/arrays.ts';
import type { Log, Step } from '../../../core/log.ts';
import type { Result } from '../../../core/record.ts';
import { DRAW, type Move, type Refused } from '../../../core/rules.ts';
import type { Scene } from '../../../core/scene.ts';
import { isUntouched } from '../../../core/stage.ts';
import { Session, type Change, type SessionServices } from '../../../play/session.ts';
import type { Presence, Status } from '../../../play/session.ts';
import { wait } from '../../../play/wait.ts';
import { viewFor, type MatchView } from '../rules/match-view.ts';
import { Match, handsOf } from '../rules/match.ts';
import { branchAt } from '../rules/branch.ts';
import type { BotLevel, FamilyRecord, Seat, Setup } from '../rules/record.ts';
import { END_TURN, isPlay, owesDraw, type FamilyState } from '../rules/rules.ts';
import type { FamilyJobs } from '../search/jobs.ts';
import { BotPlayer } from './bot-player.ts';
import type { Profile } from './people.ts';
import { shortcutAt, type Shortcuts } from './shortcuts.ts';

/** Drawing and ending a turn take less watching than a play. */
const QUIET_MOVE_SHARE = 0.55;

/** Who is asked for a hint. Each is less willing to hold back than the one before. */
const ADVISERS = ['sharp', 'keen', 'normal'] as const;

/** A match at this device: its bots, its undo, and whose cards are on show. */
export class FamilySession extends Session<FamilyState, FamilyRecord, FamilyJobs> {
  /** The match as this hand was dealt. */
  protected dealt: Match;
  private seen?: MatchView;
  /** Where several people share the device, the turn whose player has said that they hold it. */
  private claimedTurn?: number;
  private readonly bots = new BotPlayer(this.services.searcher);
  private shortcuts: Shortcuts = { autoDraw: false, autoEnd: false };
  /** The last hint: its hand's deal, how many moves stood, and all the moves to the end of its plan. */
  private advice?: { readonly dealt: number; readonly given: number; readonly line: Move[] };

  /** With `start`, the log begins there, and not at the deal. */
  constructor(saved: FamilyRecord, services: SessionServices, start?: Log<FamilyState>) {
    const dealt = [...handsOf(saved)].pop() as Match;
    // If an earlier hand does not end, the match goes back to that hand.
    const hand = dealt.earlier.length;
    const broken = itemAt(saved.hands, hand);
    const record = broken && {
      ...saved,
      ...broken,
      hands: saved.hands.slice(0, hand),
      undone: '',
      over: undefined,
    };
    super(record ?? saved, start ?? dealt.log, services);
    this.dealt = dealt;
    this.repaired ||= broken !== undefined;
  }

  get match(): Match {
    return this.dealt.withLog(this.log);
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

  /** Bots move unasked. */
  override get isPlayed(): boolean {
    const { record, undoTarget, log } = this;
    const hasMoved = log.canUndo && this.isChoice(undoTarget.state);
    return hasMoved || !isUntouched({ ...record, moves: '' });
  }

  /** The people here who have played this hand by themselves. Only they are told what they overlooked. */
  get unhelped(): number[] {
    return this.people.filter((seat) => !this.details.table.seats[seat].helped);
  }

  /** The person on turn, or else the next to be. */
  get nextPerson(): number | undefined {
    const { people } = this;
    return people.find((seat) => seat >= this.seatOnTurn) ?? firstOf(people);
  }

  /** Whether a person is on turn. */
  get personToMove(): boolean {
    return !this.handOver && !this.botAt(this.log.state.seat);
  }

  /** The seat whose hand is on show. */
  get viewer(): number | undefined {
    const { people } = this;
    const { seat, turn } = this.log.state;
    if (people.length < 2 || this.details.table.openHands) return this.nextPerson;
    return this.personToMove && turn === this.claimedTurn ? seat : undefined;
  }

  get awaitsHandover(): boolean {
    return this.personToMove && this.viewer === undefined && !this.shortcut;
  }

  /** The move that is about to be made for the person on turn. After an undo, none is. */
  get shortcut(): Move | undefined {
    const { log } = this;
    return this.personToMove && !log.canRedo ? shortcutAt(log.state, this.shortcuts) : undefined;
  }

  /** Where undo leads: to before the last move that a person chose. */
  get undoTarget(): Step<FamilyState> {
    let step = this.log.step.previous ?? this.log.step;
    while (step.previous && !this.isChoice(step.state)) step = step.previous;
    return step;
  }

  protected botAt(seat: number): BotLevel | undefined {
    return this.details.table.seats[seat]?.bot;
  }

  /** The person on turn has the device. */
  claimTurn(): void {
    this.claimedTurn = this.log.state.turn;
    this.forgetScene();
    this.changed('state');
  }

  /** Whoever picks the device up next may be someone else, so a hand is put away with the page. */
  override setPresence(presence: Presence): void {
    if (presence === 'hidden' || presence === 'away') {
      this.claimedTurn = undefined;
      this.forgetScene();
    }
    super.setPresence(presence);
  }

  useShortcuts({ autoDraw, autoEnd }: Shortcuts): void {
    if (autoDraw === this.shortcuts.autoDraw && autoEnd === this.shortcuts.autoEnd) return;
    this.shortcuts = { autoDraw, autoEnd };
    if (this.awake) this.changed('state');
  }

  protected get held(): boolean {
    return this.presence === 'covered';
  }

  /** At a shared table: begins another match there. */
  changeSetup?(setup: Setup): void;

  /** Changes the seats' names and portraits, and who is helped. `_before` are the seats as the player was shown them. */
  rename(changes: readonly Profile[], _before?: readonly Seat[]): void {
    const seats = this.details.table.seats.map(({ bot, name: old, formerName = old }, seat) => {
      const { name, helped, portrait } = changes[seat];
      return {
        name,
        ...(name !== formerName && { formerName }),
        ...(bot ? { bot } : helped && { helped }),
        ...(portrait && { portrait }),
      };
    });
    this.setSeats(seats);
    this.changed('state');
  }

  protected setSeats(seats: Seat[]): void {
    const table = { ...this.details.table, seats };
    this.dealt = Match.deal(table, this.dealt.deal, this.dealt.earlier).withLog(this.dealt.log);
    this.details = { ...this.details, table };
    this.forgetScene();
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

  /**
   * The rest of the turn as Sharp would play it in this person's seat. Someone who is helped is
   * never told to hold back. Undefined if the position changes first.
   */
  async hint(): Promise<Move[] | undefined> {
    if (!this.personToMove) return undefined;
    const { log, positionSignal: signal } = this;
    const wantsPlay =
      this.details.table.seats[log.state.seat].helped &&
      log.rules.legalMoves(log.state).some(isPlay);
    const suits = (moves?: Move[]): boolean =>
      Boolean(moves?.length && (!wantsPlay || isPlay(moves[0])));
    let plan = this.restOfAdvice;
    for (const level of ADVISERS) {
      if (suits(plan)) break;
      plan = await this.bots.restOfTurn({ level, log, standing: this.dealt.standing, signal });
      if (!plan || signal.aborted) return undefined;
    }
    this.advice = {
      dealt: this.dealt.deal,
      given: log.step.count,
      line: [...log.moves, ...(plan ?? [])],
    };
    this.countAid('hints');
    return plan;
  }

  /** What is left of the last hint's plan, while the player has kept to it. */
  private get restOfAdvice(): Move[] | undefined {
    const { advice, dealt } = this;
    const { moves } = this.log;
    const follows =
      advice?.dealt === dealt.deal &&
      moves.length >= advice.given &&
      moves.every((move, place) => move === advice.line[place]);
    return follows ? advice.line.slice(moves.length) : undefined;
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

  /** Nothing happens by itself after an undo, as those moves are still there to be redone. */
  protected async proceed(signal: AbortSignal): Promise<void> {
    const { log, shortcut, seatOnTurn: seat } = this;
    const level = this.botAt(seat);
    if (!(level ?? shortcut) || this.handOver || log.canRedo || !this.awake || this.held) return;
    const pace = this.services.pace('bot');
    const [move] = await Promise.all([
      level ? this.bots.nextMove({ level, log, standing: this.dealt.standing, signal }) : shortcut,
      wait(pace * QUIET_MOVE_SHARE, signal),
    ]);
    if (!move) return;
    // A person needs a moment to see the card that they cannot play.
    const watched = level ? isPlay(move) : move === END_TURN;
    if (await wait(watched ? pace * (1 - QUIET_MOVE_SHARE) : 0, signal))
      this.playAutomatic(move, seat);
  }

  /** Whether undo and redo stop here. With nobody but bots at the table, they stop at every move. */
  private isChoice(state: FamilyState): boolean {
    if (this.people.length === 0) return true;
    const closed = state.rules.drawAtEnd && state.drawn;
    return !this.botAt(state.seat) && !closed && !shortcutAt(state, this.shortcuts);
  }
}
