import { createTopic } from '../../platform/services/topics';
import type { Gathering } from './meetings';

/** A player's unfinished games, duels or tournaments in which any of `otherIds` may have a place. */
export const gatheringsWanted = createTopic<
  { playerId: string; otherIds: readonly string[] },
  readonly Gathering[]
>();

/** This player may have lost the reach behind an invitation. It may be said twice. */
export const reachNarrowed = createTopic<string>();
