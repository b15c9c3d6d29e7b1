/** Ends a deep search from wherever it is, since one move may open up any number of arrangements. */
export class BudgetSpent extends Error {}

/** Counts each bundle and each arrangement that a deep search stores as one state. */
export class Budget {
  spent = 0;

  constructor(private readonly states: number) {}

  spend(): void {
    if (this.spent >= this.states) throw new BudgetSpent();
    this.spent++;
  }
}
