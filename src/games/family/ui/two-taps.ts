import type { Step } from '../../../core/log.ts';
import { STOCK, targetOf } from '../../../core/rules.ts';
import type { Intent } from '../../../ui/table/gestures.ts';
import type { FamilySession } from '../play/session.ts';
import type { FamilyState } from '../rules/rules.ts';
import { isHelped, marksOf } from './marks.ts';

/** In milliseconds: how soon a tap on a pile must follow, to be the second half of a move. */
const PATIENCE = { usual: 1500, helped: 4000 };

interface FirstTap {
  readonly from: string;
  readonly before: Step<FamilyState>;
  readonly after: Step<FamilyState>;
  readonly at: number;
}

/**
 * One tap plays a card, but many people tap the card and then the pile that they want. That second
 * tap must send the card there, and not set the pile itself moving.
 */
export class TwoTaps {
  private first?: FirstTap;

  constructor(
    private readonly session: FamilySession,
    /** Whether the setting lights up what can be played. */
    private readonly isLit: () => boolean,
  ) {}

  /** Has `attempt` carry out what an intent means, given the one before it. */
  follow(intent: Intent, attempt: (meant: Intent) => void): void {
    const { session } = this;
    const meant = this.meaningOf(intent);
    this.first = undefined;
    if (!meant) return;
    const before = session.log.step;
    attempt(meant);
    const { view } = session;
    const helped = isHelped(view);
    // A practised player moves one pile after another faster than this could tell.
    if (meant.to || meant.from === STOCK || (meant.from in view.piles && !helped)) return;
    this.first = { from: meant.from, before, after: session.log.step, at: performance.now() };
  }

  private meaningOf(intent: Intent): Intent | undefined {
    const { session, first } = this;
    const { log, view } = session;
    const pile = intent.from;
    if (first?.after !== log.step || view.leftOver) return intent;
    const pause = performance.now() - first.at;
    if (pause > PATIENCE[isHelped(view) ? 'helped' : 'usual']) return intent;
    if (intent.to || !(pile in view.piles) || pile === first.from) return intent;
    // A lit pile does what it is lit for, unless the card has only just landed on it.
    const justLanded =
      first.before !== first.after && targetOf(log.step.move) === pile && pause <= PATIENCE.usual;
    if (marksOf(view, this.isLit()).playable?.includes(pile) && !justLanded) return intent;
    const move = { from: first.from, to: pile };
    // The first tap was refused, so the second learns why this pile will not take the card.
    if (first.before === first.after) return move;
    if (targetOf(log.step.move) === pile) return undefined;
    if ('refused' in log.rules.play(first.before.state, first.from + pile)) return intent;
    session.seek(first.before.count);
    return move;
  }
}
