import type { Account, Profile } from '../../../shared/contract/players';
import { isPerson } from '../../../shared/game/bot-ids';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { itemAt } from '../../../shared/kernel/lists';
import type { Person } from '../../../shared/kernel/person';
import { AVATARS } from '../../../shared/kernel/pictures';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { OWNER_KEY } from '../../platform/store/restoring';
import { amend, type Item, type Key, type Store } from '../../platform/store/store';

export interface Player extends Item, Omit<Profile, 'comfort' | 'portrait'> {
  portrait?: string | null;
  /** Missing from a profile that was stored before there was such a mode. */
  comfort?: boolean;
  createdAt: number;
  /** Sign-in links carry this number, so raising it kills them all. */
  linkEpoch: number;
}

export type NewPlayer = Pick<Profile, 'id' | 'name'> & Partial<Profile>;

/** The partition of all that is kept about a player. */
export function playerStream(playerId: string): string {
  return `player#${playerId}`;
}

export function playerKey(playerId: string): Key {
  return { pk: playerStream(playerId), sk: 'profile' };
}

/** A row of the list of everyone on the server. */
export function rosterKey(playerId: string): Key {
  return { pk: 'server', sk: `player#${playerId}` };
}

/** A row of a helper's list. It is a hint: the relative's own `helperId` decides. */
export function relativeKey(helperId: string, playerId: string): Key {
  return { pk: playerStream(helperId), sk: `relative#${playerId}` };
}

export function getPlayer(store: Store, playerId: string): Promise<Player | null> {
  return store.get<Player>(playerKey(playerId));
}

/** The profile of a caller, who may have been deleted since the sign-in check. */
export async function ownPlayer(store: Store, playerId: string): Promise<Player> {
  const player = await getPlayer(store, playerId);
  if (!player) throw new Refusal('not-signed-in');
  return player;
}

/** By id. Bots, free seats and former players are left out. */
export async function getPlayers(
  store: Store,
  ids: readonly (string | null)[],
): Promise<Map<string, Player>> {
  const players = await store.getMany<Player>(ids.filter(isPerson).map(playerKey));
  return new Map(players.map((player) => [player.id, player]));
}

/** The players whose ids end the sort keys that start with `prefix`. */
export async function listedPlayers(store: Store, { pk, sk: prefix }: Key): Promise<Player[]> {
  const rows = await store.all(pk, prefix);
  const players = await getPlayers(
    store,
    rows.map((row) => row.sk.slice(prefix.length)),
  );
  return [...players.values()].sort(
    (a, b) => a.createdAt - b.createdAt || a.name.localeCompare(b.name),
  );
}

export async function relativesOf(store: Store, helperId: string): Promise<Player[]> {
  const listed = await listedPlayers(store, relativeKey(helperId, ''));
  return listed.filter((player) => isHelpedBy(player, helperId));
}

/** Answers the player who has this id already, if there is one. */
export async function createPlayer(
  { store, clock, dealer }: Services,
  wanted: NewPlayer,
): Promise<Player> {
  const player: Player = {
    ...playerKey(wanted.id),
    id: wanted.id,
    name: wanted.name,
    avatar: wanted.avatar ?? itemAt(AVATARS, dealer.lot(AVATARS.length)),
    language: wanted.language ?? 'en',
    timeZone: wanted.timeZone ?? null,
    child: wanted.child ?? false,
    comfort: wanted.comfort ?? false,
    helperId: wanted.helperId ?? null,
    awayUntil: null,
    createdAt: clock(),
    linkEpoch: 0,
  };
  // The rows that point at a player go first, so that a kill leaves nobody unlisted.
  await store.put(rosterKey(player.id));
  if (player.helperId) await store.put(relativeKey(player.helperId, player.id));
  return (await store.putNew(player)) ? player : ((await getPlayer(store, player.id)) ?? player);
}

export async function changePlayer(
  store: Store,
  playerId: string,
  change: Partial<Omit<Profile, 'id'>>,
): Promise<Player> {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const player = await amend<Player>(store, playerKey(playerId), Object.fromEntries(given));
  if (!player) throw new Refusal('not-signed-in');
  return player;
}

export async function ownerId(store: Store): Promise<string | null> {
  return (await store.get<Item & { playerId: string }>(OWNER_KEY))?.playerId ?? null;
}

export function accountOf(player: Player): Account {
  return { ...profileOf(player), createdAt: player.createdAt };
}

export function personOf({ id, name, avatar, timeZone, awayUntil, levels }: Player): Person {
  return { id, name, avatar, timeZone, awayUntil, levels };
}

export function profileOf(player: Player): Profile {
  return {
    ...personOf(player),
    portrait: player.portrait ?? null,
    language: player.language,
    child: player.child,
    comfort: player.comfort ?? false,
    helperId: player.helperId,
    secondHelperId: player.secondHelperId ?? undefined,
  };
}

/** Whether any of `people` has changed their time away since they were read. */
export async function hasAwayChanged(
  store: Store,
  people: ReadonlyMap<string, Player>,
): Promise<boolean> {
  const fresh = await getPlayers(store, [...people.keys()]);
  return [...fresh.values()].some(({ id, awayUntil }) => awayUntil !== people.get(id)?.awayUntil);
}
