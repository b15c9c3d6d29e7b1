const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const RADIX = 32;
const CHECK_DIGITS = 5;

/** The end of a text's FNV-1a hash, in base 32. It finds accidents; it is no signature. */
export function checksum(text: string): string {
  let hash = FNV_OFFSET;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), FNV_PRIME);
  return (hash >>> 0).toString(RADIX).padStart(CHECK_DIGITS, '0').slice(-CHECK_DIGITS);
}
