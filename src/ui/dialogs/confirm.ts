import { html, type TemplateResult } from 'lit';
import type { Action } from '../message.ts';
import { Dialog, defineDialog } from './dialog.ts';
import { buttons } from '../buttons.ts';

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
    return html`<p id="question">${text}</p>
      ${buttons(
        { label: no, first: true, describedBy: 'question', run: () => this.leave() },
        { label: yes.label, main: true, run: () => this.leave(() => yes.run()) },
      )}`;
  }
}

const create = defineDialog('confirm', ConfirmDialog);

export const confirmation = (question: Question): Dialog => create({ question });
