import type { Move } from '../../core/rules.ts';
import type { Action } from '../../ui/message.ts';
import type { PresenterServices } from '../../ui/presenter.ts';
import type { DialogElement } from '../../ui/services/dialogs.ts';

export interface Subject {
  readonly deal: number;
  readonly moves: readonly Move[];
  readonly parent?: DialogElement;
}

/** Further buttons for a win's card, and a sentence to go with them. */
export interface AfterWin {
  readonly actions: readonly Action[];
  readonly note: string;
}

/** What the solitaire has in the app, and not on another site's page. */
export interface Extras {
  readonly lessons: () => Promise<{ create(): DialogElement }>;
  /** Of the game on the table; or of other moves, with the dialog to go back to. */
  readonly review: (subject?: Subject) => Promise<{ create(): DialogElement }>;
  readonly afterWin: (services: PresenterServices) => Promise<AfterWin>;
}

export type LoadExtras = () => Promise<Extras>;
