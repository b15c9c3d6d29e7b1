import { consume } from '@lit/context';
import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { deckOf } from '../../../core/shuffle.ts';
import type { Scene, ScenePile } from '../../../core/scene.ts';
import type { Preferences } from '../../../play/preferences.ts';
import { controllerContext, preferencesContext, type Controller } from '../../../ui/contexts.ts';
import { describePile } from '../../../ui/describe-pile.ts';
import { Dialog } from '../../../ui/dialogs/dialog.ts';
import type { PileText } from '../../../ui/table/kc-pile.ts';
import type { Intent, Marks } from '../../../ui/table/kc-table.ts';
import type { SolitaireSettings } from '../play/settings.ts';
import type { SolitaireState } from '../rules/rules.ts';
import { solitaireScene } from '../rules/scene.ts';

const tableDialogStyles = css`
  :host {
    --width: 760px;
  }
  .dialog {
    height: 1000px;
    max-height: 100%;
  }
  :host(:not([wide])) .dialog {
    border-radius: 0;
  }
  .top {
    padding: 0 4px 0 12px;
  }
  h2 {
    font-size: var(--large);
  }
  .body {
    flex: 1;
    display: grid;
    grid-template: minmax(240px, 1fr) auto / minmax(0, 1fr);
    padding: 0;
  }
  .felt {
    z-index: 0;
    display: grid;
    padding: 4px 0;
    background: var(--cloth) var(--felt);
    color: #fff;
    --focus: #fff;
  }
  .panel {
    padding: 6px 12px 8px;
    font-size: var(--small);
  }
  /* Its height is fixed, since growing would move the cards. */
  .says {
    height: 5.4em;
    margin: 0;
    overflow: auto;
    line-height: 1.35;
  }
  .buttons {
    flex-wrap: nowrap;
    gap: 6px;
    margin-top: 4px;
  }
  .buttons > * {
    flex: 1;
    padding: 2px;
    line-height: 1.1;
  }
  :host([sideways]) {
    --width: 1100px;
  }
  :host([sideways]) .body {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(42%, 22em);
  }
  :host([sideways]) .panel {
    overflow: auto;
  }
  :host([sideways]) .says {
    height: 8.1em;
  }
`;

/** A table of its own over a panel of words and buttons. It leaves the game behind it alone. */
export abstract class TableDialog extends Dialog {
  static override styles: CSSResultGroup = [Dialog.styles, tableDialogStyles];

  @consume({ context: preferencesContext }) protected preferences!: Preferences<SolitaireSettings>;
  @consume({ context: controllerContext }) protected controller!: Controller;
  private shown?: { readonly state: SolitaireState; readonly scene: Scene };

  protected readonly describe = (pile: ScenePile): PileText => describePile(this.words, pile);

  /** The same object until the position changes, or the table would lay its cards out again. */
  protected sceneOf(deal: number, state: SolitaireState): Scene {
    if (this.shown?.state !== state)
      this.shown = { state, scene: solitaireScene(deckOf(deal), state) };
    return this.shown.scene;
  }

  /** Without `attempt`, the table is only to be looked at. */
  protected renderTable(
    deal: number,
    state: SolitaireState,
    marks: Marks,
    attempt?: (intent: Intent) => void,
  ): TemplateResult {
    return html`<kc-table
      ?inert=${!attempt}
      .scene=${this.sceneOf(deal, state)}
      .dealId=${String(deal)}
      .describe=${this.describe}
      .marks=${marks}
      .look=${this.preferences.values}
      .duration=${this.preferences.pace('card')}
      @kc-intent=${(event: CustomEvent<Intent>) => attempt?.(event.detail)}
    ></kc-table>`;
  }
}
