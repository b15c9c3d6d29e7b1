import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/words.ts';
import { dialogsWords } from './words.ts';
import { buttons } from '../buttons.ts';

/** A link to pass on: by the share sheet, by the clipboard, or failing both by hand. */
export class LinkField {
  private outcome?: { readonly link: string; readonly how: 'copied' | 'byHand' };

  constructor(
    private readonly host: LitElement,
    private readonly onSent?: () => void,
  ) {}

  private async copy(link: string, text?: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text ? `${text}\n${link}` : link);
      this.outcome = { link, how: 'copied' };
    } catch {
      this.outcome = { link, how: 'byHand' };
      this.host.renderRoot.querySelector<HTMLInputElement>('.text[readonly]')?.select();
    }
    this.host.requestUpdate();
  }

  private async send(url: string, title: string, text?: string): Promise<void> {
    try {
      await navigator.share({ title, text, url });
      this.onSent?.();
    } catch (error) {
      // Closing the share sheet is no failure.
      if ((error as Error).name !== 'AbortError') await this.copy(url, text);
    }
  }

  /** Any `text` goes with the link. */
  render(words: Words, link: string, title: string, text?: string): TemplateResult {
    const say = words.speaker(dialogsWords);
    const { outcome } = this;
    const send = { label: say('share.send'), run: () => this.send(link, title, text) };
    const copy = {
      label: say(text ? 'share.copyAll' : 'share.copy'),
      run: () => this.copy(link, text),
    };
    const [best, other] = 'share' in navigator ? [send, copy] : [copy];
    return html`
      <div class="inline">
        <input
          class="text"
          readonly
          aria-label=${say('share.link')}
          .value=${link}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
      </div>
      ${buttons({ ...best, main: true, first: true }, other)}
      <p role="status">${outcome?.link === link ? say(`share.${outcome.how}`) : nothing}</p>
    `;
  }
}
