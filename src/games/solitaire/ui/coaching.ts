import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { reasonFor } from '../rules/reasons.ts';
import type { SolitairePile } from '../rules/rules.ts';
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
import { coachWords } from '../../../i18n/en/coach.ts';
import { token } from '../../../i18n/inline.ts';
import type { SolitaireSettings } from '../play/settings.ts';

/** What the coach needs of the game's presenter. */
interface Pupil extends Pick<Presenter<SolitaireSession>, 'session' | 'remark' | 'show' | 'ended'> {
  readonly rewindAction: Action;
}

/** The coach's findings, in words and marks. Loaded when first needed. */
export class Coaching {
  private readonly say = this.services.words.speaker(coachWords);
  private readonly session: SolitaireSession;
  private readonly coach: Coach;

  constructor(
    private readonly presenter: Pupil,
    private readonly services: Pick<
      PresenterServices<SolitaireSettings>,
      'words' | 'preferences' | 'screen'
    >,
  ) {
    this.session = presenter.session;
    this.coach = new Coach(this.session, () => services.screen.redraw());
  }

  get tags(): Heading['tags'] {
    const kind = this.coach.outlook ?? 'pending';
    return this.services.preferences.values.outlook && this.session.status !== 'won'
      ? [{ text: this.say(`outlook.${kind}`), kind: `outlook ${kind}` }]
      : [];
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

  async hint(): Promise<Hint> {
    const { session, say, presenter } = this;
    if (session.status === 'won') return { move: null, verdict: 'won' };
    if (session.status === 'lost') {
      presenter.ended();
      return { move: null, verdict: 'lost' };
    }
    const { fairHints } = this.services.preferences.values;
    const advice = await this.thinking(
      this.services.words.say('thinking'),
      this.coach.hint(fairHints),
    );
    if (!advice) return NO_HINT;

    const { verdict, line } = advice;
    const move = line.at(0);
    const blind = fairHints && session.log.state.d.length > 0;
    const actions =
      verdict === 'won' || blind ? [] : [{ ...presenter.rewindAction, label: say('hint.rewind') }];
    if (move === undefined) {
      presenter.show({
        text: say(verdict === 'lost' ? 'hint.stop.lost' : 'hint.stop.unknown'),
        actions,
      });
    } else {
      const sight = session.log.state.d.length ? say(blind ? 'hint.unseen' : 'hint.seesStock') : '';
      presenter.show({
        text: say(blind ? 'hint.fair' : `hint.${verdict}`, { move: this.phrase(move) }),
        detail: `${this.reason(line)} ${sight}`,
        marks: { hint: move },
        actions,
      });
    }
    return { move: move ?? null, verdict };
  }

  async rewind(): Promise<void> {
    const { say, presenter } = this;
    const turning = await this.thinking(say('rewind.searching'), this.coach.rewind());
    if (!turning) return;
    if (typeof turning === 'string') return presenter.show({ text: say(`rewind.${turning}`) });
    const { played, winning, proven, left } = turning;
    presenter.show({
      text: say(proven ? 'rewind.proven' : 'rewind.doubtful', {
        move: played === DRAW ? say('move.turned') : this.phrase(played),
      }),
      detail: say('rewind.instead', {
        move: this.phrase(winning[0]),
        reason: this.reason(winning),
      }),
      marks: { hint: winning[0], mistake: played },
      actions: [{ label: say('rewind.return'), run: () => this.session.seek(left) }],
    });
  }

  async watch(): Promise<void> {
    const verdict = await this.thinking(this.services.words.say('thinking'), this.coach.watch());
    if (!verdict || verdict === 'won') return;
    this.presenter.show({ text: this.say('watch.noWin'), actions: [this.presenter.rewindAction] });
  }

  private async thinking<Answer>(detail: string, answer: Promise<Answer>): Promise<Answer> {
    const remark = { text: '', detail };
    this.presenter.show(remark, true);
    await answer;
    if (this.presenter.remark === remark) this.presenter.show(undefined);
    return answer;
  }

  private phrase(move: Move): string {
    if (move === DRAW) return this.say('move.turn');
    const { state } = this.session.log;
    const [card, under] = [sourceOf(move), targetOf(move)].map((name) =>
      topOf(state[name as SolitairePile]),
    );
    const kind = isCorner(targetOf(move)) ? 'home' : under === undefined ? 'space' : 'build';
    return this.say(`move.${kind}`, { card: token(card ?? 0), under: token(under ?? 0) });
  }

  private reason(line: readonly Move[]): string {
    const reason = reasonFor(this.session.log.state, line);
    return this.say(`reason.${reason.kind}`, { card: 'card' in reason ? token(reason.card) : '' });
  }
}
