import type { BodyOf } from '../../../shared/contract/routes';
import { LIMITS } from '../../../shared/kernel/limits';
import { MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import type { Item, Store } from '../../platform/store/store';
import { attach, deleteMedia, mediaOf, ownMedia, type Place } from '../media';
import { photosAdded } from './topics';

export interface StoredPhoto {
  /** Its media id. */
  id: string;
  caption: string | null;
  at: number;
}

/** Its key is made from its bytes, since one photo twice would make two pairs that look the same. */
export interface PhotoRow extends Item {
  photo: StoredPhoto;
  senderId: string;
}

type NewPhoto = BodyOf<'POST /api/families/{id}/photos'>;

const ALBUM = 'album#';
const PHOTO = 'photo#';
const ONE_SITTING = 10 * MINUTE;

/** Null for a place that is in no album. */
export function familyIdAt(place: Place | undefined): string | null {
  return place?.pk.startsWith(ALBUM) ? place.pk.slice(ALBUM.length) : null;
}

/** Newest first. */
export async function albumOf(store: Store, familyId: string): Promise<PhotoRow[]> {
  const rows = await store.all<PhotoRow>(ALBUM + familyId, PHOTO);
  return rows.sort((a, b) => b.photo.at - a.photo.at);
}

/** The photo with this media id and its family, if it is in an album. */
export async function findPhoto(
  store: Store,
  mediaId: string,
): Promise<(PhotoRow & { familyId: string }) | null> {
  const place = (await mediaOf(store, mediaId))?.place;
  const familyId = familyIdAt(place);
  const row = place && familyId && (await store.get<PhotoRow>(place));
  return row && row.photo.id === mediaId ? { ...row, familyId } : null;
}

/** Answers the id of the photo that is in the album: another's, if the same bytes were there first. */
export async function addPhoto(
  services: Services,
  familyId: string,
  senderId: string,
  request: NewPhoto,
): Promise<string> {
  const key = { pk: ALBUM + familyId, sk: `added#${senderId}#${request.commandId.toLowerCase()}` };
  const receipt = await services.store.get<Item & { id: string }>(key);
  if (receipt) return receipt.id;
  const { id } = await putIn(services, familyId, senderId, request);
  await services.store.put({ ...key, id });
  return id;
}

async function putIn(
  services: Services,
  familyId: string,
  senderId: string,
  { mediaId: id, caption }: NewPhoto,
): Promise<StoredPhoto> {
  const { store, clock } = services;
  const { fingerprint } = await ownMedia(store, senderId, id, 'image/jpeg');
  const key = { pk: ALBUM + familyId, sk: PHOTO + fingerprint };
  // The second upload is left unused, and so is swept away.
  const same = await store.get<PhotoRow>(key);
  if (same) return same.photo;

  let newest: PhotoRow | undefined;
  const capacity: Capacity = {
    name: `album#${familyId}`,
    most: LIMITS.photosPerFamily,
    refusal: 'album-full',
    async entries() {
      const album = await albumOf(store, familyId);
      [newest] = album;
      return album.map(({ sk }) => ({ id: sk }));
    },
  };
  return withRoom(services, capacity, { id: key.sk }, async () => {
    await attach(store, id, key);
    // Each is later than the last, so that "newest" is never in doubt.
    const photo = {
      id,
      caption: caption ?? null,
      at: Math.max(clock(), (newest?.photo.at ?? 0) + 1),
    };
    if (newest?.senderId !== senderId || photo.at - newest.photo.at > ONE_SITTING)
      await photosAdded.tell(services, { familyId, by: senderId, photo });
    if (await store.putNew<PhotoRow>({ ...key, photo, senderId })) return photo;
    const first = (await store.get<PhotoRow>(key))?.photo ?? photo;
    if (first.id !== id) await deleteMedia(services, id);
    return first;
  });
}

export async function setCaption(
  store: Store,
  row: PhotoRow,
  caption: string | null,
): Promise<void> {
  await store.change<PhotoRow>(row, (old) =>
    old?.photo.id === row.photo.id ? { ...old, photo: { ...old.photo, caption } } : old,
  );
}

export async function removeRow(store: Store, place: Place, id: string): Promise<void> {
  if (familyIdAt(place))
    await store.change<PhotoRow>(place, (old) => (old?.photo.id === id ? null : old));
}
