import { expect, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { updateLists } from '../../functions/features/contests/rows';
import { MINUTE } from '../../shared/kernel/time';
import { startGame, type Client } from '../support/client';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { addRelative } from '../support/relatives';

let magpie: Magpie, ada: Client, ben: Client, cat: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
});

async function pagesOf(player: Client, query = '') {
  await magpie.settle();
  const pages = [await player.must('GET', `/api/me/games?${query}`)];
  while (pages.at(-1).next)
    pages.push(await player.must('GET', `/api/me/games?${query}&next=${pages.at(-1).next}`));
  return pages.map((page) => page.games);
}
const idsOf = async (player: Client, query = '') =>
  (await pagesOf(player, query)).flat().map((game) => game.id);

async function resignedGame(loser: Client, winner: Client, options = {}) {
  const id = await startGame([loser, winner], options);
  magpie.clock.now += MINUTE;
  await loser.command(`/api/games/${id}/resign`);
  return id;
}

test('a game played alone, or set up for others, is under no result', async () => {
  const mia = await addRelative(ada, 'Mia');
  await magpie.playOut(await startGame([ada], { game: 'match', pairs: 2 }), [ada]);
  const { id } = await ada.command('/api/games', {
    game: 'steal',
    seats: 2,
    makerPlays: false,
    players: [{ playerId: mia }],
    bots: ['easy'],
  });
  await ada.command(`/api/games/${id}/resign`, {}, { 'Magpie-Player': mia });
  await magpie.settle();
  const count = async (query: string) =>
    (await ada.must('GET', `/api/me/games?${query}`)).games.length;
  expect([await count(''), await count('outcome=won'), await count('outcome=none')]).toEqual([
    2, 0, 0,
  ]);
});

test('your turn comes first, then the other unfinished games, then the past', async () => {
  const past = await resignedGame(ada, ben);
  const ours = await startGame([ada, ben]);
  magpie.clock.now += MINUTE;
  const theirs = await startGame([ben, ada]);
  expect(
    (await pagesOf(ada))[0].map(({ id, yourTurn, outcome }) => [id, yourTurn, outcome]),
  ).toEqual([
    [ours, true, 'none'],
    [theirs, false, 'none'],
    [past, false, 'lost'],
  ]);

  await magpie.playAttempt(ours, [ada, ben]);
  await magpie.playAttempt(theirs, [ada, ben]);
  expect(await idsOf(ada)).toEqual([theirs, ours, past]);
  expect(await idsOf(cat)).toEqual([]);
});

test('pages hold every game once, and the past newest first', async () => {
  const past = [];
  const open = [];
  for (let game = 0; game < 22; game++) past.unshift(await resignedGame(ada, ben));
  for (let game = 0; game < 21; game++) {
    magpie.clock.now += MINUTE;
    open.push(await startGame([ada], { game: 'match' }));
  }
  const pages = await pagesOf(ada);
  expect(pages.map((page) => page.length)).toEqual([20, 20, 3]);
  expect(pages.flat().map((game) => game.id)).toEqual([...open, ...past]);
});

test('the list is filtered by opponent, game and outcome', async () => {
  const lostToBen = await resignedGame(ada, ben);
  const beatCat = await resignedGame(cat, ada, { game: 'match' });
  const running = await startGame([ada, cat]);
  expect(await idsOf(ada, `opponent=${cat.id}`)).toEqual([running, beatCat]);
  expect(await idsOf(ada, 'status=finished&game=steal')).toEqual([lostToBen]);
  expect(await idsOf(ada, 'outcome=won')).toEqual([beatCat]);
  expect(await idsOf(ada, 'status=unfinished')).toEqual([running]);
});

test('a move made just before a kill reaches the lists after the restart', async () => {
  const id = await startGame([ada, ben]);
  await magpie.settle();
  magpie.stopWorker();
  await magpie.playAttempt(id, [ada, ben]);
  expect((await pagesOf(ben))[0][0].yourTurn).toBe(false);
  await magpie.restart();
  expect((await pagesOf(ben))[0][0].yourTurn).toBe(true);
});

test('a slow run of the worker cannot put an old state back for good', async () => {
  const id = await startGame([ada, ben]);
  const old = await magpie.game(id);
  const slowRun = () => updateLists(magpie.services, old, new Set([ada.id, ben.id]));

  await magpie.playAttempt(id, [ada, ben]);
  const afterMove = await pagesOf(ada);
  await slowRun();
  expect(await pagesOf(ada)).toEqual(afterMove);

  await ada.command(`/api/games/${id}/resign`);
  await magpie.advance(MINUTE);
  const afterEnd = await pagesOf(ada);
  await slowRun();
  await magpie.advance(MINUTE);
  expect(await pagesOf(ada)).toEqual(afterEnd);
});

test('the lists can be rebuilt from the logs', async () => {
  await resignedGame(ada, ben);
  await startGame([ada, cat]);
  const before = [await pagesOf(ada), await ada.must('GET', '/api/me/people')];
  for (const item of await magpie.items()) {
    if (/^(open\.|past\.|known#)/.test(item.sk)) await magpie.services.store.remove(item);
  }
  expect(await idsOf(ada)).toEqual([]);
  await rebuild(magpie.services);
  expect([await pagesOf(ada), await ada.must('GET', '/api/me/people')]).toEqual(before);
});
