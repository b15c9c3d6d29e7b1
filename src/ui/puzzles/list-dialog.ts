import { css, html, nothing, type TemplateResult } from 'lit';
import { buttons } from '../buttons.ts';
import { Dialog, defineDialog } from '../dialogs/dialog.ts';
import { puzzleDialog } from './dialog.ts';
import { Progress, type ProgressFields } from './progress.ts';
import type { PuzzleSet } from './set.ts';
import { puzzleScreenWords } from './words.ts';

class PuzzleListDialog extends Dialog {
  static override styles = [
    Dialog.styles,
    css`
      .grid {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(max(44px, 2.8em), 1fr));
        gap: 4px;
      }
      .grid button {
        background: var(--tint);
      }
      .grid .solved {
        background: var(--win);
        color: var(--paper);
        font-weight: 700;
        text-decoration: line-through;
      }
    `,
  ];

  set!: PuzzleSet;
  fields!: ProgressFields;

  protected get heading(): string {
    return this.set.heading(this.words);
  }

  protected renderBody(): TemplateResult {
    const { set, words } = this;
    const say = words.speaker(puzzleScreenWords);
    const progress = new Progress(this.services, this.fields);
    const [deals, begun] = [new Set(progress.solved), progress.begun];
    const numbers = Array.from({ length: set.count }, (_, place) => place + 1);
    const gradeOf = (number: number): string => set.gradeOf(number, words);
    const isSolved = (number: number): boolean => deals.has(set.dealOf(number));
    const isBegun = (number: number): boolean => set.dealOf(number) in begun;
    const next = numbers.find(isBegun) ?? numbers.find((number) => !isSolved(number));
    const open = (number: number): unknown =>
      this.dialogs.open(puzzleDialog({ set, progress, number, parent: this }));
    const button = (number: number): TemplateResult =>
      html`<button
        class=${isSolved(number) ? 'solved' : ''}
        aria-label=${say(isSolved(number) ? 'puzzles.solved' : 'puzzles.open', { number })}
        @click=${() => open(number)}
      >
        ${words.number(number)}
      </button>`;
    const play = (number: number): TemplateResult =>
      buttons({
        label: say(isBegun(number) ? 'puzzles.goOn' : 'puzzles.play', { number }),
        main: true,
        first: true,
        run: () => open(number),
      });
    const solved = numbers.filter(isSolved).length;
    return html`
      <p class="soft">${set.about(words)}</p>
      <p>${say('puzzles.progress', { solved, count: set.count })}</p>
      ${next ? play(next) : nothing}
      ${[...new Set(numbers.map(gradeOf))].map(
        (grade) =>
          html`<h3>${grade}</h3>
            <div class="grid">
              ${numbers.filter((number) => gradeOf(number) === grade).map(button)}
            </div>`,
      )}
    `;
  }
}

export const puzzleListDialog = defineDialog('puzzles', PuzzleListDialog);
