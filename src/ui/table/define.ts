import { KcCard } from '../cards/kc-card.ts';
import { define } from './element.ts';
import { KcPile } from './kc-pile.ts';
import { KcTable } from './kc-table.ts';

export { define };

declare global {
  interface HTMLElementTagNameMap {
    'kc-card': KcCard;
    'kc-pile': KcPile;
    'kc-table': KcTable;
  }
}

define('kc-card', KcCard);
define('kc-pile', KcPile);
define('kc-table', KcTable);
