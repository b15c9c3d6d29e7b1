// Keeps the focus where it can be seen, as controls come and go.
import { offerFocus } from '../press-guard.ts';

/** What the next key press is most likely meant for. */
const NEXT_STEPS = ['.cover button', '.result.over button', 'kc-table'];

/** The felt takes the focus when nothing else has it. For a keyboard, it passes that on. */
export function showFocus(root: ShadowRoot): void {
  const felt = root.querySelector<HTMLElement>('.root');
  const ring = CSS.supports('selector(:focus-visible)') ? ':focus-visible' : ':focus';
  if (root.activeElement !== felt || !felt?.matches(ring)) return;
  const found = NEXT_STEPS.map((selector) => root.querySelector<HTMLElement>(selector));
  offerFocus(found.find(Boolean));
}

/** A button that goes away, or a pile that a result covers, must not take the keys with it. */
export function keepFocus(root: ShadowRoot): void {
  const focused = root.activeElement;
  const covered = focused?.matches('kc-table') && root.querySelector('.cover, .result.over');
  if (!focused || covered || focused.matches('.spare'))
    offerFocus(root.querySelector('.cover button, .result.over button'));
  if (!root.activeElement || root.activeElement.matches('.spare'))
    offerFocus(root.querySelector('.root'));
  showFocus(root);
}
