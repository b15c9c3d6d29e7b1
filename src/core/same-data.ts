/** Whether two pieces of plain data are equal. A field that is undefined counts as absent. */
export function sameData(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every((key) =>
    sameData(one[key as keyof object], other[key as keyof object]),
  );
}
