import { ACE } from '../../../core/cards.ts';
import { CORNERS, STOCK, type Pile } from '../../../core/rules.ts';
import { cellOf, faceDown, faceUp, type Scene, type ScenePile } from '../../../core/scene.ts';
import { CROSS, WASTE, solitaire, type SolitaireState } from './rules.ts';

export function solitaireScene(deck: Pile, state: SolitaireState): Scene {
  const open = (name: keyof SolitaireState): ScenePile => ({
    name,
    place: cellOf(name),
    cards: faceUp(deck, state[name]),
  });
  const holds = [...state.d].sort((one, other) => one - other);
  return {
    piles: [
      ...CROSS.map((name): ScenePile => ({ ...open(name), spread: 'all', lifts: 'run' })),
      ...CORNERS.map((name) => ({ ...open(name), takes: ACE })),
      { ...open(WASTE), place: 'tray', spread: 'all', lifts: 'top' },
      { name: STOCK, place: 'tray', cards: faceDown(deck, state.d), holds, lifts: 'top' },
    ],
    moves: solitaire.legalMoves(state),
  };
}
