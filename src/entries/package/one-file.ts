// The types of `kings-corner/kc-game.js`, which defines the elements and exports nothing.
import './elements.ts';
