import type { LitElement, ReactiveController } from 'lit';

const isText = (node: Node): boolean => node.nodeType === Node.TEXT_NODE;

/** Takes one set of a parent's children out, and puts another in at the place that a record names. */
function exchange(
  { target, nextSibling }: MutationRecord,
  leaving: NodeList,
  coming: NodeList,
): void {
  for (const node of leaving) if (node.parentNode === target) target.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of coming) target.insertBefore(node, next);
}

/**
 * A page translator swaps text nodes for its own, and Lit would go on writing to those that are gone.
 * So the translator's changes are undone for each update, and then made again wherever the words have
 * stayed the same. New words are left for it to translate.
 */
export class Translations implements ReactiveController {
  private swaps: MutationRecord[] = [];
  private readonly observer = new MutationObserver((records) => this.note(records));

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.note(this.observer.takeRecords());
    // Until there is a translator, the element's own changes need not be watched.
    if (!this.swaps.length) return this.observer.disconnect();
    for (const swap of [...this.swaps].reverse())
      exchange(swap, swap.addedNodes, swap.removedNodes);
    this.observer.takeRecords();
  }

  hostUpdated(): void {
    const { observer, host } = this;
    const changed = observer
      .takeRecords()
      .map(({ target }) => (isText(target) ? target.parentNode : target));
    this.swaps = this.swaps.filter(
      ({ target }) => host.renderRoot.contains(target) && !changed.includes(target),
    );
    for (const swap of this.swaps) exchange(swap, swap.removedNodes, swap.addedNodes);
    observer.takeRecords();
    observer.observe(host.renderRoot, { subtree: true, childList: true, characterData: true });
  }

  /** Keeps the changes to each parent that has lost a text node. */
  private note(records: MutationRecord[]): void {
    const losses = records.filter(({ removedNodes }) => [...removedNodes].some(isText));
    const parents = new Set([...this.swaps, ...losses].map(({ target }) => target));
    this.swaps.push(
      ...records.filter(({ type, target }) => type === 'childList' && parents.has(target)),
    );
  }
}
