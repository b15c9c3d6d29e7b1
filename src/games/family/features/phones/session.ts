import { DECK_SIZE } from '../../../../core/cards.ts';
import type { Result } from '../../../../core/record.ts';
import { STOCK, type Move, type Refused } from '../../../../core/rules.ts';
import type { Scene } from '../../../../core/scene.ts';
import type { Change, Presence, SessionServices, Status } from '../../../../play/session.ts';
import { wait } from '../../../../play/wait.ts';
import type { Place } from '../../../../relay/messages.ts';
import { devicesIn, type Replica } from '../../../../relay/replica.ts';
import { SharedTable } from '../../../../relay/shared-table.ts';
import { FamilySession } from '../../play/session.ts';
import type { MatchView, SeatState } from '../../rules/match-view.ts';
import { Match } from '../../rules/match.ts';
import type { BotLevel, FamilyRecord, Seat } from '../../rules/record.ts';
import { DEAL, UNDO, type TableLog, type TableStep } from './table-log.ts';
import { positionAt, recordOf, type Phones, type Shared } from './record.ts';

const STAND_IN: BotLevel = 'normal';
/** How long each device leaves a bot's move to the one before it. */
const BOT_PATIENCE_MS = 3000;

/** Before the deal, the whole pack lies in the middle. */
const undealt = ({ piles }: Scene): Scene => ({
  piles: piles.map((pile) => ({
    ...pile,
    cards: pile.name === STOCK ? Array.from({ length: DECK_SIZE }, (_, id) => ({ id })) : [],
  })),
  moves: [],
});

/** A match on several devices. It adds its own players' moves to the table's log, and follows that. */
export class SharedSession extends FamilySession {
  readonly table: SharedTable;
  readonly secret: string;
  private readonly round: number;
  private tableLog: TableLog;
  /** What the log has that the screen has not shown yet. A listener may act between two moves. */
  private readonly unshown: TableStep[] = [];
  private sharedView?: MatchView;

  constructor(saved: FamilyRecord, { phones, tableLog }: Shared, services: SessionServices) {
    let step = tableLog.now;
    while (step.previous && step.round > phones.round) step = step.previous;
    super({ ...saved, ...positionAt(step) }, services);
    ({ secret: this.secret, round: this.round } = phones);
    this.tableLog = tableLog;
    this.table = new SharedTable(phones, {
      allows: (copy) => this.tableLog.to(copy) !== undefined,
      changed: () => this.follow(),
      now: Date.now,
    });
    this.takeNames();
  }

  get replica(): Replica {
    return this.table.replica as Replica;
  }

  /** Whether the cards have been dealt. */
  get started(): boolean {
    const { seating, log } = this.replica.copy;
    return seating.started || log !== '';
  }

  /** Whether play can go on: the seats are agreed, and the screen has caught up with the log. */
  get open(): boolean {
    const caughtUp = !this.unshown.length && !this.superseded;
    return this.started && this.replica.agreed && caughtUp && !this.table.outdated;
  }

  /** By seat, as it is or is about to be. */
  get seatStates(): SeatState[] {
    const { device, seating } = this.replica;
    return seating.places.map(({ holder }) => {
      if (holder === 'free' || holder === 'standIn' || holder === 'bot') return holder;
      return holder === device ? 'here' : this.table.absent.includes(holder) ? 'away' : 'present';
    });
  }

  override get view(): MatchView {
    if (this.sharedView) return this.sharedView;
    const view = { ...super.view, seatStates: this.seatStates };
    const handSizes = view.handSizes.map(() => 0);
    return (this.sharedView = this.started
      ? view
      : { ...view, scene: undealt(view.scene), handSizes, onTurn: -1 });
  }

  /** A seat shows its cards only once everyone has agreed whose it is. */
  override get people(): number[] {
    const { copy, device } = this.replica;
    return copy.seating.places.flatMap(({ holder }, seat) => (holder === device ? seat : []));
  }

  override get viewer(): number | undefined {
    return this.started ? super.viewer : undefined;
  }

  override get personToMove(): boolean {
    return this.open && !this.handOver && this.people.includes(this.seatOnTurn);
  }

  /** For the people at this device. */
  override get status(): Status {
    const { winners, handOver } = this.match;
    if (!handOver) return 'playing';
    const ahead = winners.length ? winners : [this.seatOnTurn];
    return ahead.some((seat) => this.people.includes(seat)) ? 'won' : 'lost';
  }

  override get canUndo(): boolean {
    return this.personToMove && this.tableLog.now.undoesTo !== undefined;
  }

  /** A deal's number would give away every hand, and the table's seed every later deal. */
  override disclose({ phones, ...record }: FamilyRecord): FamilyRecord {
    return this.handOver ? record : { ...record, deal: 0, id: '0-shared' };
  }

  override play(move: string, seat = this.seatOnTurn): Refused | undefined {
    const tried = this.logAfter(move, seat);
    if (!this.personToMove) return { refused: this.handOver ? 'handOver' : 'notYourTurn' };
    return 'refused' in tried ? tried : this.append(move, 'play');
  }

  override playAutomatic(move: Move): void {
    if (this.open) this.append(move, 'automatic');
  }

  override undo(): boolean {
    return this.canUndo && !this.append(UNDO);
  }

  override seek(): boolean {
    return false;
  }

  /** The next hand, or a rematch. Another phone may just have dealt, so it never leaves the table. */
  override dealNext(): boolean {
    if (this.handOver && this.open && this.people.length) this.append(DEAL);
    return true;
  }

  /** The others have seen the hand, so it cannot be played again. */
  override again(): FamilyRecord {
    return this.record;
  }

  override rename(changes: readonly Pick<Seat, 'name' | 'helped'>[]): void {
    const before = this.details.table.seats;
    super.rename(changes);
    const renamed = (seat: number): boolean => changes[seat].name !== before[seat].name;
    if (changes.some((_, seat) => renamed(seat)))
      this.table.reseat((place, seat) =>
        renamed(seat) ? { ...place, name: changes[seat].name } : place,
      );
  }

  /** Changes who plays some seats, or their names. */
  reseat(seats: readonly number[], change: Partial<Place>): void {
    this.table.reseat((place, seat) => (seats.includes(seat) ? { ...place, ...change } : place));
  }

  override setPresence(presence: Presence): void {
    if (!this.superseded) this.table.setAway(presence === 'hidden' || presence === 'away');
    else if (presence === 'away') this.details = { ...this.details, phones: undefined };
    super.setPresence(presence);
    this.moveOn();
  }

  /** A record's result is for all the people at the table, as when they share a phone. */
  protected override get outcome(): Result['status'] | undefined {
    const { status, winners } = this.match;
    return winners.length && status !== 'playing' ? status : undefined;
  }

  protected override botAt(seat: number): BotLevel | undefined {
    const standsIn = this.replica.copy.seating.places[seat]?.holder === 'standIn';
    return standsIn ? STAND_IN : super.botAt(seat);
  }

  protected override forgetScene(): void {
    super.forgetScene();
    this.sharedView = undefined;
  }

  /** Every device would make the same move for a bot, so it does no harm if two of them do. */
  protected override async proceed(signal: AbortSignal): Promise<void> {
    const { device, seating } = this.replica;
    const present = devicesIn(seating).filter((one) => !this.table.absent.includes(one));
    const place = present.indexOf(device);
    if (!this.open || place < 0) return;
    const yields = place > 0 && !this.personToMove;
    if (!yields || (await wait(place * BOT_PATIENCE_MS, signal))) await super.proceed(signal);
  }

  private append(entry: string, change?: Change): Refused | undefined {
    const refusal = this.tableLog.refuses(entry);
    if (refusal) return refusal;
    if (!this.table.append(entry)) return { refused: 'logFull' };
    this.follow(change);
    return undefined;
  }

  private get phones(): Phones {
    const { secret, round, replica } = this;
    return { ...this.table.membership, copy: replica.copy, secret, round };
  }

  /** Shows whatever has changed at the table. `own` says how this device made the one new move. */
  private follow(own?: Change): void {
    const before = this.tableLog;
    const tableLog = (this.tableLog = before.to(this.replica.copy) ?? before);
    // A log goes back only on a device whose seat was given away while it played on unheard.
    const steps = tableLog.since(before) ?? [{ ...tableLog.now, entry: UNDO }];
    const wasDealt = this.sharedView?.onTurn !== -1;
    this.unshown.push(...steps.filter(({ round }) => round === this.round));
    this.details = { ...this.details, phones: this.phones };
    this.takeNames();
    if (!wasDealt && this.started) this.moveTo(this.log, 'deal');
    else if (!this.unshown.length) this.changed('state');
    for (let next; (next = this.unshown.shift());) this.show(next, own);
    this.moveOn();
  }

  private show(step: TableStep, own?: Change): void {
    const { entry, match } = step;
    const elsewhere = this.botAt(this.seatOnTurn) ? 'automatic' : 'remote';
    if (entry === DEAL || entry === UNDO) {
      this.dealt = Match.deal(this.details.table, match.deal, match.earlier);
      this.details = { ...this.details, ...positionAt(step) };
    }
    this.moveTo(match.log, entry === DEAL || entry === UNDO ? entry : (own ?? elsewhere));
  }

  private takeNames(): void {
    const { places } = this.replica.seating;
    this.setSeats(
      this.details.table.seats.map((one, seat) => ({ ...one, name: places[seat].name })),
    );
  }

  /** A rematch is a record of its own, which takes the table over from this one. */
  private get superseded(): boolean {
    return this.tableLog.now.round !== this.round;
  }

  private moveOn(): void {
    const { tableLog, details, phones } = this;
    if (this.superseded && this.presence !== 'away')
      this.services.replaceWith?.(recordOf(phones, tableLog, details.table));
  }
}
