// The array methods of ES2022 and ES2023, for Safari 15 and Chrome 100. They are not core-js's,
// which changes a host page's built-ins even in a browser that lacks nothing.
type Test = (item: unknown, index: number) => unknown;

function findLastIndex(this: unknown[], test: Test): number {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index)) index--;
  return index;
}

const placeOf = (items: unknown[], index: number): number =>
  index < 0 ? items.length + index : index;

const METHODS: Record<string, (this: unknown[], ...given: never[]) => unknown> = {
  at(index: number) {
    return this[placeOf(this, Math.trunc(index) || 0)];
  },
  findLast(test: Test) {
    return this[findLastIndex.call(this, test)];
  },
  findLastIndex,
  toReversed() {
    return [...this].reverse();
  },
  toSorted(compare?: (one: unknown, other: unknown) => number) {
    return [...this].sort(compare);
  },
  with(index: number, value: unknown) {
    return Array.from(this, (item, place) => (place === placeOf(this, index) ? value : item));
  },
};

for (const [name, value] of Object.entries(METHODS)) {
  if (name in Array.prototype) continue;
  Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
