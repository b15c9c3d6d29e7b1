import { load } from '../../../../play/load.ts';

export const solitaireDialogs = () => load(() => import('./index.ts'));
