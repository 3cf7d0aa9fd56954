import type { Note } from '../../../shared/contract/notes';
import { notesPath } from '../../../shared/kernel/places';
import { SECOND } from '../../../shared/kernel/time';
import { teller, type Fact, type NoticeVoice } from '../notices';
import { boardOf, loadPlace, placeOf } from './board';
import { unreadNote } from './unread';

/** A try that a kill cut short has another time, so its notice does not stand in for the next. */
interface NoteNews {
  kind: 'note';
  noteId: string;
  leftAt: number;
}

/** Long enough for a sticker and the words after it to arrive together, or for an open page to show them. */
const GATHER_FOR = 20 * SECOND;

/** A push holds 4 KB, and one emoji can take 25 bytes. */
const MOST_BYTES = 600;

export function noteFacts(
  noteId: string,
  leftAt: number,
  readers: readonly string[],
): Fact<NoteNews>[] {
  return readers.map((playerId) => ({
    playerId,
    news: { kind: 'note', noteId, leftAt },
    at: leftAt + GATHER_FOR,
  }));
}

export const noteTeller = teller<NoteNews>('note', async (services, { news, player, reader }) => {
  const unread = await unreadNote(services, player.id, news.noteId);
  if (!unread) return null;
  const { by, stream, note } = unread;
  // A helper who is in that place too hears of its notes in their own right.
  const place = reader === player ? null : await loadPlace(services, stream);
  if (place && ('members' in place || boardOf(place, reader.id).readers.includes(reader.id)))
    return null;
  return {
    place: placeOf(stream).id,
    people: [by],
    words: (voice) => ({
      title: '',
      lines: quoted(voice, by, note),
      button: 'notice.see',
      path: notesPath(placeOf(stream)),
    }),
  };
});

function quoted(
  { say, nameOf }: NoticeVoice,
  by: string,
  { text, sticker, voice }: Note,
): string[] {
  const name = nameOf(by);
  const heard = voice ? [say('notice.note.voice', { name })] : [];
  if (text !== null) return [say('notice.note.text', { name, text: shortened(text) }), ...heard];
  return sticker && !voice
    ? [say('notice.note.sticker', { name, sticker: say(`sticker.${sticker}`) })]
    : heard;
}

function shortened(text: string): string {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (Buffer.byteLength(kept + segment) > MOST_BYTES) return `${kept}…`;
    kept += segment;
  }
  return kept;
}
