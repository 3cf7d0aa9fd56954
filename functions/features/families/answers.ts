import type { PlayerData } from '../../../shared/contract/player-data';
import { memberIn } from '../../../shared/family/state';
import type { Sticker } from '../../../shared/kernel/pictures';
import { MINUTE } from '../../../shared/kernel/time';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { amend, type Item, type Store } from '../../platform/store/store';
import { loadFamily } from '../membership';
import { putFacts, teller } from '../notices';
import { playerStream } from '../players';
import { outOfReach } from '../reach';
import { feedKey, type FeedRow } from './feed';

/** A row of a player's own answers, by which they are found again. */
interface AnswerRow extends Item {
  familyId: string;
  itemId: string;
  sticker: Sticker;
}

const ANSWER = 'answer#';

/** A player has one answer to each item. */
export async function answerItem(
  services: Services,
  playerId: string,
  { familyId, itemId }: Pick<AnswerRow, 'familyId' | 'itemId'>,
  sticker: Sticker | null,
): Promise<void> {
  const { store, clock } = services;
  const key = feedKey(familyId, itemId);
  const row = { pk: playerStream(playerId), sk: `${ANSWER}${familyId}#${itemId}` };
  const answer = { [`answer:${playerId}`]: sticker ?? undefined };
  if (!sticker) {
    await amend(store, key, answer);
    await store.remove(row);
    return;
  }
  const item = await store.get<FeedRow>(key);
  if (!item) throw new Refusal('no-such-item');
  await store.put<AnswerRow>({ ...row, familyId, itemId, sticker });
  await amend(store, key, answer);
  const [author = playerId] = item.type === 'note' || item.type === 'photo' ? item.playerIds : [];
  const news: AnswerNews = { kind: 'answer', familyId, itemId, by: playerId };
  if (author !== playerId)
    await putFacts(services, [{ playerId: author, news, at: clock() + MINUTE }]);
}

interface AnswerNews {
  kind: 'answer';
  familyId: string;
  itemId: string;
  by: string;
}

/** The author of a note or a photo hears once of each person's answer, as it stands by then. */
export const answerTeller = teller<AnswerNews>(
  'news',
  async (services, { news: { familyId, itemId, by }, player, reader }) => {
    const [family, item] = await Promise.all([
      loadFamily(services, familyId),
      services.store.get<FeedRow>(feedKey(familyId, itemId)),
    ]);
    const sticker = item?.[`answer:${by}`];
    if (
      !sticker ||
      reader !== player ||
      !family ||
      ![by, player.id].every((id) => memberIn(family, id))
    )
      return null;
    if ((await outOfReach(services, { playerId: by, signedInAs: by }, [player.id])).length > 0)
      return null;
    return {
      place: familyId,
      people: [by],
      words: ({ say, nameOf }) => ({
        title: say('notice.answer', { name: nameOf(by) }),
        lines: [
          say('notice.note.sticker', { name: nameOf(by), sticker: say(`sticker.${sticker}`) }),
        ],
        button: 'notice.see',
        path: `/families/${familyId}`,
      }),
    };
  },
);

export async function answersBy(store: Store, playerId: string): Promise<PlayerData['answers']> {
  const rows = await store.all<AnswerRow>(playerStream(playerId), ANSWER);
  return rows.map(({ familyId, itemId, sticker }) => ({ familyId, itemId, sticker }));
}
