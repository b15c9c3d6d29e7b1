/** The end of a solitaire: the offer to finish it, and a win’s card. */
export const resultWords = {
  'result.plainSailing': 'The rest is plain sailing.',
  'result.finish': 'Finish',
  'result.par': 'Par, in moves',
  'result.streak': 'Wins in a row',
  'result.best': 'Best time',
  'result.newBest': 'A personal best!',
  'result.unaided': 'Won without help.',
  'result.hints': 'Won with help: {hints} {hints|hint|hints}.',
  'result.rewinds': 'Won with help: {rewinds} {rewinds|rewind|rewinds}.',
  'result.hintsAndRewinds':
    'Won with help: {hints} {hints|hint|hints} and {rewinds} {rewinds|rewind|rewinds}.',
  'result.shared': 'Won with help, from a shared position.',
  'result.watched': 'This does not count as your win.',
  'result.share': 'Share',
  'result.today': 'Today’s deal',
} as const;
