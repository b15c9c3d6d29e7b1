import type { Move } from '../core/rules.ts';
import type { Words } from '../i18n/words.ts';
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

/** Asks the features once for each ending and language, and puts their answers into its message. */
export class ResultAdditions {
  private ending?: { readonly step: unknown; readonly locale: string; additions: ResultAddition[] };

  constructor(
    private readonly session: Session,
    private readonly words: Words,
    private readonly features: ResultFeatures,
    private readonly redraw: () => void,
    private readonly failed: (error: unknown) => void,
  ) {}

  update(): void {
    const { session } = this;
    const { step } = session.log;
    const { locale } = this.words;
    if (session.status === 'playing') this.ending = undefined;
    if (session.status === 'playing') return;
    if (this.ending?.step === step && this.ending.locale === locale) return;
    const ending: typeof this.ending = (this.ending = { step, locale, additions: [] });
    this.features.additions(session).then((additions) => {
      ending.additions = additions;
      this.redraw();
    }, this.failed);
  }

  addTo(result: Message): Message {
    if (this.ending) this.update();
    const { additions = [] } = this.ending ?? {};
    return {
      ...result,
      actions: [...(result.actions ?? []), ...additions.flatMap(({ action }) => action ?? [])],
      note: [result, ...additions].flatMap(({ note }) => note || []).join(' '),
    };
  }
}
