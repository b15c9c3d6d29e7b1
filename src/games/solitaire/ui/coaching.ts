import { DRAW, isCorner, sourceOf, targetOf, topOf, type Move } from '../../../core/rules.ts';
import { reasonFor } from '../rules/reasons.ts';
import type { SolitairePile } from '../rules/rules.ts';
import { Coach } from '../play/coach.ts';
import type { SolitaireSession } from '../play/session.ts';
import type { Message } from '../../../ui/message.ts';
import { NO_HINT, type Heading, type Hint } from '../../../ui/presenter.ts';
import type { Room } from '../../../ui/game/room.ts';
import { token } from '../../../i18n/words.ts';
import type { SolitairePresenter } from './presenter.ts';

export const coachWords = {
  'move.turn': 'turn the stock',
  'move.turned': 'turning the stock',
  'move.home': '{card} to a corner',
  'move.build': '{card} onto {under}',
  'move.space': '{card} into a space',

  'hint.won': 'This wins: {move}.',
  'hint.unknown': 'No win was found. Best guess: {move}.',
  'hint.lost': 'This can no longer be won. Best guess: {move}.',
  'hint.fair': 'Fair guess: {move}.',
  'hint.stop.lost': 'This can no longer be won.',
  'hint.stop.unknown': 'No win was found, and no move gets any further.',
  'hint.seesStock': 'The solver sees the stock.',
  'hint.unseen': 'It cannot see the stock.',
  'hint.rewind': 'Rewind',

  'reason.freesPile': 'Frees a pile.',
  'reason.buildsCorner': 'One more card home.',
  'reason.uncovers': 'Uncovers {card}.',
  'reason.savesFromBurial': 'Keeps {card} from being buried.',
  'reason.makesRoom': 'Makes room for {card}.',
  'reason.prepares': 'Sets up the next moves.',
  'reason.nextCardPlays': 'The next card has a place.',
  'reason.canWait': '{card} can wait.',
  'reason.turnsOn': 'Nothing else is needed first.',

  'outlook.won': 'Winnable: yes',
  'outlook.lost': 'Winnable: no',
  'outlook.unknown': 'Winnable: not known',
  'outlook.pending': 'Winnable: …',

  'rewind.searching': 'Looking for your last winning chance…',
  'rewind.stillWinnable': 'This game can still be won from here.',
  'rewind.neverWinnable': 'No win was found, even from the deal.',
  'rewind.proven': 'This move lost the game: {move}.',
  'rewind.doubtful': 'No win was found after: {move}.',
  'rewind.instead': 'This wins instead: {move}. {reason}',
  'rewind.return': 'Cancel',

  'watch.running': 'The solver is playing.',
  'watch.paused': 'Paused.',
  'watch.noWin': 'The solver knows no win from here.',
  'watch.pause': 'Pause',
  'watch.resume': 'Play',
  'watch.step': 'Step',
  'watch.stop': 'Take over',
};

/** The coach's findings, in words and marks. Loaded when first needed. */
export class Coaching {
  private readonly say = this.room.speaker(coachWords);
  private readonly session: SolitaireSession;
  private readonly coach: Coach;

  constructor(
    private readonly room: Room,
    private readonly presenter: SolitairePresenter,
  ) {
    this.session = presenter.session;
    this.coach = new Coach(this.session, () => room.stage.update());
  }

  get tags(): Heading['tags'] {
    const kind = this.coach.outlook ?? 'pending';
    return this.room.settings.outlook && this.session.status !== 'won'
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
    this.coach.trackOutlook(this.room.settings.outlook);
  }

  async hint(): Promise<Hint> {
    const { session, say, presenter } = this;
    if (session.status === 'won') return { move: null, verdict: 'won' };
    if (session.status === 'lost') {
      presenter.ended();
      return { move: null, verdict: 'lost' };
    }
    const { fairHints } = this.room.settings;
    const advice = await this.thinking(this.room.say('thinking'), this.coach.hint(fairHints));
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
    const verdict = await this.thinking(this.room.say('thinking'), this.coach.watch());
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
    return this.say(`reason.${reason.kind}`, 'card' in reason ? { card: token(reason.card) } : {});
  }
}
