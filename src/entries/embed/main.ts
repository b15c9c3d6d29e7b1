import { byId } from './dom.ts';
import { followGame } from './follow.ts';
import { offerOptions } from './options.ts';

offerOptions();
followGame();

const snippet = byId('snippet');
const copied = byId('copied');
async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    copied.textContent = 'Copied';
  } catch {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    getSelection()?.selectAllChildren(snippet);
    copied.textContent = 'Selected, for you to copy';
  }
}
byId('copy').addEventListener('click', () => void copy());
