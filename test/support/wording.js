// Finds the text on a screen that is untranslated or cut off.
import { english } from '../../src/i18n/english.ts';

const STRETCH = 0.3;

/** Makes the words of a template longer, and leaves its fields alone. */
function stretch(template) {
  let owed = 0;
  return template.replace(/\{.*?\}|\p{L}+/gu, (word) => {
    if (word.startsWith('{')) return word;
    owed += word.length * STRETCH;
    const extra = Math.floor(owed);
    owed -= extra;
    return word + 'ü'.repeat(extra);
  });
}

/** Brackets with no width, so that they tell translated text from the rest and do not stretch it. */
const [OPEN, CLOSE] = ['\u2061', '\u2062'];
const mark = (text) => text && OPEN + stretch(text) + CLOSE;

export const PSEUDO_LANGUAGE = Object.fromEntries(
  Object.entries(english).map(([key, text]) => [
    key,
    key === 'ranks' || key === 'suits' ? text.split(',').map(mark).join() : mark(text),
  ]),
);

/** Runs in the page: what is read or heard in the game, and the texts that do not fit. */
function readScreen() {
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const spoken = [];
  const cutOff = [];
  let shown = '';

  /** A text is cut off by a box that it leaves, unless the player can scroll down to it. */
  function fits(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parentOf(node)).fontSize) * 0.3;
    let scrolls = false;
    for (let box = parentOf(node); box && text.width; box = parentOf(box)) {
      const { overflowX, overflowY, visibility } = getComputedStyle(box);
      if (box.matches('.unseen, .journal, [inert]') || visibility === 'hidden') return true;
      if (overflowX === 'visible' && !box.matches('button')) continue;
      const edge = box.getBoundingClientRect();
      if (box.closest('.unseen')) return true;
      // A message that scrolls gives no sign of it.
      scrolls ||= overflowY === 'auto' && !box.closest('.bar');
      if (text.left < edge.left - 1 || text.right > edge.right + 1) return false;
      if (!scrolls && (text.top < edge.top - slack || text.bottom > edge.bottom + slack))
        return false;
    }
    return true;
  }

  (function visit(node) {
    if (node.localName === 'style') return;
    if (node.nodeType === Node.TEXT_NODE) {
      shown += ` ${node.data}`;
      if (node.data.trim() && !fits(node)) cutOff.push(node.data.trim());
    }
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder'])
      spoken.push(node.getAttribute?.(name) ?? '');
    // Each language is listed by its own name for itself.
    if (node.matches?.('option[lang]')) return;
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) visit(child);
  })(document.querySelector('kc-game'));
  return { texts: [shown, ...spoken], cutOff };
}

export const cutOffIn = async (page) => (await page.evaluate(readScreen)).cutOff;

/** The words outside every bracket of the pseudo-language. A single letter is a card or a key. */
export async function untranslatedIn(page) {
  const { texts } = await page.evaluate(readScreen);
  const innermost = RegExp(`${OPEN}[^${OPEN}${CLOSE}]*${CLOSE}`, 'g');
  return texts.flatMap((text) => {
    while (text.search(innermost) >= 0) text = text.replace(innermost, ' ');
    return text.match(/\p{L}{2,}/gu) ?? [];
  });
}
