import { css, html, nothing, type TemplateResult } from 'lit';
import { puzzlesWords } from './words.ts';
import { solitaireWords } from '../../words.ts';
import { Dialog, defineDialog } from '../../../../ui/dialogs/dialog.ts';
import type { PuzzleSettings } from './progress.ts';
import { GRADES } from '../../rules/grades.ts';
import { puzzleDialog } from './dialog.ts';
import { PUZZLE_COUNT, dealOfPuzzle, gradeOfPuzzle } from './puzzles.ts';
import { buttons } from '../../../../ui/buttons.ts';

const NUMBERS = Array.from({ length: PUZZLE_COUNT }, (_, place) => place + 1);

class PuzzleListDialog extends Dialog<PuzzleSettings> {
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

  protected get heading(): string {
    return this.words.speaker(puzzlesWords)('puzzles.heading');
  }

  protected renderBody(): TemplateResult {
    const say = this.words.speaker({ ...solitaireWords, ...puzzlesWords });
    const deals = new Set(this.preferences.values.solvedPuzzles);
    const isSolved = (number: number): boolean => deals.has(dealOfPuzzle(number));
    const isBegun = (number: number): boolean =>
      dealOfPuzzle(number) in this.preferences.values.begunPuzzles;
    const next = NUMBERS.find(isBegun) ?? NUMBERS.find((number) => !isSolved(number));
    const open = (number: number): unknown =>
      this.dialogs.open(puzzleDialog({ number, parent: this }));
    const button = (number: number): TemplateResult =>
      html`<button
        class=${isSolved(number) ? 'solved' : ''}
        aria-label=${say(isSolved(number) ? 'puzzles.solved' : 'puzzles.open', { number })}
        @click=${() => open(number)}
      >
        ${this.words.number(number)}
      </button>`;
    const play = (number: number): TemplateResult =>
      buttons({
        label: say(isBegun(number) ? 'puzzles.goOn' : 'puzzles.play', { number }),
        main: true,
        first: true,
        run: () => open(number),
      });
    const solved = NUMBERS.filter(isSolved).length;
    return html`
      <p class="soft">${say('puzzles.about')}</p>
      <p>${say('puzzles.progress', { solved, count: PUZZLE_COUNT })}</p>
      ${next ? play(next) : nothing}
      ${GRADES.map(
        (grade) =>
          html`<h3>${say(`grade.${grade}`)}</h3>
            <div class="grid">
              ${NUMBERS.filter((number) => gradeOfPuzzle(number) === grade).map(button)}
            </div>`,
      )}
    `;
  }
}

export const puzzleListDialog = defineDialog('puzzles', PuzzleListDialog);
