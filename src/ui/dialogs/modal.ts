import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { itemAt, lastOf } from '../../core/arrays.ts';
import type { Say, Words } from '../../i18n/words.ts';
import type { Preferences } from '../../play/preferences.ts';
import { servicesContext, type Controller, type Services } from '../feature.ts';
import type { MenuItem } from '../message.ts';
import { offerFocus } from '../press-guard.ts';
import type { DialogElement, Dialogs } from '../services/dialogs.ts';
import { tabStopsIn } from '../tab-stops.ts';
import { StyledElement, define } from '../table/element.ts';

/**
 * Whatever takes the table's place for a while. The game behind it is inert, and Tab goes round
 * inside it. It is no modal `<dialog>`, which would shut off a whole host page.
 */
export abstract class Modal<Own = unknown> extends StyledElement implements DialogElement {
  @consume({ context: servicesContext }) protected services!: Services<Own>;
  uninvited = false;
  parent?: DialogElement;

  protected abstract get heading(): unknown;
  protected abstract renderBody(): unknown;
  protected renderClose?(): unknown;

  protected get words(): Words {
    return this.services.words;
  }

  protected get dialogs(): Dialogs {
    return this.services.dialogs;
  }

  protected get controller(): Controller {
    return this.services.controller;
  }

  protected get preferences(): Preferences<Own> {
    return this.services.preferences;
  }

  /** Like `words.speaker`, but usable in a field, which is set before the services have arrived. */
  protected speaker<Part extends Record<string, string>>(part: Part): Say<Part> {
    return (key, ...values) => this.words.speaker(part)(key, ...values);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', 'dialog');
    // It is back from a dialog that it opened.
    if (this.hasUpdated) this.takeFocus();
  }

  /** Closes the dialog, then does something at the table. */
  protected leave(then?: () => unknown): void {
    this.dialogs.close();
    then?.();
  }

  protected activate(item: MenuItem): void {
    if (!item.opensDialog) this.dialogs.close();
    item.run();
  }

  private onTab(event: KeyboardEvent): void {
    if (event.key !== 'Tab') return;
    const stops = tabStopsIn(this);
    const focused = event.composedPath()[0] as Element;
    const atStart = focused === stops[0] || focused.matches('.dialog');
    if (event.shiftKey ? !atStart : focused !== lastOf(stops)) return;
    event.preventDefault();
    itemAt(stops, event.shiftKey ? -1 : 0)?.focus();
  }

  override firstUpdated(): void {
    if (!this.uninvited) this.takeFocus();
  }

  takeFocus(): void {
    const first =
      this.renderRoot.querySelector('[data-first]') ?? this.renderRoot.querySelector('.dialog');
    offerFocus(first);
  }

  override render(): TemplateResult {
    return html`<div
      class="dialog"
      part="dialog"
      role="dialog"
      aria-labelledby="heading"
      tabindex="-1"
      @keydown=${this.onTab}
    >
      <div class="top">
        <h2 id="heading">${this.heading}</h2>
        ${this.renderClose?.()}
      </div>
      <div class="body" role="group" aria-labelledby="heading" tabindex="0">
        ${this.renderBody()}
      </div>
    </div>`;
  }
}

/** Registers a dialog's element, and returns the function that makes one with these fields. */
export function defineDialog<Made extends StyledElement>(
  name: string,
  element: new () => Made,
): (fields?: Partial<Made>) => Made {
  define(`kc-${name}-dialog`, element);
  return (fields) => Object.assign(document.createElement(`kc-${name}-dialog`) as Made, fields);
}
