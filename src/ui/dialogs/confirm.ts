import { html, type TemplateResult } from 'lit';
import type { Action } from '../message.ts';
import { Dialog, defineDialog } from './dialog.ts';

export interface Question {
  readonly heading: string;
  readonly text: string;
  readonly yes: Action;
  readonly no: string;
}

class ConfirmDialog extends Dialog {
  question!: Question;

  protected get heading(): string {
    return this.question.heading;
  }

  protected renderBody(): TemplateResult {
    const { text, yes, no } = this.question;
    return html`
      <p id="question">${text}</p>
      <div class="buttons">
        <button class="button" data-first aria-describedby="question" @click=${() => this.leave()}>
          ${no}
        </button>
        <button class="button main" @click=${() => this.leave(() => yes.run())}>
          ${yes.label}
        </button>
      </div>
    `;
  }
}

const create = defineDialog('confirm', ConfirmDialog);

export const confirmation = (question: Question): Dialog => create({ question });
