import { firstOf, itemAt } from '../../../core/arrays.ts';
import type { Step } from '../../../core/log.ts';
import { DRAW, sourceOf, topOf, type Move } from '../../../core/rules.ts';
import type { SolitairePile, SolitaireState } from '../rules/rules.ts';
import { Coach } from '../play/coach.ts';
import type { SolitaireSession } from '../play/session.ts';
import type { Action, Message } from '../../../ui/message.ts';
import {
  NO_HINT,
  type Heading,
  type Hint,
  type Presenter,
  type PresenterServices,
} from '../../../ui/presenter.ts';
import { solitaireWords } from '../words.ts';
import { token } from '../../../i18n/inline.ts';
import type { SolitaireSettings } from '../play/settings.ts';
import { phraseOf, reasonOf } from './wording.ts';

type Owner = Pick<Presenter<SolitaireSession>, 'session' | 'remark' | 'show' | 'announceSituation'>;

/** How much a hint tells: which card, the fair player's move, or the solver's. */
type Depth = 'card' | 'fair' | 'solver';

/** A hint, and the position that it was given in. */
interface GivenHint {
  readonly step: Step<SolitaireState>;
  readonly move?: Move;
  readonly depth: Depth;
}

/** The coach's findings, in words and marks. */
export class Hints {
  private readonly say = this.services.words.speaker(solitaireWords);
  private readonly session: SolitaireSession;
  private readonly coach: Coach;
  private last?: GivenHint;

  constructor(
    private readonly presenter: Owner,
    private readonly services: PresenterServices<SolitaireSettings>,
  ) {
    this.session = presenter.session;
    this.coach = new Coach(this.session, () => services.screen.redraw());
  }

  get rewindAction(): Action {
    return { label: this.say('rewind'), run: () => this.rewind() };
  }

  /** Whether a hint, a rewind or the live verdict has shown that the game cannot be won. */
  get provenLost(): boolean {
    return this.coach.outlook === 'lost';
  }

  get tags(): Heading['tags'] {
    if (!this.services.preferences.values.outlook || this.session.status === 'won') return [];
    const kind = this.coach.outlook ?? 'pending';
    return [{ text: this.say(`outlook.${kind}`), kind: `outlook ${kind}` }];
  }

  get watchControls(): Message | undefined {
    const { coach, say } = this;
    if (!coach.watching || this.session.status !== 'playing') return undefined;
    const running = coach.watching === 'running';
    const step = (): Promise<void> => {
      coach.setWatching('paused');
      return coach.step();
    };
    return {
      text: '',
      detail: say(`watch.${coach.watching}`),
      repeatable: true,
      actions: [
        {
          label: say(running ? 'watch.pause' : 'watch.resume'),
          run: () => coach.setWatching(running ? 'paused' : 'running'),
        },
        { label: say('watch.step'), run: step },
      ],
      dismiss: { label: say('watch.stop'), run: () => coach.setWatching(undefined) },
    };
  }

  settingsChanged(): void {
    this.coach.trackOutlook(this.services.preferences.values.outlook);
  }

  /** The answer to the element's `hint()`: the solver's, unless the player has chosen fair hints. */
  hint(): Promise<Hint> {
    return this.showHint(this.services.preferences.values.fairHints ? 'fair' : 'solver');
  }

  /** The answer to the Hint button. With hints in steps, each asking tells more than the last. */
  async nextHint(): Promise<void> {
    const { gradualHints, fairHints } = this.services.preferences.values;
    if (!gradualHints) return void (await this.hint());
    const { log } = this.session;
    const { last } = this;
    let depth: Depth = 'card';
    if (last?.step === log.step) depth = last.depth === 'card' || fairHints ? 'fair' : 'solver';
    // Whoever has followed the solver stays on its line, which a fair hint might undo.
    else if (last?.depth === 'solver' && !fairHints && this.follows(last)) depth = 'solver';
    await this.showHint(depth, !fairHints);
  }

  private follows({ step, move }: GivenHint): boolean {
    const { steps } = this.session.log;
    const since = steps.slice(step.count + 2).map(({ count }) => count);
    const { followed = [] } = this.session.details;
    const next = itemAt(steps, step.count + 1);
    return (
      next?.previous === step &&
      next.move === move &&
      since.every((count) => followed.includes(count))
    );
  }

  /** `mayPeek` says that asking again would bring the solver. */
  private async showHint(depth: Depth, mayPeek = false): Promise<Hint> {
    const { session, say, presenter } = this;
    const { words } = this.services;
    if (session.status === 'won') return { move: null, verdict: 'won' };
    if (session.status === 'lost') {
      presenter.announceSituation();
      return { move: null, verdict: 'lost' };
    }
    const advice = await this.thinking(words.say('thinking'), this.coach.hint(depth !== 'solver'));
    if (!advice) return NO_HINT;

    const { verdict, line } = advice;
    const { step, state } = session.log;
    const move = firstOf(line);
    const hidden = state.d.length > 0;
    const blind = depth !== 'solver' && hidden;
    const hopeful = verdict === 'won' || blind;
    const actions = hopeful ? [] : [this.backOrNewDeal];
    this.last = { step, move, depth };
    if (verdict === 'lost' && !blind && this.coach.neverWinnable) {
      presenter.show({ text: say('hint.neverWinnable'), actions });
    } else if (move === undefined) {
      const text = say(verdict === 'lost' ? 'hint.stop.lost' : 'hint.stop.unknown');
      presenter.show({ text, actions });
    } else if (depth === 'card' && hopeful) {
      const from = sourceOf(move) as SolitairePile;
      const card = token(topOf(state[from]) ?? 0);
      presenter.show({
        text: move === DRAW ? say('hint.stock') : say('hint.card', { card }),
        detail: say('hint.askWhere'),
        marks: { playable: [from] },
      });
    } else {
      const sight = !blind ? 'hint.seesStock' : mayPeek ? 'hint.askSolver' : 'hint.unseen';
      presenter.show({
        text: say(blind ? 'hint.fair' : `hint.${verdict}`, { move: phraseOf(words, state, move) }),
        detail: `${reasonOf(words, state, line)} ${hidden ? say(sight) : ''}`,
        marks: { hint: move },
        actions,
      });
    }
    return { move: move ?? null, verdict };
  }

  /** From a position with no known win: back, if there is anything to go back to. */
  private get backOrNewDeal(): Action {
    const { controller } = this.services;
    return this.session.log.canUndo && !this.coach.neverWinnable
      ? { ...this.rewindAction, label: this.say('hint.rewind') }
      : { label: this.say('newDeal'), run: () => controller.newDeal() };
  }

  private async rewind(): Promise<void> {
    const { say, presenter } = this;
    const turning = await this.thinking(say('rewind.searching'), this.coach.rewind());
    if (!turning) return;
    if (this.coach.neverWinnable)
      return presenter.show({ text: say('hint.neverWinnable'), actions: [this.backOrNewDeal] });
    if (typeof turning === 'string') return presenter.show({ text: say(`rewind.${turning}`) });
    const { words } = this.services;
    const { state } = this.session.log;
    const { played, winning, proven, left } = turning;
    presenter.show({
      text: say(proven ? 'rewind.proven' : 'rewind.doubtful', {
        move: phraseOf(words, state, played, true),
      }),
      detail: say('rewind.instead', {
        move: phraseOf(words, state, winning[0]),
        reason: reasonOf(words, state, winning),
      }),
      marks: { hint: winning[0], mistake: played },
      actions: [{ label: say('rewind.return'), run: () => this.session.seek(left) }],
    });
  }

  async watch(): Promise<void> {
    const verdict = await this.thinking(this.services.words.say('thinking'), this.coach.watch());
    if (!verdict || verdict === 'won') return;
    this.presenter.show({ text: this.say('watch.noWin'), actions: [this.backOrNewDeal] });
  }

  private async thinking<Answer>(detail: string, answer: Promise<Answer>): Promise<Answer> {
    const remark = { text: '', detail };
    this.presenter.show(remark, true);
    await answer;
    if (this.presenter.remark === remark) this.presenter.show(undefined);
    return answer;
  }
}
