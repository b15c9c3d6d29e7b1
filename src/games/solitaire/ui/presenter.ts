import { ACE, KING, RANKS, SUITS, rankOf, type Card } from '../../../core/cards.ts';
import { CORNERS, DRAW, STOCK, isCorner, sourceOf, targetOf, topOf } from '../../../core/rules.ts';
import type { Move } from '../../../core/rules.ts';
import type { Step } from '../../../core/log.ts';
import type { ScenePile } from '../../../core/scene.ts';
import { solitaireWords } from '../../../i18n/en/solitaire.ts';
import { token } from '../../../i18n/inline.ts';
import { clockText } from '../../../i18n/words.ts';
import { cardNames } from '../../../ui/describe-pile.ts';
import { ICONS } from '../../../ui/icons.ts';
import type { Action, MenuItem, Message } from '../../../ui/message.ts';
import { NO_HINT, Presenter, type Heading, type Hint } from '../../../ui/presenter.ts';
import type { Journal, PresenterServices, Tip } from '../../../ui/presenter.ts';
import type { DialogSource } from '../../../ui/services/dialogs.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Marks } from '../../../ui/table/kc-table.ts';
import type { SolitaireSession } from '../play/session.ts';
import type { SolitaireSettings } from '../play/settings.ts';
import { GRADES } from '../rules/grades.ts';
import {
  CROSS,
  WASTE,
  homeCount,
  type SolitairePile,
  type SolitaireState,
} from '../rules/rules.ts';
import type { Coaching } from './coaching.ts';

/** A screen reader names this many of the waste's cards; Look has the rest. */
const WASTE_NAMED = 3;
const JOURNAL_MOVES = 20;
const DAY = { day: 'numeric', month: 'short' } as const;

export class SolitairePresenter extends Presenter<SolitaireSession, SolitaireSettings> {
  private readonly say = this.words.speaker(solitaireWords);
  private coaching?: Coaching;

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
    return this.session.status === 'won' ? [] : [{ ...this.rewindAction, icon: ICONS.undo }, watch];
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
      lines: steps.map((step) => this.tell(step)).reverse(),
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
      const stage = state.d.length ? 'play' : session.finishingMove ? 'finishing' : 'playOn';
      return { text: '', detail: say(`solitaire.${stage}`) };
    }
    const newDeal = { label: say('newDeal'), run: () => dealer.newDeal() };
    const replay = { label: say('replay'), run: () => dealer.replay() };
    if (session.status === 'won') {
      return {
        result: 'over',
        text: say(session.details.watched ? 'solitaire.watched' : 'solitaire.won'),
        detail: say('solitaire.wonIn', { count, time: clockText(session.clock.elapsed) }),
        actions: [newDeal, ...this.stepUp, replay],
      };
    }
    const home = CORNERS.reduce((sum, corner) => sum + state[corner].length, 0);
    return {
      result: 'under',
      text: say('solitaire.lost'),
      detail: say('solitaire.lostWith', { count: home }),
      actions: [
        this.rewindAction,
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
    const top = scenePile.cards.at(-1)?.face;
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

  protected explain(reason: string, move: Move): string {
    const top = topOf(this.session.log.state[targetOf(move) as SolitairePile]) ?? 0;
    switch (reason) {
      case 'cornerNeedsNext':
        if (rankOf(top) === KING) return this.say('solitaire.cornerFull');
        return this.say('solitaire.cornerNeedsNext', { card: token(top + 1) });
      case 'crossNeedsLower': {
        const rank = this.words.rankName((rankOf(top) + KING) % RANKS);
        return this.say('solitaire.crossNeedsLower', { card: token(top), rank });
      }
      case 'cornerKeeps':
      case 'cornerNeedsAce':
      case 'notATarget':
        return this.say(`solitaire.${reason}`);
      case 'stockSpent':
      case 'emptyPile':
        return this.words.say(`refused.${reason}`);
      default:
        return this.words.say('refused.notAMove');
    }
  }

  protected narrate(change: string): string | undefined {
    const { session } = this;
    // The finish is too quick to follow by ear, and the result says it all.
    if (change === 'automatic' && (session.finishingMove ?? session.status === 'won'))
      return undefined;
    return this.tell(session.log.step);
  }

  /** The card of each suit that a corner can take next. */
  private get wanted(): Card[] {
    if (!this.services.preferences.values.markNeeded) return [];
    return Array.from({ length: SUITS }, (_, suit) => {
      const home = homeCount(this.session.log.state, suit);
      return home < RANKS ? [suit * RANKS + ACE + home] : [];
    }).flat();
  }

  private tell({ move, state }: Step<SolitaireState>): string {
    const top = (name: string): string => {
      const card = topOf(state[name as SolitairePile]);
      return card === undefined ? '' : token(card);
    };
    if (move === DRAW)
      return this.say('solitaire.turned', { card: top(WASTE), count: state.d.length });
    const [to, under] = [targetOf(move), top(sourceOf(move))];
    const values = { card: top(to), pile: this.words.pileName(to), under };
    return this.say(under ? 'solitaire.uncovered' : 'solitaire.moved', values);
  }

  /** After an unaided win, the next grade is offered. */
  private get stepUp(): Action[] {
    const { say } = this;
    const { preferences, dealer } = this.services;
    const { result, grade: played } = this.session.details;
    const grade = played && GRADES.at(GRADES.indexOf(played) + 1);
    const earned = result?.aided === false && preferences.values.mode === 'winnable';
    if (!grade || !earned || preferences.values.grade !== played) return [];
    const run = (): Promise<void> => {
      preferences.change({ grade });
      return dealer.newDeal();
    };
    return [{ label: say('solitaire.tryGrade', { grade: say(`grade.${grade}`) }), run }];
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
