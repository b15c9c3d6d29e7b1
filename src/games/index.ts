import type { GameName, GameRecord, SolitaireRecord } from '../core/record.ts';
import type { Presenter } from '../ui/presenter.ts';
import type { Room } from '../ui/game/room.ts';
import { newSolitaire } from './solitaire/play/deals.ts';
import { SolitairePresenter } from './solitaire/ui/presenter.ts';

export interface GameKind<Saved extends GameRecord = GameRecord> {
  /** A game of the given deal, or of a new one. */
  create(room: Room, deal?: number): Promise<Saved> | Saved;
  present(room: Room, record: Saved): Presenter;
  /** Whether a saved game agrees with what the host page asks for. */
  suits(room: Room, record: Saved): boolean;
}

const solitaireKind: GameKind<SolitaireRecord> = {
  create: newSolitaire,
  present: (room, record) => new SolitairePresenter(room, record),
  suits: () => true,
};

export const gameKinds: Record<GameName, () => Promise<GameKind>> = {
  solitaire: () => Promise.resolve(solitaireKind),
  family: () => import('./family/module.ts').then(({ familyKind }) => familyKind),
};
