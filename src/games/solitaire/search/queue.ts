/** An entry packs a cost and an item into one number: `cost * ITEMS + item`. */
const ITEMS = 2 ** 30;

/** A binary heap of indices: the cheapest comes out first, and of equals the lowest. */
export class Queue {
  private readonly entries: number[] = [];

  get size(): number {
    return this.entries.length;
  }

  push(item: number, cost: number): void {
    const { entries } = this;
    const entry = cost * ITEMS + item;
    let place = entries.length;
    for (let parent; place && entries[(parent = (place - 1) >> 1)] > entry; place = parent) {
      entries[place] = entries[parent];
    }
    entries[place] = entry;
  }

  pop(): number {
    const { entries } = this;
    const first = entries[0];
    const last = entries.pop()!;
    const size = entries.length;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && entries[child + 1] < entries[child]) child++;
      if (last <= entries[child]) break;
      entries[place] = entries[child];
      place = child;
    }
    if (size) entries[place] = last;
    return first - Math.floor(first / ITEMS) * ITEMS;
  }
}
