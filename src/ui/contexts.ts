import { createContext } from '@lit/context';
import type { Services } from './feature.ts';

export const servicesContext = createContext<Services>('kc-services');
