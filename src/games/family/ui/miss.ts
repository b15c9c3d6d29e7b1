import { css, html, type TemplateResult } from 'lit';
import { token } from '../../../i18n/inline.ts';
import { wait } from '../../../play/wait.ts';
import { buttons } from '../../../ui/buttons.ts';
import { defineDialog } from '../../../ui/dialogs/dialog.ts';
import { TableDialog } from '../../../ui/dialogs/table-dialog.ts';
import type { Message } from '../../../ui/message.ts';
import type { PresenterServices } from '../../../ui/presenter.ts';
import type { Miss } from '../play/misses.ts';
import type { FamilySettings } from '../play/settings.ts';
import { TurnSession, type TurnPosition } from '../play/turn-session.ts';
import { familyWords } from '../words.ts';
import type { Narrator } from './narrator.ts';
import { TablePresenter } from './table-presenter.ts';

/** In milliseconds, for each play. It is for seeing, so no setting hurries it. */
const PACE_MS = 1300;

/** Turns are numbered as the score sheet lists them. */
export function missText({ state, king }: Miss, narrator: Narrator): string {
  const values = { ...narrator.subject(state.seat), turn: state.turn + 1 };
  return king === undefined
    ? narrator.say('miss.out', values)
    : narrator.say('miss.king', { ...values, card: token(king) });
}

export class MissPresenter extends TablePresenter<TurnSession> {
  constructor(
    session: TurnSession,
    services: PresenterServices<FamilySettings>,
    private readonly miss: Miss,
  ) {
    super(session, services);
  }

  override get canHint(): boolean {
    return false;
  }

  /** Marks each play and then makes it. A move of the player's own ends the showing. */
  async showPlays(): Promise<void> {
    const { session, miss, narrator } = this;
    session.rewind();
    for (const [place, move] of miss.moves.entries()) {
      const detail = narrator.say('miss.step', { number: place + 1, count: miss.moves.length });
      this.show({ ...this.situation, detail, marks: { hint: move } }, true);
      if (!(await wait(PACE_MS, session.positionSignal))) return;
      session.playAutomatic(move);
    }
  }

  letPlayerTry(): void {
    this.session.rewind();
    this.show(undefined);
  }

  protected get situation(): Message {
    return { text: missText(this.miss, this.narrator) };
  }
}

/** Plays what a person overlooked, on the table as they saw it. */
class MissDialog extends TableDialog<MissPresenter, FamilySettings> {
  static override styles = [
    TableDialog.styles,
    css`
      :host .says {
        min-height: 2.8em;
      }
    `,
  ];

  hand!: Omit<TurnPosition, 'state'>;
  miss!: Miss;
  private readonly say = this.speaker(familyWords);

  protected get heading(): string {
    return this.say('miss.heading');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.showPlays();
  }

  protected override dismiss(): void {
    this.dialogs.back();
  }

  protected begin(): MissPresenter {
    const session = new TurnSession({ ...this.hand, state: this.miss.state }, this.sessionServices);
    return new MissPresenter(session, this.presenterServices, this.miss);
  }

  private showPlays(): void {
    this.presenter.showPlays().catch(this.services.faults.caught);
  }

  protected renderPanel(): TemplateResult {
    const { say, presenter } = this;
    const { text, detail } = presenter.remark ?? presenter.prompt;
    return html`${this.renderWords(text, detail)}
    ${buttons(
      { label: say('family.scores'), run: () => this.dismiss() },
      { label: say('miss.try'), run: () => presenter.letPlayerTry() },
      { label: say('miss.again'), run: () => this.showPlays() },
    )}`;
  }
}

export const missDialog = defineDialog('miss', MissDialog);
