import { render } from 'lit';

/**
 * Keeps one row in the DOM for as long as its key is shown, so that a row keeps the focus and is
 * announced once. Lit's `repeat` does the same, for a kilobyte that the first load cannot spare.
 */
export class KeyedList {
  private readonly list = document.createElement('div');
  private rows = new Map<unknown, HTMLElement>();

  show(entries: readonly (readonly [key: unknown, content: unknown])[]): HTMLElement {
    const { list, rows } = this;
    this.rows = new Map(
      entries.map(([key]) => [key, rows.get(key) ?? document.createElement('div')]),
    );
    for (const [key, row] of rows) if (!this.rows.has(key)) row.remove();
    for (const [place, row] of [...this.rows.values()].entries()) {
      render(entries[place][1], row);
      if (list.children[place] !== row) list.insertBefore(row, list.children.item(place));
    }
    return list;
  }
}
