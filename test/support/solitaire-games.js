const DEAL_4 =
  'n1 d tn es d te d tc d d ts d tw ew d te d d d d te d d d tn d tw d tw d tw d t2 n2 n2 tn tw d t3 d d t4 d d tc d d d t4 d tw d tw d d te d t3 n3 tn d d d d t3 d t4 d tc d te d t1 d t3 d t2 d d d t2 d tn tn d t4 ew e4 d tn s4 s4 e2 es te tn t4 t3 s3 sn';

const game = (deal, text) => ({ deal, text, moves: text.split(' ') });

/** The stock is spent, and the game can be won. */
export const NEARLY_WON = game(4, DEAL_4);
/** One move on from there, and no card can reach a corner any more. */
export const SLIPPED = game(4, `${DEAL_4} ts`);
/** After its last move the game finishes itself, with 26 cards to go. */
export const FINISHING = game(4, `${DEAL_4} cn cs c4 ce tc t4 ec e4 te tc`);
export const FINISH_LENGTH = 26;
/** The centre holds 13 cards, and the waste at least as many. */
export const LONG_PILES = game(
  13,
  'sc nc d tn d ts d te d d d d tc d tw d tc d d te d te d d ts d tn d d d d d d tw d d d tc d d d d tc d d tn d tc ec te d ts d d d d tc d tw d d d tn d tc d tw d tn d d tc tc',
);
