import { MEDIA_TYPES, type MediaType } from '../../../shared/contract/media';
import { DAY, SECOND } from '../../../shared/kernel/time';
import { serve } from '../../platform/http/endpoint';
import { bodyBytes } from '../../platform/http/parse';
import { Refusal } from '../../platform/refusal';
import { bytesKey, type BytesItem } from './items';
import { mediaOf } from './keep';
import { mediaWanted } from './topics';
import { keepUpload } from './upload';

export const endpoints = [
  serve('POST /api/media', async ({ services, c, caller, query: { commandId } }) => {
    const file = await bodyBytes(c, { upload: MEDIA_TYPES });
    const declared = c.req.header('Content-Type')?.split(';')[0]?.trim().toLowerCase();
    const type = MEDIA_TYPES.find((it) => it === declared);
    if (!type) throw new Refusal('wrong-media-type');
    return { id: await keepUpload(services, caller.playerId, { commandId, type, file }) };
  }),

  serve('GET /api/media/{id}', async ({ services, c, caller, params: { id } }) => {
    const media = await mediaOf(services.store, id);
    const mayHave =
      media?.senderId === caller.playerId ||
      (media?.place &&
        (
          await mediaWanted.tell(services, { place: media.place, senderId: media.senderId, caller })
        ).includes(true));
    const item = mayHave && (await services.store.get<BytesItem>(bytesKey(id)));
    if (!media || !item) throw new Refusal('no-such-media');
    return fileResponse(item.bytes, media.type, c.req.header('Range'));
  }),
];

/** Safari plays sound only from a server that answers a range. Several at once get the whole. */
function fileResponse(bytes: Uint8Array, type: MediaType, range = ''): Response {
  const size = bytes.length;
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  const isPart = Boolean(from || to) && !(from && to && Number(to) < Number(from));
  const first = !isPart ? 0 : from ? Number(from) : Math.max(0, size - Number(to));
  const last = isPart && from && to ? Math.min(Number(to), size - 1) : size - 1;
  if (first > last)
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${size}` } });
  return new Response(bytes.slice(first, last + 1), {
    status: isPart ? 206 : 200,
    headers: {
      'Content-Type': type,
      'Content-Length': String(last + 1 - first),
      'Accept-Ranges': 'bytes',
      // Views stop naming one that is deleted, and a device that has fetched it could have kept it anyway.
      'Cache-Control': `private, max-age=${DAY / SECOND}`,
      ...(isPart && { 'Content-Range': `bytes ${first}-${last}/${size}` }),
      // It is never opened as a page, and no other site can show it.
      'Content-Disposition': 'attachment',
      'Cross-Origin-Resource-Policy': 'same-origin',
    },
  });
}
