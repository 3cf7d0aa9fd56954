import { MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { together } from '../../platform/together';
import { placeOf, readersWanted, unreadNotes, type UnreadNote, type UnreadRow } from '../notes';
import type { Player } from '../players';
import { keyOfNotice, type Notice } from './notice';

// An unread note is told once: by the notice of a turn at its table, or else by a notice of notes.

/** A note shares the notice of one that was told this recently in the same place, and is still unread. */
const SHARED_FOR = 10 * MINUTE;
const MOST_CARRIED = 100;

/** The notes that this notice would tell of, the oldest first. */
export async function notesFor(
  services: Services,
  notice: Notice,
  player: Player,
  reader: Player,
): Promise<UnreadNote[]> {
  const { news } = notice;
  if (news.kind !== 'note' && (!('gameId' in news) || notice.toHelper)) return [];
  const unread = await unreadNotes(
    services,
    { playerId: player.id },
    news.kind === 'note' ? Infinity : MOST_CARRIED,
  );
  const place =
    'gameId' in news
      ? news.gameId
      : placeOf(unread.find((it) => it.noteId === news.noteId)?.stream ?? '').id;
  const here = unread.filter(({ stream }) => placeOf(stream).id === place);
  // A helper who is in that place too hears of its notes in their own right.
  if (here[0] && reader !== player) {
    const there = placeOf(here[0].stream);
    const [{ readers = [] } = {}] = (await readersWanted.tell(services, there)).filter(
      (it) => it !== null,
    );
    if (there.kind === 'family' || readers.includes(reader.id)) return [];
  }

  const teller = tellerOf(notice);
  const untold = here.filter(({ told }) => !told || told.by === teller);
  if (news.kind !== 'note' || untold.some(({ told }) => told)) return untold;
  const own = untold.find((it) => it.noteId === news.noteId);
  const isShared = own && here.some(({ told }) => told && own.at - told.at < SHARED_FOR);
  return own && !isShared ? untold : [];
}

/** Answers the notes that are this notice's to tell. Of two that go at once, the one that claims the oldest has them all. */
export async function claimNotes(
  { store }: Services,
  { notice, notes, now }: { notice: Notice; notes: UnreadNote[]; now: number },
): Promise<UnreadNote[]> {
  const told = { by: tellerOf(notice), at: now };
  const claim = async (row: UnreadNote): Promise<boolean> =>
    (await store.change<UnreadRow>(row, (old) => (old && !old.told ? { ...old, told } : old)))?.told
      ?.by === told.by;
  const [oldest, ...others] = notes;
  if (!oldest || !(await claim(oldest))) return [];
  await together(others.map(claim));
  return notes;
}

/** The copies for two helpers tell of the same notes. */
function tellerOf(notice: Notice): string {
  return keyOfNotice({ ...notice, toSecond: undefined }).pk;
}
