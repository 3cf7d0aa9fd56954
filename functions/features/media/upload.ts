import { createHash } from 'node:crypto';
import type { MediaType, Upload } from '../../../shared/contract/media';
import { LIMITS } from '../../../shared/kernel/limits';
import { HOUR } from '../../../shared/kernel/time';
import { sumOf } from '../../../shared/review/sums';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import { spend } from '../../platform/store/counter';
import { setTimer } from '../../platform/store/due';
import type { Store } from '../../platform/store/store';
import { playerStream } from '../players';
import {
  aboutKey,
  bytesKey,
  mediaStream,
  senderKey,
  SENT,
  weightKey,
  type AboutItem,
  type BytesItem,
  type SenderRow,
  type WeightItem,
} from './items';
import { cleanJpeg } from './jpeg';
import { cleanMp3 } from './mp3';

/** What the smallest upload counts for in a player's total, which so limits their number too. */
const LEAST_BYTES = 32 * 1024;
const MOST_BYTES = LIMITS.mediaMegabytes * 2 ** 20;
/** Only from here on is a player's list read, to learn what has been deleted. */
const NEARLY_FULL = 0.9 * MOST_BYTES;

function cleaned(type: MediaType, file: Buffer): { bytes: Buffer; seconds?: number } {
  if (type === 'audio/mpeg') {
    const sound = cleanMp3(file);
    if (!sound) throw new Refusal('not-a-recording');
    return sound;
  }
  const bytes = cleanJpeg(file);
  if (!Buffer.isBuffer(bytes)) throw new Refusal('not-a-photo', undefined, bytes ?? undefined);
  return { bytes };
}

export async function uploadsBy(store: Store, senderId: string): Promise<Upload[]> {
  const rows = await store.all<SenderRow>(playerStream(senderId), SENT);
  return rows.map(({ upload }) => upload).sort((a, b) => a.at - b.at);
}

/** Answers the upload's id. */
export async function keepUpload(
  services: Services,
  senderId: string,
  { commandId, type, file }: { commandId: string; type: MediaType; file: Buffer },
): Promise<string> {
  const { store, clock } = services;
  const id = derivedId('media', senderId, commandId.toLowerCase());
  if (await store.get(aboutKey(id))) return id;
  const { bytes, seconds } = cleaned(type, file);
  const upload = { id, type, size: bytes.length, at: clock() };

  const counted = ({ id, size }: Upload) => ({ id, weight: Math.max(size, LEAST_BYTES) });
  let noted: number | undefined;
  let earlier = 0;
  const capacity: Capacity = {
    name: `media#${senderId}`,
    most: MOST_BYTES,
    refusal: 'too-much-media',
    async entries() {
      noted = (await store.get<WeightItem>(weightKey(senderId)))?.weight;
      const entries =
        noted !== undefined && noted < NEARLY_FULL
          ? [{ id: 'earlier', weight: noted }]
          : (await uploadsBy(store, senderId)).map(counted);
      earlier = sumOf(entries, ({ weight }) => weight);
      return entries;
    },
  };
  await withRoom(services, capacity, counted(upload), async () => {
    const allowance = { name: `uploads#${senderId}`, most: LIMITS.uploadsAnHour, period: HOUR };
    if (!(await spend(store, allowance, upload.at, id))) throw new Refusal('too-many-uploads');

    // The timer comes first and `about` last, so whatever a kill leaves between them is swept away.
    await setTimer(store, mediaStream(id), upload.at + LIMITS.unusedUploadHours * HOUR);
    await store.putNew<BytesItem>({ ...bytesKey(id), bytes, senderId });
    await store.put<SenderRow>({ ...senderKey(senderId, id), upload });
    await store.change<WeightItem>(weightKey(senderId), (old) => ({
      ...weightKey(senderId),
      weight: (old && old.weight !== noted ? old.weight : earlier) + counted(upload).weight,
    }));
    const fingerprint = createHash('sha256').update(bytes).digest('hex').slice(0, 20);
    await store.putNew<AboutItem>({
      ...aboutKey(id),
      media: { senderId, type, fingerprint, seconds },
    });
  });
  return id;
}
