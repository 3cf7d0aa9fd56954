import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { streakOf, withDays } from '../../shared/family/streak';
import { DAY, MINUTE } from '../../shared/kernel/time';
import type { Client } from '../support/client';
import { finishRun } from '../support/duels';
import { makeFamily, playDaily } from '../support/families';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';

let magpie: Magpie, ada: Client, ben: Client, cat: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
});

const goTo = (time: string) => magpie.advance(Date.parse(time) - magpie.clock.now);
const moveTo = (player: Client, timeZone: string) => player.must('PATCH', '/api/me', { timeZone });
const dateOf = async (player: Client) => (await player.must('GET', '/api/daily')).date;

test('a date has one run, on two devices and after resigning; the first is the warm-up, and each moves par', async () => {
  expect(await ada.must('GET', '/api/daily')).toEqual({ date: '2027-01-04', run: null });
  const [one, other] = await Promise.all([ada.command('/api/daily'), ada.command('/api/daily')]);
  expect([one.id, one.round.commitment]).toEqual([other.id, other.round.commitment]);
  await finishRun(magpie, ada, one.id, 12);
  expect((await ada.must('GET', '/api/daily')).run).toMatchObject({
    gameId: one.id,
    score: 20,
    par: null,
    margin: null,
  });

  await magpie.advance(DAY);
  expect((await playDaily(magpie, ada, 6)).run.par).toBe(20);
  await magpie.advance(DAY);
  const third = await ada.command('/api/daily');
  await ada.command(`/api/games/${third.id}/resign`);
  expect([third.run.par, (await ada.command('/api/daily')).id]).toEqual([17, third.id]);
  expect((await ada.must('GET', '/api/me/games')).games).toEqual([]);
});

test('a run finished after midnight belongs to the date on which it began, and mends the streak', async () => {
  const { path } = await makeFamily([ada, ben]);
  await playDaily(magpie, ben);
  const beginning = { commandId: randomUUID() };
  const run = await ada.command('/api/daily', beginning);
  await goTo('2027-01-05T00:05Z');
  expect((await ada.command('/api/daily', beginning)).id).toBe(run.id);
  expect((await ada.must('GET', '/api/me/home')).daily).toEqual({
    date: '2027-01-05',
    run: null,
    latestDate: '2027-01-04',
    leftOver: run.id,
  });
  await finishRun(magpie, ada, run.id);
  await magpie.settle();
  expect(await ada.must('GET', `${path}/daily`)).toEqual({
    date: '2027-01-05',
    streak: 1,
    results: [],
  });
  expect((await ada.must('GET', `${path}/daily?date=2027-01-04`)).results).toHaveLength(2);
});

test.each([
  ['23 hours', '2027-03-27T23:00Z', '2027-03-28T21:59Z', '2027-03-28'],
  ['25 hours', '2027-10-30T22:00Z', '2027-10-31T22:59Z', '2027-10-31'],
])('a day of %s has one run', async (_, first, last, date) => {
  await moveTo(ada, 'Europe/Rome');
  await goTo(first);
  const { id } = await ada.command('/api/daily');
  await goTo(last);
  expect([await dateOf(ada), (await ada.command('/api/daily')).id]).toEqual([date, id]);
  await magpie.advance(MINUTE);
  expect((await ada.command('/api/daily')).id).not.toBe(id);
});

test('a flight east across the date line stays at the date that has had its run', async () => {
  await moveTo(ada, 'Pacific/Auckland');
  await goTo('2027-01-05T00:00Z');
  await ada.command('/api/daily');
  await goTo('2027-01-05T12:00Z');
  const sixth = await ada.command('/api/daily');
  await moveTo(ada, 'Pacific/Honolulu');
  expect([await dateOf(ada), (await ada.command('/api/daily')).id]).toEqual([
    '2027-01-06',
    sixth.id,
  ]);
  await magpie.advance(DAY);
  expect((await ada.command('/api/daily')).id).toBe(sixth.id);
});

test('across 20 time zones, a date breaks no streak while it is still that date for anyone', async () => {
  const { path } = await makeFamily([ada, ben, cat]);
  await Promise.all([
    moveTo(ada, 'Australia/Brisbane'),
    moveTo(ben, 'Australia/Brisbane'),
    moveTo(cat, 'Pacific/Honolulu'),
  ]);
  const streak = async () => (await ada.must('GET', `${path}/daily`)).streak;
  await playDaily(magpie, ada, 3);
  await playDaily(magpie, ben);
  expect(await streak()).toBe(1);

  // Nobody plays the 5th, and the 6th is played in Brisbane while Honolulu is still at the 5th.
  await goTo('2027-01-06T09:59Z');
  expect(await streak()).toBe(1);
  await playDaily(magpie, ada);
  await playDaily(magpie, ben, 9);
  const board = await ben.must('GET', `${path}/daily`);
  expect([board.streak, board.results.map(({ name, margin }) => [name, margin])]).toEqual([
    2,
    [
      ['Ada', 3],
      ['Ben', -9],
    ],
  ]);
  await magpie.advance(MINUTE);
  expect([await streak(), (await cat.must('GET', '/api/me/home')).room.streak]).toEqual([1, 1]);
});

test('days make the same stretches in any order', () => {
  const stretches = (days: number[]) =>
    days.reduce((all, day) => withDays(all, [day, day]), []).toSorted(([a], [b]) => a - b);
  expect(stretches([5, 1, 3, 2, 2, 6])).toEqual([
    [1, 3],
    [5, 6],
  ]);
  expect(
    [4, 5, 7, 8].map((day) => streakOf({ stretches: stretches([1, 2, 3, 5, 6]) }, day)),
  ).toEqual([5, 2, 2, 0]);
});
