import type { Announcement } from '../services/announcer.ts';
import { setChildren } from '../table/children.ts';

const lines = new WeakMap<Announcement, Element>();

/** Fills the live region. Each announcement has its own element, so that only a new one is read out. */
export function drawLiveLog(region: Element, log: readonly Announcement[]): void {
  const elements = log.map((said) => {
    const line =
      lines.get(said) ?? Object.assign(document.createElement('p'), { textContent: said.text });
    lines.set(said, line);
    return line;
  });
  setChildren(region, elements);
}
