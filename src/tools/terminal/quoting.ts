const LONGEST_QUOTE = 60;

/**
 * Makes text from outside fit to print: with its middle left out if it is too long, and without
 * control characters, which a terminal would obey.
 */
export function shortened(text: string, longest: number): string {
  const half = longest / 2;
  const short = text.length > longest ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
  return short.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

/** A user's word, as a message repeats it. */
export const quoted = (word: string): string => `"${shortened(word, LONGEST_QUOTE)}"`;
