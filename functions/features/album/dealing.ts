import { memberIn } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import type { Create } from '../../../shared/game/commands';
import { PAIRS, type WantedOptions } from '../../../shared/game/modes/options';
import { pictureSourceOf } from '../../../shared/game/rules';
import type { Game } from '../../../shared/game/state';
import { shuffled } from '../../../shared/kernel/lists';
import type { Photo } from '../../../shared/kernel/pictures';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
import { loadFamily } from '../membership';
import { getPlayers, playerStream } from '../players';
import { albumOf } from './photos';

/** The photos of one album that a player's games have held. */
interface DealtRow extends Item {
  photos: Set<Photo>;
}

function dealtKey(playerId: string, album: string): Key {
  return { pk: playerStream(playerId), sk: `dealt#${album}` };
}

/** Those that one of the players has not had yet, newest first, and then the others by lot. */
async function choosePhotos(
  { store, dealer }: Services,
  album: string,
  playerIds: readonly string[],
  most: number,
): Promise<Photo[]> {
  const [rows, dealt] = await Promise.all([
    albumOf(store, album),
    store.getMany<DealtRow>(playerIds.map((playerId) => dealtKey(playerId, album))),
  ]);
  const all = rows.map(({ photo }): Photo => `photo:${photo.id}`);
  const isOld = (photo: Photo): boolean =>
    dealt.length === playerIds.length && dealt.every(({ photos }) => photos.has(photo));
  return [
    ...all.filter((photo) => !isOld(photo)),
    ...shuffled(all.filter(isOld), dealer.lot),
  ].slice(0, most);
}

export async function noteDealt({ store }: Services, { setup, seats, round }: Game): Promise<void> {
  const { album } = pictureSourceOf(setup.options);
  if (!album || !setup.photos?.length || !round) return;
  const people = await getPlayers(
    store,
    seats.map(({ playerId }) => playerId),
  );
  for (const key of [...people.keys()].map((playerId) => dealtKey(playerId, album)))
    await store.change<DealtRow>(key, (old) => {
      const photos = new Set([...(old?.photos ?? []), ...(setup.photos ?? [])]);
      return photos.size === old?.photos.size ? old : { ...key, photos };
    });
}

export async function mayPlayWithAlbum(
  services: Services,
  { album }: WantedOptions,
  ids: readonly string[],
): Promise<boolean> {
  if (!album) return true;
  const family = await loadFamily(services, album);
  return family !== null && ids.filter(isPerson).every((id) => memberIn(family, id));
}

/** A game or duel with an album is made by, and seats, members of its family only. */
export async function checkAlbum(
  services: Services,
  options: WantedOptions,
  ids: readonly string[],
): Promise<void> {
  if (!(await mayPlayWithAlbum(services, options, ids))) throw new Refusal('album-is-for-members');
}

/** A game's photos are chosen as it is made, so that no deal needs a read and a table can fetch them all at once. */
export async function withPhotos(services: Services, create: Create): Promise<Create> {
  const { album, pairs = PAIRS.usual, roundsToWin = 1 } = create.options;
  if (!album) return create;
  const playerIds = [...create.seated, ...(create.invited ?? [])].filter(isPerson);
  const most = Math.min(pairs * (2 * roundsToWin - 1), PAIRS.max);
  return { ...create, photos: await choosePhotos(services, album, playerIds, most) };
}
