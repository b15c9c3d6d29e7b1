import { lastOf } from '../../../core/arrays.ts';
import { ACE, KING, RANKS, SUITS, rankOf, type Card } from '../../../core/cards.ts';
import { CORNERS, STOCK, isCorner } from '../../../core/rules.ts';
import type { Move } from '../../../core/rules.ts';
import type { ScenePile } from '../../../core/scene.ts';
import { solitaireWords } from '../../../i18n/en/solitaire.ts';
import { clockText } from '../../../i18n/words.ts';
import type { Change } from '../../../play/session.ts';
import { cardNames } from '../../../ui/describe-pile.ts';
import { ICONS } from '../../../ui/icons.ts';
import type { Action, MenuItem, Message } from '../../../ui/message.ts';
import { NO_HINT, Presenter, type Heading, type Hint } from '../../../ui/presenter.ts';
import type { Journal, PresenterServices, Tip } from '../../../ui/presenter.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Intent, Marks } from '../../../ui/table/kc-table.ts';
import type { LoadExtras } from '../extras.ts';
import type { SolitaireSession } from '../play/session.ts';
import type { SolitaireSettings } from '../play/settings.ts';
import type { Ending } from '../result/ending.ts';
import { tapMove } from '../rules/chores.ts';
import { CROSS, WASTE, homeCount } from '../rules/rules.ts';
import type { Coaching } from './coaching.ts';
import { tell } from './narration.ts';

/** A screen reader names this many of the waste's cards; Look has the rest. */
const WASTE_NAMED = 3;
const JOURNAL_MOVES = 20;
const DAY = { day: 'numeric', month: 'short' } as const;

export class SolitairePresenter extends Presenter<SolitaireSession, SolitaireSettings> {
  private readonly say = this.words.speaker(solitaireWords);
  private coaching?: Coaching;
  private ending?: Ending;

  constructor(
    session: SolitaireSession,
    services: PresenterServices<SolitaireSettings>,
    private readonly loadExtras?: LoadExtras,
  ) {
    super(session, services);
    this.settingsChanged();
    void this.loadEnding();
  }

  get heading(): Heading {
    const { deal, grade, daily } = this.session.details;
    const names = [
      daily && this.say('daily', { date: this.words.date(daily, DAY) }),
      grade && this.say(`grade.${grade}`),
    ];
    const tags = [
      ...names.flatMap((text) => (text ? [{ text }] : [])),
      ...(this.coaching?.tags ?? []),
    ];
    return { title: this.words.say('deal', { deal }), tags };
  }

  override get menu(): MenuItem[] {
    const watch = {
      label: this.say('watch'),
      icon: ICONS.look,
      run: () => this.coached((coaching) => coaching.watch()),
    };
    const back = this.session.log.canUndo ? [{ ...this.rewindAction, icon: ICONS.undo }] : [];
    return this.session.status === 'won' ? [] : [...back, watch];
  }

  override get prompt(): Message {
    return this.coaching?.watchControls ?? super.prompt;
  }

  override get marks(): Marks {
    return { ...super.marks, wanted: this.wanted };
  }

  override get journal(): Journal {
    const steps = this.session.log.steps.filter(({ previous }) => previous).slice(-JOURNAL_MOVES);
    return {
      heading: this.words.say('moves'),
      lines: steps.map((step) => tell(this.words, step)).reverse(),
    };
  }

  get rewindAction(): Action {
    return { label: this.say('rewind'), run: () => this.coached((coaching) => coaching.rewind()) };
  }

  newGameDialog(): DialogSource {
    return import('./new-deal.ts');
  }

  async hint(): Promise<Hint> {
    return (await this.coached((coaching) => coaching.hint())) ?? NO_HINT;
  }

  override async askForHint(): Promise<void> {
    await this.coached((coaching) => coaching.nextHint());
  }

  override attempt(intent: Intent): void {
    const { session } = this;
    // A quick hand on the stock must not bury a card that was on its way home.
    if (intent.from === STOCK && session.log.state.d.length) session.catchUp();
    const { step } = session.log;
    super.attempt(intent);
    if (session.log.step.previous === step && this.services.preferences.values.autoHome)
      session.sendSafeCardsHome();
  }

  override undo(): void {
    this.session.stepWhole(-1);
  }

  override redo(): void {
    this.session.stepWhole(1);
  }

  override changed(change: Change): void {
    super.changed(change);
    if (change !== 'state') void this.loadEnding();
  }

  override settingsChanged(): void {
    if (this.services.preferences.values.outlook || this.coaching) {
      void this.loadCoaching().then((coaching) => coaching?.settingsChanged());
    }
  }

  protected get tips(): Tip[] {
    return [
      { text: this.say('solitaire.pointer1'), piles: CORNERS },
      { text: this.say('solitaire.pointer2'), piles: CROSS },
      { text: this.say('solitaire.pointer3'), piles: [STOCK] },
      { text: this.say('solitaire.pointer4'), piles: [] },
    ];
  }

  protected get situation(): Message {
    const { session, say, words } = this;
    const { dealer } = this.services;
    const { state, count } = session.log.step;
    if (session.status === 'playing') {
      const stage = state.d.length ? 'play' : session.finishing ? 'finishing' : 'playOn';
      const offer = stage === 'playOn' ? this.ending?.offerToFinish : undefined;
      return offer ?? { text: '', detail: say(`solitaire.${stage}`) };
    }
    const newDeal = { label: say('newDeal'), run: () => dealer.newDeal() };
    const replay = { label: say('replay'), run: () => dealer.replay() };
    const review = this.reviewAction;
    if (session.status === 'won') {
      const won: Message = {
        result: 'over',
        text: say(session.details.watched ? 'solitaire.watched' : 'solitaire.won'),
        detail: say('solitaire.wonIn', { count, time: clockText(session.clock.elapsed) }),
        actions: [newDeal, review ?? replay],
      };
      return this.ending?.card(won) ?? won;
    }
    const home = CORNERS.reduce((sum, corner) => sum + state[corner].length, 0);
    return {
      result: 'under',
      text: say('solitaire.lost'),
      detail: say('solitaire.lostWith', { count: home }),
      actions: [
        review ?? this.rewindAction,
        { label: words.say('undo'), run: () => this.undo() },
        replay,
        newDeal,
      ],
    };
  }

  protected override describePile(scenePile: ScenePile): PileText {
    const { name } = scenePile;
    const pile = this.words.pileName(name);
    const [card, ...under] = cardNames(this.words, scenePile);
    const top = lastOf(scenePile.cards)?.face;
    const text = super.describePile(scenePile);
    if (isCorner(name) && top !== undefined) {
      const label = under.length ? this.say('solitaire.corner', { pile, card }) : text.label;
      return {
        label,
        next: rankOf(top) === KING ? undefined : this.wanted.find((next) => next === top + 1),
      };
    }
    if (name !== WASTE) return text;
    const count = under.length < WASTE_NAMED ? undefined : under.length + 1;
    if (under.length <= WASTE_NAMED) return { ...text, count };
    const values = { pile, card, under: this.words.list(under.slice(0, WASTE_NAMED), 'unit') };
    const label = this.say('solitaire.waste', { ...values, count: under.length - WASTE_NAMED });
    return { label, count };
  }

  protected async explain(reason: string, move: Move): Promise<string> {
    const { explainRefusal } = await import('./refusals.ts');
    return explainRefusal(this.words, this.session.log.state, reason, move);
  }

  protected override tapMove(from: string): Move | undefined {
    return tapMove(this.session.log.state, from);
  }

  protected narrate(change: string): string | undefined {
    const { session } = this;
    // The finish is too quick to follow by ear, and the result says it all.
    if (change === 'automatic' && (session.finishing || session.status === 'won')) return undefined;
    return tell(this.words, session.log.step);
  }

  /** The card of each suit that a corner can take next. */
  private get wanted(): Card[] {
    if (!this.services.preferences.values.markNeeded) return [];
    return Array.from({ length: SUITS }, (_, suit) => {
      const home = homeCount(this.session.log.state, suit);
      return home < RANKS ? [suit * RANKS + ACE + home] : [];
    }).flat();
  }

  private get reviewAction(): Action | undefined {
    const { loadExtras, services } = this;
    return (
      loadExtras && {
        label: this.say('review'),
        run: () => services.dialogs.open(loadExtras().then(({ review }) => review())),
      }
    );
  }

  private async loadEnding(): Promise<void> {
    if (this.ending || this.session.log.state.d.length) return;
    // The game can be played to its end without it.
    const module = await import('../result/ending.ts').catch(console.warn);
    if (module) this.ending ??= new module.Ending(this.session, this.services, this.loadExtras);
    this.services.screen.redraw();
  }

  private async loadCoaching(): Promise<Coaching | undefined> {
    const module = await import('./coaching.ts').catch(this.services.faults.caught);
    return module && (this.coaching ??= new module.Coaching(this, this.services));
  }

  /** Asks the coach, unless the position has changed by the time that its code has loaded. */
  private async coached<Answer>(
    ask: (coaching: Coaching) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { positionSignal } = this.session;
    const coaching = this.coaching ?? (await this.loadCoaching());
    return coaching && !positionSignal.aborted ? ask(coaching) : undefined;
  }
}
