import { SECOND } from '../../shared/kernel/time';
import { actingId, ApiError } from './api';

/** It names the player, since an `<audio>` can send no header, and so that a browser keeps each player's copies apart. */
export function mediaAddress(id: string, playerId = actingId()): string {
  return `/api/media/${id}?as=${playerId ?? ''}`;
}

const MOST_FAILURES = 7;
/** A new AWS account runs about ten functions at once, for the whole family. */
const AT_ONCE = 3;
const lanes: Promise<unknown>[] = [];
let asked = 0;

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const lane = asked++ % AT_ONCE;
  const result = Promise.resolve(lanes[lane]).then(work);
  lanes[lane] = result.catch(() => {});
  return result;
}

/** Null if it is gone, or is not this player's to have. It waits for as long as the server is out of reach. */
export async function fetchMedia(
  id: string,
  playerId: string | null,
  signal?: AbortSignal,
): Promise<Blob | null> {
  for (let failures = 0; failures < MOST_FAILURES;) {
    try {
      const answer = await inTurn(async () => {
        const response = await fetch(mediaAddress(id, playerId), { signal });
        return response.ok ? response.blob() : response.status;
      });
      if (typeof answer !== 'number') return answer;
      if ([401, 403, 404].includes(answer)) return null;
      failures++;
    } catch {
      signal?.throwIfAborted();
    }
    await new Promise((resolve) => setTimeout(resolve, (failures || 4) * (SECOND / 2)));
  }
  throw new ApiError('offline', 0);
}
