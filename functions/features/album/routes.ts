import type { Family } from '../../../shared/family/state';
import { serve, type Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import { deleteMedia, mediaOf } from '../media';
import {
  familiesSeenBy,
  familyOf,
  headingOfFamily,
  isKeeper,
  serveFamily,
  type InFamily,
} from '../membership';
import { getPlayers } from '../players';
import { addPhoto, albumOf, findPhoto, setCaption, type PhotoRow } from './photos';

type AboutPhoto = InFamily & { params: { id: string; mediaId: string } };

function mayChange(family: Family, { playerId }: Caller, { senderId }: PhotoRow): boolean {
  return senderId === playerId || isKeeper(family, playerId);
}

/** Null if this album has no such photo. */
async function photoIn({ services, params }: AboutPhoto): Promise<PhotoRow | null> {
  const row = await findPhoto(services.store, params.mediaId);
  return row?.familyId === params.id ? row : null;
}

function changeable(asked: AboutPhoto, row: PhotoRow | null): PhotoRow {
  const family = familyOf(asked);
  if (!row) throw new Refusal('no-such-media');
  if (!mayChange(family, asked.caller, row)) throw new Refusal('not-your-photo');
  return row;
}

export const endpoints = [
  serve('GET /api/me/albums', async ({ services, caller }) => {
    const albums = (await familiesSeenBy(services, caller)).map(async (family) => {
      const [newest] = await albumOf(services.store, family.id);
      return newest
        ? { family: await headingOfFamily(services.store, family), newest: newest.photo.id }
        : [];
    });
    return { albums: (await Promise.all(albums)).flat() };
  }),

  serveFamily('GET /api/families/{id}/photos', async (asked) => {
    const { store } = asked.services;
    const family = familyOf(asked);
    const [heading, rows] = await Promise.all([
      headingOfFamily(store, family),
      albumOf(store, family.id),
    ]);
    const senders = await getPlayers(
      store,
      rows.map(({ senderId }) => senderId),
    );
    const photos = rows.map((row) => ({
      ...row.photo,
      senderName: senders.get(row.senderId)?.name ?? null,
      mayChange: mayChange(family, asked.caller, row),
    }));
    return { family: heading, photos };
  }),

  serveFamily('POST /api/families/{id}/photos', async (asked) => ({
    id: await addPhoto(asked.services, familyOf(asked).id, asked.caller.playerId, asked.body),
  })),

  serveFamily('PATCH /api/families/{id}/photos/{mediaId}', async (asked) =>
    setCaption(asked.services.store, changeable(asked, await photoIn(asked)), asked.body.caption),
  ),

  serveFamily('DELETE /api/families/{id}/photos/{mediaId}', async (asked) => {
    const { services, caller, params } = asked;
    const [row, media] = await Promise.all([
      photoIn(asked),
      mediaOf(services.store, params.mediaId),
    ]);
    // Sent again, it finds nothing to delete, and succeeds.
    if (!media) return void familyOf(asked);
    // Its sender can take it back after leaving the family, too.
    if (row?.senderId !== caller.playerId) changeable(asked, row);
    await deleteMedia(services, params.mediaId);
  }),
];
