import type { MediaType } from '../../../shared/contract/media';
import { LIMITS } from '../../../shared/kernel/limits';
import { MINUTE } from '../../../shared/kernel/time';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { setTimer, timersAfter } from '../../platform/store/due';
import { isSameKey, keyOf, type Store } from '../../platform/store/store';
import {
  aboutKey,
  bytesKey,
  mediaStream,
  senderKey,
  type AboutItem,
  type BytesItem,
  type Media,
  type Place,
} from './items';
import { mediaDeleted } from './topics';

/** An encoder pads a recording at both ends. */
const SPARE_SECONDS = 1;

export async function mediaOf(store: Store, id: string): Promise<Media | undefined> {
  return (await store.get<AboutItem>(aboutKey(id)))?.media;
}

/** A player's own upload, if it is fit to be used as `type`. */
export async function ownMedia(
  store: Store,
  senderId: string,
  id: string,
  type: MediaType,
): Promise<Media> {
  const media = await mediaOf(store, id);
  if (media?.senderId !== senderId) throw new Refusal('no-such-media');
  if (media.type !== type)
    throw new Refusal(type === 'image/jpeg' ? 'not-a-photo' : 'not-a-recording');
  if ((media.seconds ?? 0) > LIMITS.voiceSeconds + SPARE_SECONDS)
    throw new Refusal('recording-too-long');
  return media;
}

/** Keeps an upload for good. It has one place, so that deleting it there takes nothing else away. */
export async function attach(store: Store, id: string, place: Place): Promise<void> {
  const about = await store.change<AboutItem>(aboutKey(id), (old) =>
    old?.media && !old.media.place ? { ...old, media: { ...old.media, place: keyOf(place) } } : old,
  );
  if (!about?.media?.place) throw new Refusal('no-such-media');
  if (!isSameKey(about.media.place, place)) throw new Refusal('media-in-use');
}

export async function attachVoice(
  store: Store,
  senderId: string,
  id: string,
  place: Place,
): Promise<void> {
  await ownMedia(store, senderId, id, 'audio/mpeg');
  await attach(store, id, place);
}

/** Safe to repeat. After a kill half-way, the worker removes the bytes. */
export async function deleteMedia(services: Services, id: string): Promise<void> {
  const { store, clock } = services;
  const place = (await mediaOf(store, id))?.place;
  const soon = clock() + MINUTE;
  await setTimer(store, mediaStream(id), soon);
  for (const timer of await timersAfter(store, mediaStream(id), soon)) await store.remove(timer);
  if (place) await mediaDeleted.tell(services, { mediaId: id, place });
  await store.put(aboutKey(id));
  await removeBytes(store, id);
}

/** Removes an upload unless it is in its place, where a kill may have kept it from arriving. */
export async function sweepMedia({ store, clock }: Services, id: string): Promise<void> {
  // An outage wakes it early. Its last timer says how long it was promised.
  if ((await timersAfter(store, mediaStream(id), clock())).length > 0) return;
  const place = (await mediaOf(store, id))?.place;
  if (place && (await store.get(place))) return;
  // It may have been attached just now.
  const about = await store.change<AboutItem>(aboutKey(id), (old) =>
    !place && old?.media?.place ? old : aboutKey(id),
  );
  if (!about?.media) await removeBytes(store, id);
}

async function removeBytes(store: Store, id: string): Promise<void> {
  const item = await store.get<BytesItem>(bytesKey(id));
  if (!item) return;
  await store.remove(senderKey(item.senderId, id));
  await store.remove(item);
}
