import type { Note } from '../../../shared/contract/notes';
import type { Profile } from '../../../shared/contract/players';
import type { ContestView, GameView } from '../../../shared/game/schemas';
import type { Areas } from '../../../shared/messages';
import { format, type Values } from '../../../shared/messages/format';
import { tell } from '../../../shared/messages/story';
import { nameOf } from '../../lib/names';
import { voiceIn } from '../../lib/story';
import { messagesIn } from '../../lib/words';

/** What a relative needs to know, in their language: who has played, the score, and the latest note that they have not seen. */
export async function turnMessage(
  relative: Profile,
  view: ContestView,
  notes: readonly Note[],
  call: keyof Areas['relatives'],
): Promise<string> {
  const { id, name, language } = relative;
  const areas = await Promise.all(
    (['core', 'runs', 'relatives'] as const).map((area) => messagesIn(language, area)),
  );
  const say = (key: string, values?: Values): string =>
    format(language, areas.find((it) => key in it)?.[key as 'app.home'] ?? '', values);
  const voice = { ...voiceIn(view, id), say };

  const told = view.news.filter(
    ({ type, who }) =>
      type === 'roundEnded' || type === 'ended' || (type === 'played' && !who.includes(id)),
  );
  const movers = view.seats.filter(
    ({ playerId }, seat) =>
      playerId !== id &&
      (view as GameView).recap?.some((it) => it.type === 'flipped' && it.seat === seat),
  );
  const note = notes.findLast(({ isUnread }) => isUnread);
  const author = { name: nameOf(view.seats[note?.seat ?? -1]), text: note?.text ?? '' };
  return [
    ...movers.map((seat) => say('message.played', { name: nameOf(seat) })),
    ...told.slice(-2).map((it) => tell(voice, it)),
    view.seats.some(({ roundsWon }) => roundsWon > 0) &&
      view.seats.map((seat) => `${nameOf(seat)} ${seat.roundsWon}`).join(' · '),
    note && say(note.text ? 'message.note' : 'message.someNote', author),
    say(call, { name }),
  ]
    .filter(Boolean)
    .join('\n');
}
