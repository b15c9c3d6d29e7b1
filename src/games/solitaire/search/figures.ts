/** The share of deals won, as the app's help quotes it. docs/solver.md has the measurements. */
export const WIN_PERCENT = {
  /** By the solver, which sees the stock. */
  winnable: 98,
  /** By the fair player, which does not. */
  fair: 68,
  plain: 1,
};
