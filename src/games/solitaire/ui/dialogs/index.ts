export { help } from './help.ts';
export { solitaireHistory as history } from './history.ts';
export { newDealDialog } from './new-deal.ts';
