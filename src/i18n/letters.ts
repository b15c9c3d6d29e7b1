/** The letters that a language may have on its court cards, drawn as `ui/cards/glyphs.ts` draws. */
export const LETTERS = {
  B: 'M2.5 0v20M0 0h7c7 0 7 9.3 0 9.3H2.5M7 9.3c8.5 0 8.5 10.7 0 10.7H0',
  D: 'M2.5 0v20M0 0h5.5C16.5 0 16.5 20 5.5 20H0',
  R: 'M2.5 0v20M0 20h4.5M0 0h7c7.5 0 7.5 10.5 0 10.5H2.5M7 10.5l5.5 9.5H14',
  V: 'M1.5 0 7 20l5.5-20M0 0h3.5m7 0H14',
};
