import { firstOf } from '../../../core/arrays.ts';
import type { Move } from '../../../core/rules.ts';
import { KNOWN_STOCK } from '../rules/view.ts';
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
import type { SolitaireSettings } from '../play/settings.ts';
import { chanceText, phraseOf, reasonOf } from './wording.ts';

type Owner = Pick<Presenter<SolitaireSession>, 'session' | 'remark' | 'show' | 'announceSituation'>;

/** Better moves than the one that was played from a position. */
export interface Suggestion {
  readonly played: Move;
  readonly line: readonly Move[];
  /** Whether the line is a whole win, and not only the fair player's turn. */
  readonly wins: boolean;
}

/** The coach's findings, in words and marks. */
export class Hints {
  private readonly say = this.services.words.speaker(solitaireWords);
  private readonly session: SolitaireSession;
  private readonly coach: Coach;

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
    const { coach, say, session } = this;
    const { preferences, words } = this.services;
    if (!preferences.values.outlook || session.status === 'won') return [];
    const kind = coach.outlook ?? 'pending';
    const verdict = { text: say(`outlook.${kind}`), kind: `outlook ${kind}` };
    // With nothing hidden, or nothing left to win, the verdict says it all.
    if (kind === 'lost' || session.log.state.d.length <= KNOWN_STOCK) return [verdict];
    const chance = coach.chance === undefined ? '…' : chanceText(words, coach.chance);
    // One tag, as a narrow header has room for no more.
    return [{ ...verdict, text: `${verdict.text} · ${chance}` }];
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

  suggest({ played, line, wins }: Suggestion): void {
    const { say } = this;
    const { words } = this.services;
    const { state } = this.session.log;
    this.coach.suggest({ verdict: wins ? 'won' : 'unknown', line });
    this.presenter.show({
      text: say('hint.better', { move: phraseOf(words, state, line[0]) }),
      detail: `${reasonOf(words, state, line)} ${wins && state.d.length ? say('hint.seesStock') : ''}`,
      marks: { hint: line[0], mistake: played },
    });
  }

  /** Shows a move and its reason: the solver's, unless the player has chosen fair hints. */
  async hint(): Promise<Hint> {
    const { session, say, presenter } = this;
    const { words } = this.services;
    if (session.status === 'won') return { move: null, verdict: 'won' };
    if (session.status === 'lost') {
      presenter.announceSituation();
      return { move: null, verdict: 'lost' };
    }
    const { fairHints } = this.services.preferences.values;
    const advice = await this.thinking(words.say('thinking'), this.coach.hint(fairHints));
    if (!advice) return NO_HINT;

    const { verdict, line, fair } = advice;
    const { state } = session.log;
    const move = firstOf(line);
    const hidden = state.d.length > 0;
    const blind = fair && hidden;
    const hopeful = verdict === 'won' || blind;
    const { game, deal } = session.details;
    const canReview = verdict === 'lost' && !this.coach.neverWinnable;
    const review =
      canReview && this.services.results.study({ game, deal, moves: session.log.moves });
    const actions = hopeful ? [] : [...(review ? [review] : []), this.backOrNewDeal];
    if (verdict === 'lost' && !blind && this.coach.neverWinnable) {
      presenter.show({ text: say('hint.neverWinnable'), actions });
    } else if (move === undefined) {
      const text = say(verdict === 'lost' ? 'hint.stop.lost' : 'hint.stop.unknown');
      presenter.show({ text, actions });
    } else {
      const sight = blind ? 'hint.unseen' : 'hint.seesStock';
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
