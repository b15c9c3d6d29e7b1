import type { Move } from '../../../../core/rules.ts';
import { LoadError } from '../../../../play/load.ts';
import type { Change } from '../../../../play/session.ts';
import { wait } from '../../../../play/wait.ts';
import { ICONS } from '../../../../ui/icons.ts';
import type { Action, MenuItem, Message } from '../../../../ui/message.ts';
import type { Heading, Presenter, PresenterServices } from '../../../../ui/presenter.ts';
import { playCue } from '../../../../ui/services/cues.ts';
import type { DialogElement } from '../../../../ui/services/dialogs.ts';
import { changePerson, peopleIn } from '../../play/remember.ts';
import type { FamilySettings } from '../../play/settings.ts';
import { FamilyPresenter } from '../../ui/presenter.ts';
import { describeFault } from './faults.ts';
import { ScreenLock } from './screen-lock.ts';
import { takeSeat } from './seating.ts';
import { seatsDialog } from './seats-dialog.ts';
import type { SharedSession } from './session.ts';
import type { TurnAlert } from './turn-alert.ts';
import { phonesWords } from './words.ts';

/** After this long without a move, the others are shown the way to the seats. */
const IDLE_MS = 60_000;

/** Why play does not go on, and what would help. */
interface HoldUp extends Message {
  readonly remedy?: Action;
}

/** Adds to the family game what a shared table has to say: who is missing, and what to do about it. */
export class SharedPresenter extends FamilyPresenter {
  private readonly tell = this.words.speaker(phonesWords);
  private readonly screenLock = new ScreenLock();
  private hadTurn = false;
  /** The turn has just come to this device, and its player has not moved yet. */
  private called = false;
  private idle?: { readonly position: AbortSignal; long: boolean };
  private toldOf?: string;

  constructor(
    override readonly session: SharedSession,
    services: PresenterServices<FamilySettings>,
    /** Makes the dialog that asks who the player is. */
    private readonly askWho: () => DialogElement,
    private readonly turnAlert: TurnAlert,
  ) {
    super(session, services);
    session.onRefusal = (reason) => this.show({ text: this.tell(`phones.${reason}.refused`) });
    // Each phone counts wins by name, so each has to learn of a new one.
    session.onRename = (before, { name, portrait }) => {
      if (!peopleIn(services).named(name)) changePerson(services, before.name, { name, portrait });
    };
  }

  override get heading(): Heading {
    const { session, tell } = this;
    const heading = super.heading;
    return {
      ...heading,
      ...(!session.started && { title: tell('phones.title') }),
      ...(this.cutOff && { tags: [{ text: tell('phones.offline'), kind: 'lost' }] }),
    };
  }

  /** The usual one starts with the deal's number. */
  override get dealId(): string {
    const { details, started } = this.session;
    return `${details.started}/${details.hands.length}/${started}`;
  }

  override get primary(): Presenter['primary'] {
    const { holdUp } = this;
    if (holdUp) return holdUp.remedy;
    const primary = super.primary;
    return primary && !this.session.personToMove ? { ...primary, disabled: true } : primary;
  }

  override get prompt(): Message {
    const { session, tell, holdUp } = this;
    if (session.table.lostMoves) {
      const dismiss = { label: this.words.say('dismiss'), run: () => this.forgetLoss() };
      return { text: '', detail: tell('phones.lost'), dismiss };
    }
    if (holdUp) return holdUp;
    const prompt = super.prompt;
    if (this.cutOff && session.unsent) return { ...prompt, detail: tell('phones.unsent') };
    return { ...prompt, urgent: this.called };
  }

  override get menu(): MenuItem[] {
    const seats = { ...this.seatsAction, label: this.tell('phones.table') };
    const own = this.session.ownSeats.length ? seats : this.whoAction;
    return [{ ...own, icon: ICONS.phone, opensDialog: true }, ...super.menu];
  }

  showSeats(): Promise<void> {
    return this.services.dialogs.open(seatsDialog({ session: this.session }));
  }

  protected override changed(change: Change): void {
    const { session, services } = this;
    this.screenLock.hold(session.awake && !session.match.winners.length);
    if (change === 'play') this.forgetLoss();
    super.changed(change);
    if (change === 'deal' && session.started && !session.personToMove)
      this.announce(this.situation.text);
    const news = session.table.lostMoves ? this.tell('phones.lost') : this.holdUp?.text;
    if (news && news !== this.toldOf) this.announce(news);
    // An answer such as "No connection" must not outlast its cause.
    if (news !== this.toldOf) this.remark = undefined;
    this.toldOf = news;

    const hasTurn = session.personToMove;
    const calls = hasTurn && !this.hadTurn;
    this.called = calls || (this.called && hasTurn && change !== 'play');
    this.hadTurn = hasTurn;
    if (calls && change !== 'state') playCue('turn', services.preferences.values);
    const unseen = hasTurn && session.presence === 'hidden';
    this.turnAlert.show(unseen ? this.tell('phones.yourTurn') : undefined);
    void this.watchForIdling();
  }

  protected override explain(reason: string, move: Move): string {
    if (reason === 'logFull') return this.tell('phones.logFull.refused');
    return this.holdUp?.text ?? super.explain(reason, move);
  }

  private get cutOff(): boolean {
    const { table, imported } = this.session;
    return !imported && table.presence.cutOff;
  }

  private get seatsAction(): Action {
    return { label: this.tell('phones.seats'), run: () => this.showSeats() };
  }

  private get whoAction(): Action {
    return {
      label: this.tell('phones.join'),
      run: () => this.services.dialogs.open(this.askWho()),
    };
  }

  private forgetLoss(): void {
    this.session.table.lostMoves = false;
    this.services.screen.redraw();
  }

  private async watchForIdling(): Promise<void> {
    const position = this.session.positionSignal;
    if (this.idle?.position === position || this.session.presence === 'away') return;
    const idle: typeof this.idle = (this.idle = { position, long: false });
    idle.long = await wait(IDLE_MS, position);
    if (idle.long) this.services.screen.redraw();
  }

  private get holdUp(): HoldUp | undefined {
    const { session, tell, narrator } = this;
    const { table, seatStates, ownSeats, handOver } = session;
    if (session.imported)
      return { text: '', detail: tell('phones.imported'), remedy: this.whoAction };
    if (table.outdated) return { text: '', detail: tell('phones.no.newer') };
    if (this.cutOff && !session.personToMove && !handOver) {
      const { fault = 'noAnswer', failure } = table.connection ?? {};
      const isOffline =
        fault === 'noAnswer' || (fault === 'noSetting' && !(failure instanceof LoadError));
      const cause = isOffline ? '' : describeFault(this.words, fault, failure);
      return {
        text: tell('phones.reconnecting'),
        detail: session.unsent ? tell('phones.unsent') : cause,
      };
    }
    if (handOver) return undefined;
    if (!ownSeats.length) return { text: tell('phones.noSeat'), remedy: this.whoAction };
    if (!session.started) {
      const isHost = seatStates.find((state) => state !== 'bot') === 'here';
      const count = seatStates.filter((state) => state === 'free').length;
      return {
        text: tell('phones.waiting', { count }),
        actions: [{ label: tell('phones.invite'), run: () => this.showSeats() }],
        // A guest finds it among the seats.
        remedy: isHost ? { label: tell('phones.start'), run: () => session.start() } : undefined,
      };
    }
    if (!session.people.length) {
      const [seat] = ownSeats;
      const run = (): unknown => takeSeat(table, seat) || session.onRefusal?.('offline');
      const text = tell('phones.standsIn', { name: narrator.name(seat) });
      return { text, remedy: { label: tell('phones.takeSeat'), run } };
    }
    const state = seatStates[session.seatOnTurn];
    const name = narrator.name(session.seatOnTurn);
    if (state !== 'away' && !(state === 'present' && this.idle?.long)) return undefined;
    const text = tell(state === 'away' ? 'phones.isAway' : 'phones.waitingFor', {
      name,
      names: name,
    });
    return { text, detail: tell('phones.isAway.detail'), remedy: this.seatsAction };
  }
}
