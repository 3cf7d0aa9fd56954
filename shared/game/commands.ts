import type { Decision } from '../kernel/decision';
import type { Photo } from '../kernel/pictures';
import type { GameEvent, Recall, RunSetup } from './events';
import type { LifeCommand } from './life';
import type { WantedOptions } from './modes/options';

export interface Flip {
  type: 'flip';
  position: number;
}

export interface Ask {
  type: 'ask';
  seat: number;
  picture: string;
}

export type Move = Flip | Ask;

export interface Create {
  type: 'create';
  id: string;
  options: WantedOptions;
  /** By default the latest. */
  rulesVersion?: number;
  /** Who sits from the start, by seat; null or nothing leaves a seat free. */
  seated: readonly (string | null)[];
  /** Recall help from the start, by seat. */
  recall?: readonly Recall[];
  invited?: readonly string[];
  /** The seat for each of them. By default the lowest that are free. */
  kept?: readonly number[];
  watchers?: readonly string[];
  tournamentId?: string;
  rematchOf?: string;
  run?: RunSetup;
  photos?: readonly Photo[];
}

export type GameCommand =
  Create | Move | LifeCommand | { type: 'setRecall'; seat: number; recall: Recall };

export type GameDecision = Decision<GameEvent>;
