// In place of the array methods that Safari 15 lacks. A host page's built-ins are not ours to patch.

/** The item at an index, which counts from the end if it is negative. */
export const itemAt = <Item>(items: readonly Item[], index: number): Item | undefined =>
  items[index < 0 ? items.length + index : index];

export const firstOf = <Item>(items: readonly Item[]): Item | undefined => items[0];

export const lastOf = <Item>(items: readonly Item[]): Item | undefined => items[items.length - 1];

/** A copy, with another item at one index. */
export function withItem<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = [...items];
  copy[index] = item;
  return copy;
}

/** The index of the last item that passes the test, or -1. */
export function lastIndexWhere<Item>(
  items: readonly Item[],
  test: (item: Item, index: number) => boolean,
): number {
  let index = items.length - 1;
  while (index >= 0 && !test(items[index], index)) index--;
  return index;
}
