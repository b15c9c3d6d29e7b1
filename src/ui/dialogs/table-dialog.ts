import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import type { SessionServices } from '../../play/session.ts';
import { Board } from '../board.ts';
import { servicesFor, type Presenter, type PresenterServices } from '../presenter.ts';
import { rich } from '../rich-text.ts';
import { Dialog } from './dialog.ts';
import type { Button } from '../buttons.ts';

/** A table that fills the dialog, and a panel under it or beside it. */
export const tableDialogStyles = css`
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
  /* Room for most of what it says, since growing moves the cards. */
  .says {
    min-height: 5.4em;
    margin: 0;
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
  :host([cramped]) h2 {
    font-size: var(--small);
  }
  :host([cramped]) .panel {
    padding-inline: 6px;
    font-size: var(--tiny);
  }
  :host([cramped]) .buttons {
    flex-wrap: wrap;
  }
  :host([cramped]) .buttons > * {
    flex: auto;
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
    min-height: 8.1em;
  }
`;

/** A session of its own, over a panel of words and buttons. It is neither saved nor counted. */
export abstract class TableDialog<Shown extends Presenter, Own = unknown> extends Dialog<Own> {
  static override styles: CSSResultGroup = [Dialog.styles, tableDialogStyles];

  protected presenter!: Shown;
  protected readonly board = new Board(this, () => this.services);

  /** Makes the presenter of the position that the dialog opens on. */
  protected abstract begin(): Shown;
  protected abstract renderPanel(): unknown;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.handleKey(event) && event.preventDefault());
    this.addEventListener('click', this.board.inputs, true);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.present(this.presenter ?? this.begin());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.presenter.session.setPresence('away');
  }

  protected get sessionServices(): SessionServices {
    const { controller, preferences, faults } = this.services;
    const { searcher } = controller;
    return { searcher, pace: (kind) => preferences.pace(kind), failed: faults.caught };
  }

  protected get presenterServices(): PresenterServices<Own> {
    const results = { additions: () => Promise.resolve([]), study: () => undefined };
    return servicesFor(this.services, this.board, results);
  }

  protected present(presenter: Shown): void {
    this.presenter?.session.setPresence('away');
    this.board.presenter = this.presenter = presenter;
    presenter.session.setPresence('visible');
    this.requestUpdate();
  }

  protected handleKey(event: KeyboardEvent): boolean {
    return this.board.handleKey(event);
  }

  protected get undoAndHint(): Button[] {
    const { words, presenter } = this;
    const { input, canUndo, canHint } = presenter;
    return [
      { label: words.say('undo'), disabled: !canUndo, run: () => input.undo() },
      { label: words.say('hint'), disabled: !canHint, run: () => presenter.hint() },
    ];
  }

  /** It has the focus at first, so that a screen reader starts with what is being asked. */
  protected renderWords(lead: string, rest = ''): TemplateResult {
    return html`<p class="says" tabindex="0" data-first>
      <b>${rich(this.words, lead)}</b> ${rich(this.words, rest)}
    </p>`;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const painted = this.board.cardsFirst();
    return painted ? painted.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected renderBody(): TemplateResult {
    return html`<div class="felt">${this.board.render()}</div>
      <div class="panel">${this.renderPanel()}</div>`;
  }
}
