import { lastOf } from '../../../../core/arrays.ts';
import { DECK_SIZE } from '../../../../core/cards.ts';
import type { Result } from '../../../../core/record.ts';
import { STOCK, type Move, type Refused } from '../../../../core/rules.ts';
import type { Scene } from '../../../../core/scene.ts';
import type { Preferences } from '../../../../play/preferences.ts';
import type { Change, Presence, SessionServices, Status } from '../../../../play/session.ts';
import { lastStep, splitEntries, stepsAfter, type TableStep } from '../../../../relay/table-log.ts';
import type { Profile } from '../../play/people.ts';
import { peopleIn } from '../../play/remember.ts';
import { FamilySession } from '../../play/session.ts';
import type { FamilySettings } from '../../play/settings.ts';
import type { MatchView, SeatState } from '../../rules/match-view.ts';
import { Match } from '../../rules/match.ts';
import type { BotLevel, FamilyRecord, Seat, Setup } from '../../rules/record.ts';
import { DEAL, START, UNDO } from './entries.ts';
import { phonesOf, positionIn, recordOf, seatsIn, stepIn } from './record.ts';
import type { FamilyTable, Phones } from './record.ts';
import { changeSeat, ownSeats, setupEntry, stateOf } from './seating.ts';
import { playerOf, renamingIn, type TableState } from './table-rules.ts';

type Step = TableStep<TableState>;

const STAND_IN: BotLevel = 'normal';

/** Before the deal, the whole pack lies in the middle. */
const undealt = ({ piles }: Scene): Scene => ({
  piles: piles.map((pile) => ({
    ...pile,
    cards: pile.name === STOCK ? Array.from({ length: DECK_SIZE }, (_, id) => ({ id })) : [],
  })),
  moves: [],
});

/** The steps since a deal that moved cards, the deal included. */
function movesOfHand(step: Step): Step[] {
  const dealt = lastStep(step, ({ kind }) => kind === 'deal') as Step;
  return stepsAfter(step, dealt.count - 1).filter(({ kind }) => kind !== 'seating');
}

/** One match of a shared table. It asks the table to add its players' moves, and follows the log. */
export class SharedSession extends FamilySession {
  /** Called when something that was asked for cannot be done. */
  onRefusal?: (reason: 'offline' | 'noSeat' | 'logFull') => void;
  /** Called once for each new name that a person at the table is given, on whichever phone. */
  onRename?: (before: Seat, after: Seat) => void;
  private readonly round: number;
  /** How many of the log's entries this device has looked through for new names. */
  private heard: number;
  /** What the screen shows. */
  private step: Step;
  private following = false;
  private stopListening?: () => void;
  /** How this device made the move that it has last asked to add. */
  private ownChange: Change = 'play';
  private sharedView?: MatchView;

  constructor(
    saved: FamilyRecord,
    readonly table: FamilyTable,
    private readonly stored: Phones,
    services: SessionServices,
  ) {
    const step = SharedSession.stepToShow(table, stored.round);
    const setup = { ...step.state.match.table, seats: seatsIn(step.state) };
    super({ ...saved, ...positionIn(step.state), table: setup }, services);
    this.round = stored.round;
    this.heard = splitEntries(stored.log).length;
    this.step = step;
  }

  /**
   * A person's own moves show before they count. One that ends the hand does not, since it would
   * show everyone's cards and a result that may yet come to nothing.
   */
  private static stepToShow({ log, outbox }: FamilyTable, round: number): Step {
    const own = outbox?.ownMoves.filter(({ state }) => !state.match.handOver) ?? [];
    return (stepIn(lastOf(own) ?? log, round) ?? log) as Step;
  }

  /** It came in a backup, and the player has not said yet who they are. */
  get imported(): boolean {
    return Boolean(this.stored.imported);
  }

  /** Whether the cards have been dealt. */
  get started(): boolean {
    return this.step.state.started;
  }

  /** Whether moves made here have yet to come back from the relay. */
  get unsent(): boolean {
    return Boolean(this.table.outbox?.ownMoves.length);
  }

  get seatStates(): SeatState[] {
    return this.step.state.seats.map((seat) => {
      const state = stateOf(this.table, seat);
      return this.imported && state === 'here' ? 'present' : state;
    });
  }

  /** The seats of the people at this device, those that a bot is keeping too. */
  get ownSeats(): number[] {
    return this.imported ? [] : ownSeats(this.table);
  }

  override get view(): MatchView {
    if (this.sharedView) return this.sharedView;
    const view = { ...super.view, seatStates: this.seatStates };
    const handSizes = view.handSizes.map(() => 0);
    return (this.sharedView = this.started
      ? view
      : { ...view, scene: undealt(view.scene), handSizes, onTurn: -1 });
  }

  override get people(): number[] {
    return this.seatStates.flatMap((state, seat) => (state === 'here' ? seat : []));
  }

  /** A bot that kept a seat for a while has played part of its hand. */
  override get unhelped(): number[] {
    const steps = movesOfHand(this.step).slice(1);
    return super.unhelped.filter((seat) => steps.every(({ state }) => playerOf(state.seats[seat])));
  }

  override get viewer(): number | undefined {
    return this.started ? super.viewer : undefined;
  }

  /** A second turn at this device waits until the first counts, so that no more than one can be lost. */
  override get personToMove(): boolean {
    const { table, step } = this;
    if (!this.started || this.handOver || this.superseded || table.outdated) return false;
    const turnOf = (at?: Step): number | undefined => at?.state.match.log.state.turn;
    const isLatest = table.outbox?.expected.state.match === step.state.match;
    const counted = !this.unsent || turnOf(table.log) === turnOf(step);
    return isLatest && counted && this.people.includes(this.seatOnTurn);
  }

  /** For the people at this device. */
  override get status(): Status {
    const { winners, handOver } = this.match;
    if (!handOver) return 'playing';
    const ahead = winners.length ? winners : [this.seatOnTurn];
    return ahead.some((seat) => this.people.includes(seat)) ? 'won' : 'lost';
  }

  override get canUndo(): boolean {
    return this.personToMove && this.step.state.undoable.length > 0;
  }

  /** A deal's number would give away every hand, and the table's seed every later deal. */
  override disclose({ phones, ...record }: FamilyRecord): FamilyRecord {
    return this.handOver ? record : { ...record, deal: 0, id: '0-shared' };
  }

  override play(move: string, seat = this.seatOnTurn): Refused | undefined {
    const tried = this.logAfter(move, seat);
    if (!this.personToMove) return { refused: this.handOver ? 'handOver' : 'notYourTurn' };
    if ('refused' in tried) return tried;
    this.ownChange = 'play';
    return this.table.add(tried.step.move) ? undefined : { refused: 'logFull' };
  }

  override playAutomatic(move: Move): void {
    this.ownChange = 'automatic';
    this.table.add(move);
  }

  override undo(): boolean {
    return this.canUndo && this.table.add(UNDO);
  }

  override seek(): boolean {
    return false;
  }

  /** The next hand, or a rematch. Another phone may just have dealt, so it never leaves the table. */
  override dealNext(): boolean {
    const isAsked = this.table.outbox?.steps.some(({ kind }) => kind === 'deal');
    if (this.handOver && !this.superseded && !isAsked) this.ask(() => this.table.add(DEAL));
    return true;
  }

  /** Deals, with bots in the seats that are still free. */
  start(): void {
    if (!this.table.outbox?.expected.state.started) this.ask(() => this.table.add(START));
  }

  /** Begins another match at this table. */
  override changeSetup(setup: Setup): void {
    const { table } = this;
    const { seats, round } = (table.log as Step).state;
    this.ask(() => table.add(setupEntry(setup, table.device, seats, round + 1)));
  }

  /** The others have seen the hand, so it cannot be played again. */
  override again(): FamilyRecord {
    return this.record;
  }

  override rename(
    changes: readonly Profile[],
    before: readonly Seat[] = this.details.table.seats,
  ): void {
    const preferences = this.services.preferences as Preferences<FamilySettings>;
    const people = peopleIn({ preferences });
    changes.forEach(({ name, portrait, helped = false }, seat) => {
      const old = before[seat];
      const renamed = !old.bot && people.behind(old.name, this.details.started)?.name === name;
      const change = {
        ...(name !== old.name && { name, renamed }),
        ...(portrait && portrait !== old.portrait && { portrait }),
        ...(helped !== Boolean(old.helped) && { helped }),
      };
      if (Object.keys(change).length) this.ask(() => changeSeat(this.table, { seat, ...change }));
    });
  }

  /** Has a bot play a person's seat, until they take it back. */
  giveToBot(seat: number): void {
    this.ask(() => changeSeat(this.table, { seat, standIn: true }));
  }

  /** A dialog on one phone must not hold up the bots of the whole table. */
  protected override get held(): boolean {
    return false;
  }

  override setPresence(presence: Presence): void {
    const { table } = this;
    if (presence === 'away') {
      this.stopListening?.();
      this.stopListening = undefined;
      if (this.superseded) this.details = { ...this.details, phones: undefined };
    } else if (!this.imported) {
      this.stopListening ??= table.listen(() => this.follow());
      table.setHidden(presence === 'hidden');
    }
    super.setPresence(presence);
    if (this.stopListening) this.follow();
  }

  /** A record's result is for all the people at the table, as when they share a phone. */
  protected override get outcome(): Result['status'] | undefined {
    const { status, winners } = this.match;
    return winners.length && status !== 'playing' ? status : undefined;
  }

  protected override botAt(seat: number): BotLevel | undefined {
    const held = this.step.state.seats[seat];
    return held && (held.bot ?? (playerOf(held) ? undefined : STAND_IN));
  }

  protected override forgetScene(): void {
    super.forgetScene();
    this.sharedView = undefined;
  }

  /** Every device that is online plays for the bots. The first move to reach the relay counts. */
  protected override async proceed(signal: AbortSignal): Promise<void> {
    const { table, step } = this;
    const forBot = table.online && this.started && table.outbox?.expected === step;
    if (this.personToMove || (forBot && !this.imported)) await super.proceed(signal);
  }

  private ask(request: () => boolean): void {
    if (!this.ownSeats.length) this.onRefusal?.('noSeat');
    else if (!request()) this.onRefusal?.(this.table.online ? 'logFull' : 'offline');
  }

  /** A later match is a record of its own, which takes the table over from this one. */
  private get superseded(): boolean {
    return this.table.log?.state.round !== this.round;
  }

  /** Shows whatever has changed at the table, a move at a time. A listener may act between two. */
  private follow(): void {
    if (this.following) return;
    this.following = true;
    try {
      this.hearNames();
      while (this.stopListening && this.showNext());
    } finally {
      this.following = false;
    }
    const { table, round } = this;
    if (this.superseded && this.stopListening)
      this.services.replaceWith?.(recordOf(table, round + 1));
  }

  private hearNames(): void {
    const { log } = this.table;
    const renamings = stepsAfter(log, this.heard).map(renamingIn);
    this.heard = log?.count ?? 0;
    for (const seats of renamings) if (seats) this.onRename?.(...seats);
  }

  /** Returns whether there may be more to show. */
  private showNext(): boolean {
    const target = SharedSession.stepToShow(this.table, this.round);
    const [next, change] = this.nextTowards(target);
    const wasStarted = this.started;
    this.step = next;
    this.details = { ...this.details, phones: phonesOf(this.table, this.round) };
    if (change === 'deal' || change === 'undo') {
      const { deal, earlier, table } = next.state.match;
      this.dealt = Match.deal(table, deal, earlier);
      this.details = { ...this.details, ...positionIn(next.state) };
    }
    this.setSeats(seatsIn(next.state));
    if (change !== 'state' || wasStarted !== this.started)
      this.moveTo(next.state.match.log, change === 'state' ? 'deal' : change);
    else this.changed('state');
    return next !== target || SharedSession.stepToShow(this.table, this.round) !== target;
  }

  /** The next step to show on the way to a target, and what kind of change that is. */
  private nextTowards(target: Step): [Step, Change] {
    const shown = movesOfHand(this.step);
    const way = stepsAfter(target, shown[0].count - 1).filter(({ kind }) => kind !== 'seating');
    const agrees = shown.every(({ entry }, place) => entry === way[place]?.entry);
    // The screen goes back only when moves that were made here did not count.
    if (!agrees || shown[0].hash !== way[0].hash) return [target, 'undo'];
    const next = way[shown.length] as Step | undefined;
    if (!next) return [target, 'state'];
    // Seats are shown as they are now, or a hand that has changed hands since would be shown again.
    const step =
      next === way[way.length - 1]
        ? target
        : { ...next, state: { ...next.state, seats: target.state.seats } };
    if (next.kind === 'deal' || next.entry === UNDO)
      return [step, next.kind === 'deal' ? 'deal' : 'undo'];
    const mover = playerOf((next.previous as Step).state.seats[this.seatOnTurn]);
    return [step, !mover ? 'automatic' : mover === this.table.device ? this.ownChange : 'remote'];
  }
}
