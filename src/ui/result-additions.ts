import type { Move } from '../core/rules.ts';
import type { Session } from '../play/session.ts';
import type { Action, Message } from './message.ts';
import type { DialogElement } from './services/dialogs.ts';

/** What a feature adds to the message that announces a result. */
export interface ResultAddition {
  readonly action?: Action;
  readonly note?: string;
}

export interface PlayedGame {
  readonly game: string;
  readonly deal: number;
  readonly moves: readonly Move[];
  /** The dialog to go back to. Without one, this is the game on the table. */
  readonly parent?: DialogElement;
}

/** What a presenter may ask of the features. */
export interface ResultFeatures {
  additions(session: Session): Promise<ResultAddition[]>;
  study(game: PlayedGame): Action | undefined;
}

/** Asks the features once for each ending, and puts their answers into its message. */
export class ResultAdditions {
  private ending?: { readonly step: unknown; additions: ResultAddition[] };

  constructor(
    private readonly session: Session,
    private readonly features: ResultFeatures,
    private readonly redraw: () => void,
  ) {}

  async update(): Promise<void> {
    const { session } = this;
    const { step } = session.log;
    if (session.status === 'playing') this.ending = undefined;
    if (session.status === 'playing' || this.ending?.step === step) return;
    const ending: typeof this.ending = (this.ending = { step, additions: [] });
    ending.additions = await this.features.additions(session);
    this.redraw();
  }

  addTo(result: Message): Message {
    const { additions = [] } = this.ending ?? {};
    return {
      ...result,
      actions: [...(result.actions ?? []), ...additions.flatMap(({ action }) => action ?? [])],
      note: [result, ...additions].flatMap(({ note }) => note || []).join(' '),
    };
  }
}
