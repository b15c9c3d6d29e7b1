import { load } from '../../play/load.ts';

export const commonDialogs = () => load(() => import('./common.ts'));
