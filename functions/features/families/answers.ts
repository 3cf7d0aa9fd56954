import type { PlayerData } from '../../../shared/contract/player-data';
import type { Sticker } from '../../../shared/kernel/pictures';
import { Refusal } from '../../platform/refusal';
import { amend, type Item, type Store } from '../../platform/store/store';
import { playerStream } from '../players';
import { feedKey } from './feed';

/** A row of a player's own answers, by which they are found again. */
interface AnswerRow extends Item {
  familyId: string;
  itemId: string;
  sticker: Sticker;
}

const ANSWER = 'answer#';

/** A player has one answer to each item. */
export async function answerItem(
  store: Store,
  playerId: string,
  { familyId, itemId }: Pick<AnswerRow, 'familyId' | 'itemId'>,
  sticker: Sticker | null,
): Promise<void> {
  const key = feedKey(familyId, itemId);
  const row = { pk: playerStream(playerId), sk: `${ANSWER}${familyId}#${itemId}` };
  const answer = { [`answer:${playerId}`]: sticker ?? undefined };
  if (!sticker) {
    await amend(store, key, answer);
    await store.remove(row);
    return;
  }
  if (!(await store.get(key))) throw new Refusal('no-such-item');
  await store.put<AnswerRow>({ ...row, familyId, itemId, sticker });
  await amend(store, key, answer);
}

export async function answersBy(store: Store, playerId: string): Promise<PlayerData['answers']> {
  const rows = await store.all<AnswerRow>(playerStream(playerId), ANSWER);
  return rows.map(({ familyId, itemId, sticker }) => ({ familyId, itemId, sticker }));
}
