const FIRST_CAPACITY = 128;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
const HALF_WORD = 15;

/** Scatters a number's bits. */
export function mix(value: number): number {
  const product = Math.imul(value, GOLDEN_RATIO);
  return product ^ (product >>> HALF_WORD);
}

/**
 * Records of whole numbers in one typed array, each stored once and known by its index. The first
 * fields of a record are its key, and keys are compared in full: a proof cannot rest on a hash.
 */
export class RecordSet {
  size = 0;
  /** The key that `intern` looks for. */
  readonly key: Int32Array;
  private records: Int32Array;
  /**
   * Open addressing, at most half full. A slot holds a record's index plus one, and above that the
   * rest of its hash, which saves fetching most of the records that do not match.
   */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(
    keyFields: number,
    private readonly fields: number,
  ) {
    this.key = new Int32Array(keyFields);
    this.records = new Int32Array(FIRST_CAPACITY * fields);
  }

  get(record: number, field: number): number {
    return this.records[record * this.fields + field];
  }

  set(record: number, field: number, value: number): void {
    this.records[record * this.fields + field] = value;
  }

  increment(record: number, field: number): number {
    return ++this.records[record * this.fields + field];
  }

  /** Copies every field but the key. */
  copyValues(from: number, to: number): void {
    for (let field = this.key.length; field < this.fields; field++) {
      this.set(to, field, this.get(from, field));
    }
  }

  /** The record with the current `key`. If it had to be added, it is the last one. */
  intern(): number {
    if (2 * this.size === this.slots.length) this.grow();
    const { key, records, slots, fields } = this;
    const mask = slots.length - 1;
    const hash = this.hash(key, 0);
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      let field = 0;
      if (!slots[slot]) {
        for (; field < key.length; field++) records[this.size * fields + field] = key[field];
        slots[slot] = (hash & ~mask) | ++this.size;
        return this.size - 1;
      }
      if ((slots[slot] ^ hash) & ~mask) continue;
      const record = (slots[slot] & mask) - 1;
      while (field < key.length && records[record * fields + field] === key[field]) field++;
      if (field === key.length) return record;
    }
  }

  internPair(first: number, second: number): number {
    this.key[0] = first;
    this.key[1] = second;
    return this.intern();
  }

  private hash(source: Int32Array, start: number): number {
    let hash = 0;
    for (let field = 0; field < this.key.length; field++) {
      hash = mix(hash + source[start + field]);
    }
    return hash;
  }

  private grow(): void {
    const records = new Int32Array(2 * this.records.length);
    records.set(this.records);
    this.records = records;
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    const mask = slots.length - 1;
    for (let record = 0; record < this.size; record++) {
      const hash = this.hash(records, record * this.fields);
      let slot = hash & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (record + 1);
    }
  }
}
