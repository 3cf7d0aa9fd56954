import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { gameStream } from '../../functions/features/contests';
import { commandGame } from '../../functions/features/contests/streams';
import type { LogItem } from '../../functions/platform/store/log';
import { botOrder } from '../../shared/bots/turn';
import { historyOf } from '../../shared/game/seats';
import { problemOf, startGame, type Client } from '../support/client';
import { eachWithMagpie } from '../support/fixtures';
import { settleStream, type Magpie } from '../support/magpie';

let magpie: Magpie, ada: Client, ben: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben] = await magpie.players('Ada', 'Ben');
});

const withBots = (people: Client[], bots: string[], options = {}) =>
  startGame(people, { seats: people.length + bots.length, bots, ...options });

/** Who gave each stored command. */
async function authors(id: string) {
  const items = await magpie.services.store.all<LogItem>(gameStream(id), 'log#');
  return items.map((item) => item.by);
}

test.each([
  ['steal', 1, ['easy'], { deck: 'quick' }],
  ['steal', 2, ['master', 'medium'], { deck: 'quick', roundsToWin: 1 }],
  ['match', 1, ['master'], { pairs: 5 }],
  ['match', 2, ['easy', 'easy', 'medium', 'master'], { pairs: 6, tiebreak: true }],
])('%s for %i and the bots %j is played to its end', async (game, count, bots, options) => {
  const people = [ada, ben].slice(0, count);
  const id = await withBots(people, bots, { game, ...options });
  // The people miss at first, so that every bot gets a turn.
  for (let missed = 0; missed < count; missed++) await magpie.playAttempt(id, people, false);
  await magpie.playOut(id, people);
  const { status, ending, seats } = await ada.view(id);
  expect([status, ending]).toEqual(['finished', 'played']);
  expect(seats.map((seat) => seat.bot)).toEqual([...people.map(() => null), ...bots]);
  expect(await authors(id)).toContain(seats[count].playerId);
});

test("a bot answers with no sweep and no time passing, and its attempt is in the person's recap", async () => {
  const id = await withBots([ada], ['medium']);
  await magpie.playAttempt(id, [ada], false);
  await expect.poll(async () => (await ada.view(id)).turn, { timeout: 30_000 }).toBe(0);
  const { recap } = await ada.view(id);
  expect(recap.filter(({ type }) => type === 'flipped').map(({ seat }) => seat)).toEqual([
    0, 0, 1, 1,
  ]);
  expect(await authors(id)).toEqual([ada.id, ada.id, ada.id, 'bot:medium:1', 'bot:medium:1']);
});

test('a bot that starts waits for the last person, and then moves', async () => {
  const { id, invite } = await ada.command('/api/games', {
    game: 'steal',
    seats: 3,
    bots: ['easy'],
    starter: 2,
  });
  await magpie.settle();
  expect(await authors(id)).toEqual([ada.id]);

  await ben.command(`/api/games/${id}/join`, { invite });
  await magpie.settle();
  expect(await authors(id)).toEqual([ada.id, ben.id, 'bot:easy:1', 'bot:easy:1']);
  expect((await ada.must('GET', '/api/me/games')).games.map((it) => it.yourTurn)).toEqual([true]);
});

test('bots that are left alone play to the end, however long that is', async () => {
  const id = await withBots([ada], ['easy', 'master'], { roundsToWin: 3 });
  await ada.command(`/api/games/${id}/resign`);
  await magpie.settle();
  const { status, ending, winners, seats, version } = await ada.view(id);
  expect([status, ending, seats[winners[0]].roundsWon]).toEqual(['finished', 'played', 3]);
  // The worker gives a game a hundred commands at a time.
  expect(version).toBeGreaterThan(100);
  expect((await ada.must('GET', '/api/me/games')).games.map((it) => it.outcome)).toEqual(['lost']);
});

test.each([
  ['steal', 'easy'],
  ['match', 'master'],
])('at %s, %s settles its half-made attempt after a kill', async (game, level) => {
  magpie.stopWorker();
  const id = await withBots([ada], [level], { game, starter: 1 });
  await commandGame(
    magpie.services,
    id,
    botOrder(await magpie.game(id), magpie.services.dealer.lot)!,
  );
  const { faceUp } = (await ada.view(id)).round;

  await magpie.restart();
  await magpie.settle();
  const { turn, round } = await magpie.game(id);
  const outcome = historyOf(await magpie.game(id)).find(({ event }) => 'positions' in event);
  expect(outcome?.event).toMatchObject({ seat: 1, positions: [faceUp, expect.any(Number)] });
  expect([turn?.seat ?? 0, round!.faceUp]).toEqual([0, null]);
});

test('workers that race make one attempt between them', async () => {
  magpie.stopWorker();
  const id = await withBots([ada], ['master'], { starter: 1 });
  await Promise.all([1, 2, 3].map(() => settleStream(magpie.services, `game#${id}`)));
  expect(await authors(id)).toEqual([ada.id, 'bot:master:1', 'bot:master:1']);
});

test("a person cannot move on a bot's turn", async () => {
  magpie.stopWorker();
  const id = await withBots([ada], ['easy'], { starter: 1 });
  const body = { commandId: randomUUID(), expectedVersion: 1, move: { type: 'flip', position: 0 } };
  expect(problemOf(await ada.post(`/api/games/${id}/moves`, body))).toEqual([409, 'not-your-turn']);
});

test('a rematch against a bot starts at once', async () => {
  const id = await withBots([ada], ['medium']);
  await ada.command(`/api/games/${id}/resign`);
  const again = await ada.command(`/api/games/${id}/rematch`);
  await magpie.settle();
  const { status, turn, seats } = await ada.view(again.id);
  expect([status, turn, seats.map((seat) => seat.bot)]).toEqual(['playing', 0, [null, 'medium']]);
});

test.each([
  [['wizard'], [400, 'malformed']],
  [
    ['easy', 'easy'],
    [422, 'too-many-for-seats'],
  ],
])('two seats with the bots %j are refused', async (bots, problem) => {
  const body = { commandId: randomUUID(), game: 'steal', seats: 2, bots };
  expect(problemOf(await ada.post('/api/games', body))).toEqual(problem);
});
