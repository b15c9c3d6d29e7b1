import { gradeDeal } from '../players/solitaire.ts';

// One process of `npm run deals`: it is sent a deal number, and answers with the outcome.
process.on('message', (deal: number) => {
  // If the command has been stopped meanwhile, the callback swallows the error and this one ends.
  process.send?.(gradeDeal(deal), undefined, {}, () => {});
});
