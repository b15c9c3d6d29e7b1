import { KcCard } from '../cards/kc-card.ts';
import { KcPile } from './kc-pile.ts';
import { KcTable } from './kc-table.ts';

declare global {
  interface HTMLElementTagNameMap {
    'kc-card': KcCard;
    'kc-pile': KcPile;
    'kc-table': KcTable;
  }
}

/** Registers an element unless its name is taken, so that loading the script twice is harmless. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}

define('kc-card', KcCard);
define('kc-pile', KcPile);
define('kc-table', KcTable);
