import { goesToHelper } from '../channels';
import { waitingFor } from '../contests';
import { isDailyOpen } from '../daily';
import { unreadNotes } from '../notes';
import { isTimely, teller, type Scheduled } from '../notices';
import { relativesOf } from '../players';

/** The one message a day says what Home would show. */
export const digest = teller<Scheduled>('digest', async (services, { news, player }) => {
  if (!isTimely(services, news, player)) return null;
  const { store } = services;
  const children = (await relativesOf(store, player.id)).filter(goesToHelper);
  const [own, theirs, notes, hasDaily] = await Promise.all([
    waitingFor(store, player.id),
    Promise.all(
      children.map(async ({ id, name }) => ({ name, count: (await waitingFor(store, id)).length })),
    ),
    unreadNotes(services, { playerId: player.id }),
    isDailyOpen(services, player.id, news.date),
  ]);
  const awaited = theirs.filter(({ count }) => count > 0);
  return {
    isEmpty: own.length + awaited.length + notes.length === 0 && !hasDaily,
    badge: async () => own.filter(({ yourTurn }) => yourTurn).length,
    words: ({ say }) => ({
      title: say('notice.digest'),
      lines: [
        own.length > 0 && say('notice.tables', { count: own.length }),
        ...awaited.map(({ name, count }) =>
          say('notice.for', { name, title: say('notice.tables', { count }) }),
        ),
        notes.length > 0 && say('notice.unread', { count: notes.length }),
        hasDaily && say('notice.daily.line'),
      ].filter((line) => line !== false),
      button: 'notice.open',
      path: '/',
    }),
  };
});
