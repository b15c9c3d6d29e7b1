/** The review of a solitaire. */
export const reviewWords = {
  'review.heading': 'Review of deal {deal}',
  'review.warning': 'Review this game now?',
  'review.warning.text':
    'The review shows better moves. If you go on to win this game, it will count as a win with help.',
  'review.warning.yes': 'Review it',
  'review.warning.no': 'Play on',
  'review.working': 'Looking for mistakes…',
  'review.working.about':
    'The graph is your chance to win, going by the open cards. Slopes are luck, and straight falls are your choices.',
  'review.mistake': 'Mistake {number} of {count}: from {from} to {to}',
  'review.wellPlayed': 'Well played.',
  'review.wellPlayed.about':
    'Going by the open cards, no turn was found that cost 5 points or more.',
  'review.lastChance': 'Your last winning chance',
  'review.lastChance.proven':
    'The solver, which sees the stock, still wins here: {move}. This lost: {played}.',
  'review.lastChance.doubtful':
    'The solver, which sees the stock, still wins here: {move}. It found no win after: {played}.',
  'review.stopped': 'The review was stopped.',
  'review.totals': 'Luck {luck}, choices {choices}',
  'review.at': 'Move {count} of {length}: {chance} to win',
  'review.at.better': 'Move {count} of the better line',
  'review.progress': 'Progress of the review',
  'review.previous': 'Previous move',
  'review.next': 'Next move',
  'review.previousStop': 'Previous finding',
  'review.nextStop': 'Next finding',
  'review.show': 'Show me',
  'review.try': 'Try it',
  'review.trying': 'Another try at deal {deal}',
  'review.return': 'Back to the review',
  'review.stop': 'Stop',
  'review.done': 'Done',

  // Why a move was a mistake. reasons.ts decides which is true.
  'mistake.coveredHome': 'You covered {card} with the next card, though it could go home.',
  'mistake.coveredPlace': 'You covered {card} while it had a place on {other}.',
  'mistake.coveredSpace': 'You covered {card} while a space stood empty.',
  'mistake.leftBuried':
    'You turned the stock, though moves in the cross could have dug {card} out of the waste.',
  'mistake.leftSpace': 'You turned the stock, though you could have cleared a space first.',
  'mistake.leftHome': 'You turned the stock, though {card} could have gone home first.',
  'mistake.leftCross': 'You turned the stock before the cross was ready for the next card.',
  'mistake.spentSpace': 'You spent a space on {card}, which could have waited.',
  'mistake.needlessSpace': 'You spent a space on {card}, which could have had another place.',
  'mistake.blockedHome': 'You put {card} on {other}, which could have gone home.',
  'mistake.couldWait': 'You played {card}, which was better left where it was.',
  'mistake.neededInPlay': 'You sent {card} home, though {other} could have been built on it.',
  'mistake.wrongPlace': '{card} had a better place than the one you gave it.',
  'mistake.wrongOrder': 'You played {card} too soon. Other moves should have come first.',
  'mistake.ending': 'Every card was known, and there was a win.',
  'mistake.alsoFreed': '{card} could have come out too.',
  'mistake.stalled': 'That suit never got past {card}.',
  'mistake.neverStarted': 'That suit never started: {card} never went home.',

  'habit.seen': '{habit}: in {count} of your last {games} games.',
  'habit.cover': 'Covering a card that has a place',
  'habit.idle': 'Leaving a space unused',
  'habit.dig': 'Turning before making room',
  'habit.space': 'Wasting a space',
  'habit.haste': 'Playing a card too soon',
  'habit.ending': 'Missing a win in the ending',

  'progress.heading': 'Your progress',
  'progress.about':
    'Mistakes in each game, the latest on the right. The average is of your last ten.',
  'progress.habit': 'Your commonest habit',
  'progress.chart': 'Mistakes in each game, oldest first: {list}',
  'progress.judging': 'Looking through {count} more {count|game|games}…',
  'progress.lesson': 'Lesson: {title}',
} as const;
