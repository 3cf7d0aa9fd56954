import { sitterOf } from '../../../shared/contest/view';
import type { Feed, FeedItem } from '../../../shared/contract/families';
import { memberIds, type Family } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { LIMITS } from '../../../shared/kernel/limits';
import { STICKERS, type Sticker } from '../../../shared/kernel/pictures';
import { derivedId } from '../../platform/keys';
import { isSameKey, type Item, type Key, type Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { findPhoto } from '../album';
import { familyStream } from '../membership';
import { noteKey, withUnread, type NoteItem } from '../notes';
import { getPlayers } from '../players';

/** Something that happened, by ids. It gets its names when it is read, and is left out if any has gone. */
export type Happening = Pick<
  FeedItem,
  'type' | 'at' | 'game' | 'winners' | 'score' | 'treasure'
> & {
  /** Tells it from others of the same moment: the id of its game, say. For a note or a photo, its own. */
  source: string;
  playerIds: readonly string[];
};

export type FeedRow = Item & Happening & { [answer: `answer:${string}`]: Sticker };

const FEED = 'feed#';
/** Version 1.0 put these in the feed. Those that someone answered stay. */
const OF_OLD = ['result', 'best'];
const NAMED_IN_AN_ANSWER = 3;
/** A page is looked for among this many times its size, so that what is left out cannot make it slow. */
const MOST_READ = 3;

export function feedKey(familyId: string, itemId: string): Key {
  return { pk: familyStream(familyId), sk: `${FEED}${itemId}` };
}

export function keyInFeed(familyId: string, { at, type, source }: Happening): Key {
  return feedKey(familyId, `${String(at).padStart(14, '0')}-${derivedId(type, source)}`);
}

/** No rebuild brings back a note's or a photo's row, what only version 1.0 wrote, or the answers on any row. */
export function followsFromLogs(item: Item): boolean {
  const { type } = item as FeedRow;
  const isAnswered = Object.keys(item).some((name) => name.startsWith('answer:'));
  return !['note', 'photo', ...OF_OLD].includes(type) && !isAnswered;
}

/** Putting one again changes nothing, and keeps its answers. */
export async function putInFeed(
  store: Store,
  familyId: string,
  ...happenings: Happening[]
): Promise<void> {
  const rows = happenings.map((it) => ({ ...keyInFeed(familyId, it), ...it }));
  const stored = rows.length > 1 ? await store.getMany(rows) : [];
  await together(rows.map((row) => !stored.some((it) => isSameKey(it, row)) && store.putNew(row)));
}

export async function feedOf(
  store: Store,
  family: Family,
  viewer: string,
  { next, most = LIMITS.pageSize }: { next?: string; most?: number },
): Promise<Feed> {
  const members = new Set(memberIds(family));
  const range = { to: next && FEED + next, reverse: true, pageSize: most + 1 };
  const items: FeedItem[] = [];
  let batch: FeedRow[] = [];
  let read = 0;
  const show = async (): Promise<void> => {
    items.push(...(await presented(store, members, viewer, batch)));
    batch = [];
  };

  for await (const row of store.query<FeedRow>(familyStream(family.id), FEED, range)) {
    if (items.length + batch.length === most) await show();
    if (items.length === most || read++ === MOST_READ * most) {
      await show();
      return { items, next: row.sk.slice(FEED.length) };
    }
    const isShown = !OF_OLD.includes(row.type) || answersOn(row, members).length > 0;
    if (isShown && row.playerIds.filter(isPerson).every((id) => members.has(id))) batch.push(row);
  }
  await show();
  return { items };
}

/** By sticker, the members who sent it. */
function answersOn(row: FeedRow, members: ReadonlySet<string>): [Sticker, string[]][] {
  const answered = [...members].filter((id) => row[`answer:${id}`]);
  return STICKERS.flatMap((sticker) => {
    const ids = answered.filter((id) => row[`answer:${id}`] === sticker);
    return ids.length > 0 ? [[sticker, ids] as [Sticker, string[]]] : [];
  });
}

async function presented(
  store: Store,
  members: ReadonlySet<string>,
  viewer: string,
  rows: readonly FeedRow[],
): Promise<FeedItem[]> {
  const ofNotes = rows.filter(({ type }) => type === 'note');
  const named = rows.flatMap((row) => [
    ...row.playerIds,
    ...answersOn(row, members).flatMap(([, ids]) => ids.slice(0, NAMED_IN_AN_ANSWER)),
  ]);
  const [photos, people, notes] = await Promise.all([
    Promise.all(
      rows.map(async ({ type, source }) =>
        type === 'photo' ? (await findPhoto(store, source))?.photo : undefined,
      ),
    ),
    getPlayers(store, named),
    store.getMany<NoteItem>(ofNotes.map(({ pk, source }) => noteKey(pk, source))).then((items) =>
      withUnread(
        store,
        viewer,
        items.flatMap(({ note }) => note ?? []),
      ),
    ),
  ]);

  return rows.flatMap((row, index): FeedItem | [] => {
    const { type, at, game, winners, score, treasure, source, playerIds } = row;
    const photo = photos[index];
    const note = notes.find((it) => it.id === source && it.at === at);
    if (
      !playerIds.filter(isPerson).every((id) => people.has(id)) ||
      (type === 'note' && !note) ||
      (type === 'photo' && !photo)
    )
      return [];
    return {
      id: row.sk.slice(FEED.length),
      type,
      at,
      people: playerIds.map((id) => sitterOf(id, people)),
      game,
      winners,
      score,
      treasure,
      photo: photo && { id: photo.id, caption: photo.caption },
      note,
      text: note?.text ?? undefined,

      answers: answersOn(row, members).map(([sticker, ids]) => ({
        sticker,
        count: ids.length,
        by: ids
          .slice(0, NAMED_IN_AN_ANSWER)
          .flatMap((id) => (people.has(id) ? sitterOf(id, people) : [])),
        isYours: ids.includes(viewer),
      })),
    };
  });
}
