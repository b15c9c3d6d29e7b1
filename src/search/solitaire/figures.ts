// The figures that the app's help quotes, rounded down. docs/solver.md says how each is measured.

/** Deals that the solver wins, seeing the stock. */
export const WINNABLE_PERCENT = 96;
/** Deals that the fair player wins without seeing it. */
export const FAIR_PERCENT = 68;
/** Deals that the plain player wins, to the nearest whole percent. */
export const PLAIN_PERCENT = 1;
