import { botLevel, isPerson } from '../../../shared/game/bot-ids';
import type { GameView } from '../../../shared/game/schemas';
import { declinersOf, membersOf, seatOf, type Game } from '../../../shared/game/state';
import { viewOf } from '../../../shared/game/view';
import { HOUSE } from '../../../shared/kernel/decision';
import type { Person } from '../../../shared/kernel/person';
import { SECOND } from '../../../shared/kernel/time';
import { countOf, marginIn, scoreOf } from '../../../shared/par/run';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { ignoreUnwritable } from '../../platform/store/faults';
import type { Item, Key, Store } from '../../platform/store/store';
import { playerKey, type Player } from '../players';
import { inviteTo } from './invitations';
import { withMagpiesAnswer } from './magpie';
import { gameStream, loadGame } from './stream';

/** What changes at a table without moving the game's version. */
export interface Side extends Item {
  notesStamp?: number;
  [lastSeen: `here:${string}`]: number;
}

export interface Outside {
  people: Map<string, Person>;
  side: Side | undefined;
}

/** An open table says so more often than this. */
const HERE_FOR = 50 * SECOND;

export function sideKey(stream: string): Key {
  return { pk: stream, sk: 'side' };
}

/** Whether a player sits where someone else might care to know that they have the table open. */
export function hasCompany(game: Game, playerId: string): boolean {
  const others = game.seats.filter((seat) => seat.playerId !== playerId);
  return (
    game.status !== 'finished' &&
    others.length < game.seats.length &&
    others.some((seat) => botLevel(seat.playerId) === null)
  );
}

export async function markHere(
  { store, clock }: Services,
  game: Game,
  playerId: string,
): Promise<void> {
  if (seatOf(game, playerId) === null) throw new Refusal('not-a-player');
  const [key, now] = [sideKey(gameStream(game.setup.id)), clock()];
  await store.change<Side>(key, (old) => ({ ...key, ...old, [`here:${playerId}`]: now }));
}

export async function markNotesChanged(store: Store, stream: string): Promise<void> {
  const key = sideKey(stream);
  await store.change<Side>(key, (old) => ({
    ...key,
    ...old,
    notesStamp: (old?.notesStamp ?? 0) + 1,
  }));
}

/** All that a view shows from outside the log, in one round trip. `own` is the viewer's profile, if it has just been read. */
export async function readOutside(
  { store }: Services,
  game: Game,
  viewer: string | null,
  own?: Person,
): Promise<Outside> {
  const ids = [
    ...membersOf(game),
    ...(game.status === 'waiting' ? declinersOf(game) : []),
    viewer,
  ].filter(isPerson);
  // A run under way shows no notes and nobody's presence, so its player's flip needs no read at all.
  const hasSide = !game.setup.run || game.status !== 'playing';
  const items = await store.getMany<Player | Side>([
    ...(hasSide ? [sideKey(gameStream(game.setup.id))] : []),
    ...ids.filter((id) => id !== own?.id && id !== HOUSE).map(playerKey),
  ]);
  const players = [...items.filter((item) => 'id' in item), ...(own ? [own] : [])];
  return {
    people: new Map(players.map((player) => [player.id, player])),
    side: items.find((item): item is Side => item.sk === 'side'),
  };
}

/** The view for `viewer`, whose right to it the caller has checked. Null is a watcher by link. */
export async function present(
  services: Services,
  seen: Game,
  viewer: string | null,
  read?: Outside,
): Promise<GameView> {
  const game = (await withMagpiesAnswer(services, seen).catch(ignoreUnwritable)) ?? seen;
  const { people, side } = read ?? (await readOutside(services, game, viewer));
  const now = services.clock();
  const view = viewOf(game, viewer, {
    now,
    people,
    here: [...people.keys()].filter((id) => now - (side?.[`here:${id}`] ?? -Infinity) < HERE_FOR),
    rematch: game.rematch && (await loadGame(services, game.rematch.gameId).catch(nullIfDamaged)),
    notesStamp: side?.notesStamp ?? 0,
    invite: game.status === 'waiting' ? inviteTo(services.keys, game.setup.id) : '',
  });
  const { run, options } = game.setup;
  if (!run) return view;
  const { kind, duelId, round, par, date } = run;
  const score = scoreOf(game);
  const margin = marginIn(options.game, { score, par });
  return { ...view, run: { kind, date, duelId, round, par, count: countOf(game), score, margin } };
}
