import { ACE, RANKS, SUITS, type Card } from '../../../core/cards.ts';
import { CORNERS, DRAW, STOCK, isCorner, type Move } from '../../../core/rules.ts';
import type { ScenePile } from '../../../core/scene.ts';
import { solitaireWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import { clockText } from '../../../i18n/words.ts';
import type { Change } from '../../../play/session.ts';
import { cardNames } from '../../../ui/describe-pile.ts';
import { ICONS } from '../../../ui/icons.ts';
import type { Input } from '../../../ui/input.ts';
import type { MenuItem, Message } from '../../../ui/message.ts';
import { Presenter, type Heading, type Hint } from '../../../ui/presenter.ts';
import type { PresenterServices } from '../../../ui/presenter.ts';
import type { Tip } from '../../../ui/tips.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Marks } from '../../../ui/table/marks.ts';
import type { SolitaireSession } from '../play/session.ts';
import type { SolitaireSettings } from '../play/settings.ts';
import { Ending } from './result.ts';
import { CROSS, WASTE, homeCount } from '../rules/rules.ts';
import { solitaireDialogs } from './dialogs/load.ts';
import { Hints, type Suggestion } from './hints.ts';
import { SolitaireInput } from './input.ts';
import { describeStep, explainRefusal } from './wording.ts';

/** The waste's label names this many of its covered cards, and a list beside it has them all. */
const WASTE_NAMED = 3;
const DAY = { day: 'numeric', month: 'short' } as const;

export class SolitairePresenter extends Presenter<SolitaireSession, SolitaireSettings> {
  private readonly say = this.words.speaker(solitaireWords);
  readonly input: Input = new SolitaireInput(
    this.session,
    this,
    () => this.services.preferences.values.autoHome,
  );
  private readonly hints: Hints = new Hints(this, this.services);
  private readonly ending = new Ending(this.session, this.services);

  constructor(session: SolitaireSession, services: PresenterServices<SolitaireSettings>) {
    super(session, services);
    this.settingsChanged();
  }

  get heading(): Heading {
    const { deal, grade, daily } = this.session.details;
    const names = [
      daily && this.say('daily', { date: this.words.date(daily, DAY) }),
      grade && this.say(`grade.${grade}`),
    ];
    const tags = [...names.flatMap((text) => (text ? [{ text }] : [])), ...this.hints.tags];
    const facts = [this.say('solitaire.count', { count: this.session.log.step.count })];
    return { title: this.words.say('deal', { deal }), tags, facts, timed: true };
  }

  override get menu(): MenuItem[] {
    const watch = {
      label: this.say('watch'),
      icon: ICONS.watch,
      run: () => this.hints.watch(),
    };
    const back = this.session.log.canUndo ? [{ ...this.hints.rewindAction, icon: ICONS.undo }] : [];
    return this.session.status === 'won' ? [] : [...back, watch];
  }

  override get prompt(): Message {
    return this.hints.watchControls ?? super.prompt;
  }

  override get marks(): Marks {
    return { ...super.marks, wanted: this.wanted };
  }

  newGameDialog(): DialogSource {
    return solitaireDialogs().then(({ newDealDialog }) => newDealDialog());
  }

  hint(): Promise<Hint> {
    return this.hints.hint();
  }

  /** Marks a better move than the one that was played from here. Hints then follow its line. */
  suggest(suggestion: Suggestion): void {
    this.hints.suggest(suggestion);
  }

  override settingsChanged(): void {
    this.hints.settingsChanged();
  }

  protected override listTips(): Tip[] {
    return [
      { text: this.say('solitaire.pointer1'), piles: CORNERS },
      { text: this.say('solitaire.pointer2'), piles: CROSS },
      { text: this.say('solitaire.pointer3'), piles: [STOCK] },
      { text: this.say('solitaire.pointer4'), piles: [] },
    ];
  }

  protected get situation(): Message {
    const { session, say } = this;
    const { controller, results } = this.services;
    const { state, count } = session.log.step;
    const newDeal = { label: say('newDeal'), run: () => controller.newDeal() };
    const { game, deal } = session.details;
    const review = results.study({ game, deal, moves: session.log.moves });
    const lookBack = review ?? { ...this.hints.rewindAction, label: say('hint.rewind') };
    if (session.status === 'playing' && this.hints.provenLost && count)
      return { text: say('hint.stop.lost'), actions: [lookBack] };
    if (session.status === 'playing') return this.nudge;
    if (session.status === 'won') {
      const replay = { label: say('replay'), run: () => controller.replay() };
      const won: Message = {
        result: 'over',
        text: say(session.details.watched ? 'solitaire.watched' : 'solitaire.won'),
        detail: say('solitaire.wonIn', { count, time: clockText(session.clock.elapsed) }),
        actions: [newDeal, review ?? replay],
      };
      return this.ending.card(won);
    }
    const hasNewTool = !this.services.hidden?.some((name) => name === 'new' || name === 'tools');
    const home = CORNERS.reduce((sum, corner) => sum + state[corner].length, 0);
    return {
      result: 'bar',
      text: say('solitaire.lost'),
      detail: say('solitaire.lostWith', { count: home }),
      actions: hasNewTool ? [lookBack] : [lookBack, newDeal],
    };
  }

  /** The bar is silent during play, unless something about the game has just changed. */
  private get nudge(): Message {
    const { session, say } = this;
    const { state, count, move } = session.log.step;
    const quiet = (detail = ''): Message => ({ text: '', detail });
    if (state.d.length) return quiet(count ? '' : say('solitaire.play'));
    if (session.finishing) return quiet(say('solitaire.finishing'));
    return this.ending.offerToFinish ?? quiet(move === DRAW ? say('solitaire.playOn') : '');
  }

  protected override describePile(scenePile: ScenePile): PileText {
    const { name } = scenePile;
    const pile = this.words.pileName(name);
    const [card, ...under] = cardNames(this.words, scenePile);
    const text = super.describePile(scenePile);
    if (isCorner(name) && under.length)
      return { label: this.say('solitaire.corner', { pile, card }) };
    if (name !== WASTE || under.length <= WASTE_NAMED) return text;
    const values = { pile, card, under: this.words.list(under.slice(0, WASTE_NAMED), 'unit') };
    const label = this.say('solitaire.waste', { ...values, count: under.length - WASTE_NAMED });
    const heading = this.say('solitaire.wholeWaste');
    return { label, contents: { heading, items: [card, ...under] } };
  }

  protected explain(reason: string, move: Move): string {
    return explainRefusal(this.words, this.session.log.state, reason, move);
  }

  protected narrate(change: Change): string | undefined {
    const { session } = this;
    // The finish is too quick to follow by ear, and the result says it all.
    if (change === 'automatic' && (session.finishing || session.status === 'won')) return undefined;
    const { run, log } = session;
    if (!run || session.finishing) return describeStep(this.words, log.step);
    // So are a run's single moves.
    if (log.step.count < run.end) return undefined;
    const card = token(log.state[run.to].slice(-run.count)[0]);
    return this.say('solitaire.movedRun', { card, pile: this.words.pileName(run.to, 'to') });
  }

  /** The card of each suit that a corner can take next. */
  private get wanted(): Card[] {
    if (!this.services.preferences.values.markNeeded) return [];
    return Array.from({ length: SUITS }, (_, suit) => {
      const home = homeCount(this.session.log.state, suit);
      return home < RANKS ? [suit * RANKS + ACE + home] : [];
    }).flat();
  }
}
