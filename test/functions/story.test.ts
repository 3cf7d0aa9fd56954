// Every way in which a contest can change, for a game and for a duel, with what each side then reads.
import { describe, expect, test } from 'vitest';
import { voiceFor } from '../../functions/features/notices/voice';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { asides, headline, tell } from '../../shared/messages/story';
import { playRun } from '../support/duels';
import { makeFamily } from '../support/families';
import { useWorld } from './notices/world';
import { READINGS } from './story-table';

const world = useWorld();

/** Ada has invited Ben, and she plays first. */
async function invite(kind) {
  const { magpie, push } = world;
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  await makeFamily([ada, ben]);
  await magpie.advance(HOUR);
  const inboxes = [await push.subscribe(ada), await push.subscribe(ben)];
  const { id } = await ada.command(`/api/${kind}s`, {
    game: 'match',
    pairs: 3,
    turnHours: 24,
    roundsToWin: 2,
    players: [{ playerId: ben.id }],
    ...(kind === 'duel' ? { even: true } : { seats: 2, starter: 0 }),
  });
  const path = `/api/${kind}s/${id}`;
  /** What went before has been read. */
  const later = async () => {
    await magpie.advance(HOUR);
    for (const inbox of inboxes) inbox.take();
  };
  const send = async (player, name, body?, to = path) => {
    await later();
    return player.command(`${to}/${name}`, body);
  };
  async function adaWinsRound() {
    await later();
    if (kind === 'duel') {
      await playRun(magpie, ben, id, 2);
      await later();
      return playRun(magpie, ada, id);
    }
    const won = async () => (await magpie.game(id)).seats[0].roundsWon;
    for (const before = await won(); (await won()) === before;)
      await later().then(async () =>
        magpie.playAttempt(id, [ada, ben], (await magpie.game(id)).turn!.seat === 0),
      );
  }
  const join = () => send(ben, 'join');
  async function rematch() {
    await join();
    await send(ben, 'resign');
    return `/api/${kind}s/${(await send(ada, 'rematch')).id}`;
  }
  return { id, path, ada, ben, inboxes, later, send, join, adaWinsRound, rematch };
}

const CHANGES: Record<string, (it: Awaited<ReturnType<typeof invite>>) => Promise<unknown>> = {
  invited: async () => {},
  declined: ({ ben, send }) => send(ben, 'leave'),
  cancelled: ({ ada, send }) => send(ada, 'cancel'),
  joined: ({ join }) => join(),
  resigned: ({ ben, join, send }) => join().then(() => send(ben, 'resign')),
  'timed out': async ({ ada, id, path, join, later, inboxes }) => {
    await join();
    if (path.includes('duel')) await playRun(world.magpie, ada, id);
    else await world.magpie.playAttempt(id, [ada], false);
    await later();
    await world.magpie.advance(DAY - 2 * HOUR);
    for (const inbox of inboxes) inbox.take();
    await world.magpie.advance(HOUR + MINUTE);
  },
  deleted: async ({ ben, join, later }) => {
    await join().then(later);
    await ben.must('DELETE', `/api/players/${ben.id}`);
  },
  'stop offered': ({ ada, join, send }) => join().then(() => send(ada, 'end', { agree: true })),
  'stop declined': async (it) => {
    await CHANGES['stop offered'](it);
    await it.send(it.ben, 'end', { agree: false });
  },
  'stop agreed': async (it) => {
    await CHANGES['stop offered'](it);
    await it.send(it.ben, 'end', { agree: true });
  },
  'stop lapsed': (it) => CHANGES['stop offered'](it).then(it.adaWinsRound),
  'rematch offered': ({ rematch }) => rematch(),
  'rematch declined': async ({ ben, send, rematch }) => send(ben, 'leave', {}, await rematch()),
  'rematch taken': async ({ ben, send, rematch }) => send(ben, 'join', {}, await rematch()),
  'round won': ({ join, adaWinsRound }) => join().then(adaWinsRound),
  ended: ({ join, adaWinsRound }) => join().then(adaWinsRound).then(adaWinsRound),
};

/** The lines of a player's page, and the notices that they were sent. */
async function readBy(player, inbox, { path, ada, ben }) {
  const { status, body: view } = await player.get(path);
  const notices = inbox.take().map(({ title, body }) => `${title}: ${body.replaceAll('\n', ' ')}`);
  if (status !== 200) return [view.code, ...notices];
  const seats = view.seats ?? view.players;
  const people = [
    { id: ada.id, name: 'Ada', avatar: 'fox' },
    ...((await ben.get('/api/me')).status === 200
      ? [{ id: ben.id, name: 'Ben', avatar: 'owl' }]
      : []),
  ];
  const voice = voiceFor(
    { id: player.id, language: 'en' },
    new Map(people.map((it) => [it.id, it])),
  );
  const awaited = view.awaited.map((seat) => seats[seat].playerId);
  const rounds = view.news.filter(({ type }) => type === 'roundEnded' && view.status === 'playing');
  const page = [
    headline(voice, view.news, awaited),
    ...rounds.map((it) => tell(voice, it)),
    ...asides(voice, view.news, awaited),
  ];
  const rows = (
    await player.must(
      'GET',
      `/api/me/${view.kind}s?status=${view.status === 'finished' ? 'finished' : 'unfinished'}`,
    )
  )[`${view.kind}s`];
  const row = rows.find(({ id }) => id === view.id);
  if (row)
    expect(headline(voice, row.news, row.turn === null ? [] : [seats[row.turn].playerId])).toBe(
      page[0],
    );
  return [page.join(' / '), ...notices];
}

describe.each(['game', 'duel'])('a %s', (kind) => {
  test.each(Object.keys(CHANGES))('%s', async (change) => {
    const contest = await invite(kind);
    await CHANGES[change](contest);
    await world.magpie.advance(15 * MINUTE);
    const { [kind]: own, both } = READINGS[change];
    expect({
      ada: await readBy(contest.ada, contest.inboxes[0], contest),
      ben: await readBy(contest.ben, contest.inboxes[1], contest),
    }).toEqual(own ?? both);
  });
});
