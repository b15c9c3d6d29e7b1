import type { Move } from '../../../../core/rules.ts';
import { phonesWords } from './words.ts';
import type { Change } from '../../../../play/session.ts';
import type { MenuItem, Message } from '../../../../ui/message.ts';
import type { Heading, Presenter, PresenterServices } from '../../../../ui/presenter.ts';
import { playCue } from '../../../../ui/services/cues.ts';
import type { FamilySettings } from '../../play/settings.ts';
import { FamilyPresenter } from '../../ui/presenter.ts';
import { ICONS } from '../../../../ui/icons.ts';
import { Connection, type FindNetwork } from './connection.ts';
import { ScreenLock } from './screen-lock.ts';
import { seatsDialog } from './seats-dialog.ts';
import type { SharedSession } from './session.ts';

/** Adds to the family game what a shared table has to say: who is missing, and what to do about it. */
export class SharedPresenter extends FamilyPresenter {
  private readonly tell = this.words.speaker(phonesWords);
  private readonly connection: Connection;
  private readonly screenLock = new ScreenLock();
  private hadTurn = false;
  private toldOf?: string;

  constructor(
    override readonly session: SharedSession,
    services: PresenterServices<FamilySettings>,
    find: FindNetwork,
  ) {
    super(session, services);
    this.connection = new Connection(session.table, session.secret, find);
  }

  override get heading(): Heading {
    const { session, tell } = this;
    const { title, tags } = super.heading;
    return {
      title: session.handOver ? title : tell('phones.title'),
      tags: session.table.cutOff ? [{ text: tell('phones.offline'), kind: 'lost' }] : tags,
    };
  }

  /** The usual one starts with the deal's number. */
  override get dealId(): string {
    const { details, started } = this.session;
    return `${details.started}/${details.hands.length}/${started}`;
  }

  override get primary(): Presenter['primary'] {
    const { session, tell } = this;
    if (!this.holdUp) return super.primary;
    const { vacancy } = this;
    if (vacancy !== undefined) {
      const run = (): void => session.reseat([vacancy], { holder: session.replica.device });
      return { label: tell('phones.takeSeat'), run };
    }
    const label = tell(session.started ? 'phones.seats' : 'phones.invite');
    return { label, run: () => this.showSeats() };
  }

  override get prompt(): Message {
    return this.holdUp ?? super.prompt;
  }

  override get menu(): MenuItem[] {
    const run = (): Promise<void> => this.showSeats();
    return [
      { label: this.tell('phones.table'), icon: ICONS.phone, run, opensDialog: true },
      ...super.menu,
    ];
  }

  protected override changed(change: Change): void {
    const { session, connection, services, holdUp } = this;
    if (session.presence === 'away') connection.close();
    else connection.open();
    this.screenLock.hold(session.awake && !session.match.winners.length);
    super.changed(change);
    if (holdUp && holdUp.text !== this.toldOf) this.announce(holdUp.text);
    this.toldOf = holdUp?.text;
    // The phone may be lying on the table, unwatched.
    if (session.personToMove && !this.hadTurn && change !== 'state')
      playCue('turn', { ...services.preferences.values, vibration: true });
    this.hadTurn = session.personToMove;
  }

  /** With `askName`, it begins by asking a new guest's name. */
  showSeats(askName = false): Promise<void> {
    const { session, connection } = this;
    return this.services.dialogs.open(seatsDialog({ session, connection, askName }));
  }

  protected override explain(reason: string, move: Move): string {
    if (reason === 'logFull') return this.tell('phones.logFull');
    return this.holdUp?.text ?? super.explain(reason, move);
  }

  /** For a phone that has come back to find its seat given away: the one seat that a bot is keeping. */
  private get vacancy(): number | undefined {
    const { table, replica, seatStates } = this.session;
    const kept = seatStates.flatMap((state, seat) => (state === 'standIn' ? seat : []));
    const canSit = table.connected && !table.outdated && !replica.seats.length;
    return canSit && kept.length === 1 ? kept[0] : undefined;
  }

  /** Why play does not go on. */
  private get holdUp(): Message | undefined {
    const { session, tell, narrator, vacancy } = this;
    const { table, replica, seatStates, seatOnTurn } = session;
    if (table.outdated) return { text: '', detail: tell('phones.no.newer') };
    const free = seatStates.filter((state) => state === 'free').length;
    if (!session.started && free) return { text: tell('phones.waiting', { count: free }) };
    const waitsOnOthers = !replica.agreed || !(session.personToMove || session.handOver);
    if (table.cutOff && waitsOnOthers) return { text: tell('phones.reconnecting') };
    if (vacancy !== undefined)
      return { text: tell('phones.standsIn', { name: narrator.name(vacancy) }) };
    if (!replica.seats.length) return { text: tell('phones.noSeat') };
    if (!replica.agreed) {
      const seats = replica.seating.places.flatMap(({ holder }, seat) =>
        replica.awaited.includes(holder) ? seat : [],
      );
      const text = tell('phones.waitingFor', { names: narrator.names(seats) });
      return { text, detail: tell('phones.waitingFor.detail') };
    }
    const state = session.handOver ? undefined : seatStates[seatOnTurn];
    const name = narrator.name(seatOnTurn);
    if (state === 'free') return { text: tell('phones.isFree', { name }) };
    if (state !== 'away') return undefined;
    return { text: tell('phones.isAway', { name }), detail: tell('phones.isAway.detail') };
  }
}
