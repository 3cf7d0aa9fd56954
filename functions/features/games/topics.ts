import type { Game } from '../../../shared/game/state';
import type { Photo } from '../../../shared/kernel/pictures';
import { createTopic } from '../../platform/services/topics';
import type { Player } from '../players';

interface Said {
  game: Game;
  /** Its members, but for bots and those who have been deleted. */
  people: ReadonlyMap<string, Player>;
}

/** Write what you derive from this game's log. A rebuild says it too, so tell nobody anything. */
export const gameRead = createTopic<Said>();

/** The worker has nothing more to do in this game for now. It may be said twice. */
export const gameSettled = createTopic<Said>();

/** As `gameRead`, for a run. Runs are in no list of games, and have no score of their own. */
export const runRead = createTopic<Game>();

/** Whether a player may see a run that is not theirs, through what it is part of. */
export const runWanted = createTopic<{ run: Game; playerId: string }, boolean>();

interface AlbumFor {
  album: string;
  playerIds: readonly string[];
}

/** Whether all of these players may play with an album. */
export const albumWanted = createTopic<AlbumFor, boolean>();

/** Up to `most` of an album's photos, those that are new to these players first. */
export const photosWanted = createTopic<AlbumFor & { most: number }, Photo[]>();
