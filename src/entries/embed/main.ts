import { byId } from './dom.ts';
import { followGame } from './follow.ts';
import { offerOptions } from './options.ts';

offerOptions();
followGame();

async function copy(snippet: HTMLElement, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    status.textContent = 'Copied';
  } catch {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    getSelection()?.selectAllChildren(snippet);
    status.textContent = 'Selected, for you to copy';
  }
}
for (const prefix of ['', 'frame-']) {
  const [button, snippet, status] = ['copy', 'snippet', 'copied'].map((id) => byId(prefix + id));
  button.addEventListener('click', () => void copy(snippet, status));
}
