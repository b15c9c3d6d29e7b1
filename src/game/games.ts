import type { GameName, GameRecord, SolitaireRecord } from '../engine/record.ts';
import type { Presenter } from './presenter.ts';
import type { Room } from './room.ts';
import { newSolitaire } from './solitaire/deals.ts';
import { SolitairePresenter } from './solitaire/presenter.ts';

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
  family: () => import('./family/kind.ts').then(({ familyKind }) => familyKind),
};
