import type { Log } from '../../../../core/log.ts';
import type { Scene } from '../../../../core/scene.ts';
import type { Change } from '../../../../play/session.ts';
import { Input } from '../../../../ui/input.ts';
import type { PresenterServices } from '../../../../ui/presenter.ts';
import type { Marks } from '../../../../ui/table/marks.ts';
import { SolitaireSession } from '../../play/session.ts';
import type { SolitaireSettings } from '../../play/settings.ts';
import type { SolitaireState } from '../../rules/rules.ts';
import { PracticePresenter } from '../../ui/practice.ts';
import { describeStep } from '../../ui/wording.ts';

/** A session that shows whichever position it is given, and makes no move of its own. */
export class ReviewSession extends SolitaireSession {
  show(log: Log<SolitaireState>): void {
    if (log.step !== this.log.step) this.moveTo(log, 'remote');
    else this.log = log;
  }

  protected override proceed(): Promise<void> {
    return Promise.resolve();
  }
}

interface Reviewer {
  /** Goes on by some moves, or back. */
  step(moves: number): void;
  /** The arrows of the move that was played, and of the better one. */
  marks(): Marks;
}

/** Undo and redo step through the game. The cards are only to be looked at. */
class ReviewInput extends Input {
  constructor(
    presenter: ReviewPresenter,
    private readonly reviewer: Reviewer,
  ) {
    super(presenter.session, presenter);
  }

  override attempt(): void {}

  override undo(): void {
    this.reviewer.step(-1);
  }

  override redo(): void {
    this.reviewer.step(1);
  }
}

export class ReviewPresenter extends PracticePresenter {
  override readonly input: Input;
  private still?: { readonly of: Scene; readonly scene: Scene };

  constructor(
    override readonly session: ReviewSession,
    services: PresenterServices<SolitaireSettings>,
    private readonly reviewer: Reviewer,
  ) {
    super(session, services);
    this.input = new ReviewInput(this, reviewer);
  }

  /** No card can be picked up. */
  override get scene(): Scene {
    const { scene } = this.session;
    if (this.still?.of !== scene) {
      const piles = scene.piles.map((pile) => ({ ...pile, lifts: undefined }));
      this.still = { of: scene, scene: { piles, moves: [] } };
    }
    return this.still.scene;
  }

  override get marks(): Marks {
    return { ...super.marks, ...this.reviewer.marks() };
  }

  override get canHint(): boolean {
    return false;
  }

  override picked(): void {}

  protected override get situation() {
    return { text: '' };
  }

  protected override narrate(): string | undefined {
    const { log } = this.session;
    return log.canUndo ? describeStep(this.words, log.step) : undefined;
  }

  /** Stepping is not playing, so it makes no sound. */
  protected override changed(change: Change): void {
    const sentence = change !== 'state' && this.narrate();
    if (sentence) this.announce(sentence);
  }

  protected override ended(): void {}
}
