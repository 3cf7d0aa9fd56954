import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/kernel/time';
import { problemOf, startGame } from '../../support/client';
import type { Inbox } from '../../support/push';
import { useWorld } from './world';

const world = useWorld();
const firstLines = (inbox: Inbox) => inbox.take().map(({ body }) => body.split('\n')[0]);

/** Ben is on turn, and has just been told. */
async function bensTurn(options = {}, profile = {}) {
  const game = await world.pair(options, profile);
  const inbox = await world.push.subscribe(game.ben);
  await game.play();
  expect(inbox.take()).toHaveLength(1);
  return { ...game, inbox };
}

test('a turn is held for two minutes after its reader moved, and then sent', async () => {
  const { inbox, play } = await bensTurn();
  await play();
  await play();
  await world.magpie.advance(2 * MINUTE - SECOND);
  expect(inbox.take()).toEqual([]);
  await world.magpie.advance(SECOND);
  expect(firstLines(inbox)).toEqual(['Anna turned two cards, and found no pair.']);
});

test('a held notice is dropped if the turn has been played meanwhile', async () => {
  const { inbox, play } = await bensTurn();
  for (let turns = 0; turns < 3; turns++) await play();
  await world.magpie.advance(HOUR);
  expect(inbox.requests).toEqual([]);
});

test("a turn in the reader's night waits for their morning, unless they want no quiet hours", async () => {
  await world.goTo(13);
  const { ben, play } = await world.pair({}, { timeZone: 'Asia/Tokyo' });
  const inbox = await world.push.subscribe(ben);
  await play();
  await world.magpie.advance(10 * HOUR - SECOND);
  expect(inbox.take()).toEqual([]);
  await world.magpie.advance(SECOND);
  expect(inbox.take()).toHaveLength(1);

  await ben.must('PATCH', '/api/me/notices', { quietHours: null });
  await play();
  await world.goTo(15);
  await play();
  expect(inbox.take()).toHaveLength(1);
});

test('reminders come after 1, 3 and 7 days and then stop, and the idle game stays', async () => {
  const { id, ben, inbox } = await bensTurn();
  const told = [];
  for (let day = 1; day <= 10; day++) {
    await world.magpie.advance(DAY);
    told.push(...firstLines(inbox).map((line) => [day, line]));
  }
  await world.magpie.advance(400 * DAY);
  expect([...told, ...inbox.take()]).toEqual([
    [1, 'The game has been waiting for a day.'],
    [3, 'The game has been waiting for 3 days.'],
    [7, 'The game has been waiting for 7 days.'],
  ]);
  expect(await ben.view(id)).toMatchObject({ status: 'playing', turn: 1 });
});

test('a warning comes before the deadline, which acts with nobody looking', async () => {
  const { id, anna, inbox, play } = await bensTurn({ turnHours: 24 });
  const annas = await world.push.subscribe(anna);
  await world.magpie.advance(12 * HOUR);
  expect(firstLines(inbox)).toEqual(['About 12 hours are left for this turn.']);
  await world.magpie.advance(12 * HOUR);
  expect((await world.magpie.game(id)).turn!.seat).toBe(0);
  expect([firstLines(inbox), firstLines(annas)]).toEqual([[], ['Ben ran out of time']]);
  await play();
  expect(firstLines(inbox)).toEqual(['You ran out of time']);
});

test('quiet hours that outlast the deadline hold its warning only until an hour before', async () => {
  await world.goTo(12);
  const { ben, inbox } = await bensTurn({ turnHours: 24 }, { timeZone: 'UTC' });
  await ben.must('PATCH', '/api/me/notices', { quietHours: { from: 20 * 60, to: 13 * 60 } });
  await world.magpie.advance(12 * HOUR);
  expect(inbox.take()).toEqual([]);
  await world.magpie.advance(11 * HOUR);
  expect(firstLines(inbox)).toEqual(['About an hour is left for this turn.']);
});

test('time away stops the clock and the reminders, and the others see it', async () => {
  const { magpie } = world;
  const { id, anna, ben, inbox } = await bensTurn({ turnHours: 72 });
  const until = magpie.clock.now + 10 * DAY;
  await ben.must('PUT', '/api/me/away', { until });
  await magpie.settle();
  const { seats, deadline } = await anna.view(id);
  expect([seats[1].awayUntil, deadline]).toEqual([until, until + 72 * HOUR]);
  const nudged = await anna.post(`/api/games/${id}/nudge`, { commandId: randomUUID() });
  expect(problemOf(nudged)).toEqual([409, 'player-is-away']);

  await magpie.advance(5 * DAY);
  expect(inbox.take()).toEqual([]);
  await ben.must('PUT', '/api/me/away', { until: null });
  await magpie.advance(0);
  expect(firstLines(inbox)).toEqual(['The game has been waiting for 5 days.']);
  await magpie.advance(2 * DAY);
  expect(firstLines(inbox)).toEqual(['About 24 hours are left for this turn.']);
});

test.each([-1, 0, 30 * DAY + 1])('nobody can be away until %d ms from now', async (ahead) => {
  const ben = await world.magpie.player('Ben');
  const answer = await ben.send('PUT', '/api/me/away', { until: world.magpie.clock.now + ahead });
  expect(problemOf(answer)).toEqual([422, 'away-out-of-range']);
});

test('an opponent can nudge once a day, and a nudge sent again counts once', async () => {
  const { magpie } = world;
  const { id, anna, ben, inbox } = await bensTurn();
  const path = `/api/games/${id}/nudge`;
  const fresh = () => ({ commandId: randomUUID() });
  const command = fresh();
  const answers = await Promise.all([anna.post(path, command), anna.post(path, command)]);
  const nextAt = magpie.clock.now + DAY;
  expect(answers.map(({ body }) => body)).toEqual(
    [1, 2].map(() => ({ nextAt, reaches: 'player' })),
  );
  await magpie.settle();
  expect(firstLines(inbox)).toEqual(['Anna sent a friendly reminder.']);

  const stranger = await magpie.player('Zed');
  const refused = await Promise.all([anna, ben, stranger].map((it) => it.post(path, fresh())));
  expect(refused.map(problemOf)).toEqual([
    [429, 'nudged-today'],
    [409, 'nobody-to-nudge'],
    [404, 'no-such-game'],
  ]);
  await magpie.advance(DAY);
  expect(await anna.must('GET', path)).toEqual({ nextAt: null });
  expect((await anna.post(path, fresh())).status).toBe(200);
});

test('a nudge that names a player who is not awaited reaches nobody', async () => {
  const { id, anna, ben, inbox } = await bensTurn();
  const nudge = (playerId: string) =>
    anna.post(`/api/games/${id}/nudge`, { commandId: randomUUID(), playerId });
  expect(problemOf(await nudge(anna.id))).toEqual([409, 'nobody-to-nudge']);
  expect((await nudge(ben.id)).status).toBe(200);
  await world.magpie.settle();
  expect(firstLines(inbox)).toEqual(['Anna sent a friendly reminder.']);
});

test('after a long outage a reader gets three notices and one for the rest, and no missed reminder', async () => {
  const { magpie } = world;
  const [anna, ben] = await magpie.players('Anna', 'Ben');
  const inbox = await world.push.subscribe(ben);
  await magpie.settle();
  magpie.stopWorker();
  for (let games = 0; games < 8; games++) await startGame([ben, anna]);
  magpie.clock.now += 4 * DAY;
  await magpie.restart();
  await magpie.settle();
  await magpie.advance(DAY);

  expect(
    inbox
      .take()
      .map(({ title }) => title)
      .sort(),
  ).toEqual(['There is more news from your games', ...Array(3).fill('Your turn in Memo Steal')]);
});
