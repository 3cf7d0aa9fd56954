import { pictureSourceOf } from '../../../shared/game/rules';
import type { Game } from '../../../shared/game/state';
import { shuffled } from '../../../shared/kernel/lists';
import type { Photo } from '../../../shared/kernel/pictures';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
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
export async function choosePhotos(
  { store, dealer }: Services,
  { album, playerIds, most }: { album: string; playerIds: readonly string[]; most: number },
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
