import { expect, test } from 'vitest';
import { range } from '../../shared/kernel/lists';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { startGame } from '../support/client';
import { makeTournament } from '../support/tournaments';
import { useWorld } from './notices/world';

const world = useWorld();

/** Two who know each other, with push, and nothing left to read. */
async function acquainted(options = {}) {
  await world.goTo(12);
  const pair = await world.pair(options);
  const inboxes = [await world.push.subscribe(pair.anna), await world.push.subscribe(pair.ben)];
  const told = async () => {
    await world.magpie.advance(3 * MINUTE);
    return inboxes.map((inbox) => inbox.take().map(({ body }) => body));
  };
  return { ...pair, inboxes, told, path: `/api/games/${pair.id}` };
}

test('all who were asked to a cancelled game learn that it was cancelled', async () => {
  const { anna, ben, told } = await acquainted();
  const { id, invite } = await anna.command('/api/games', {
    game: 'steal',
    seats: 3,
    players: [{ playerId: ben.id }],
  });
  await told();
  await anna.command(`/api/games/${id}/cancel`);
  expect(await told()).toEqual([[], ['This game was cancelled before it began.']]);
  expect((await ben.view(id)).ending).toBe('cancelled');
  const { body } = await world.magpie.client().post('/api/invitations/game', { token: invite });
  expect([body.code, body.reason, body.title]).toEqual([
    'game-over',
    'cancelled',
    'This was cancelled before it began.',
  ]);
});

test('a rematch says what has become of it', async () => {
  const { id, anna, ben, path, told } = await acquainted();
  await anna.command(`${path}/resign`);
  const state = async () => (await ben.view(id)).rematch.state;
  const first = (await anna.command(`${path}/rematch`)).id;
  expect(await state()).toBe('offered');
  await told();
  await ben.command(`/api/games/${first}/leave`);
  expect([
    await state(),
    await told(),
    (await anna.view(first)).left.map(({ name }) => name),
  ]).toEqual(['declined', [['Not playing this time: Ben.'], []], ['Ben']]);
  await anna.command(`/api/games/${first}/cancel`);
  expect(await state()).toBe('cancelled');
  await anna.command(`${path}/rematch`);
  const second = (await ben.command(`${path}/rematch`)).id;
  expect(await state()).toBe('playing');
  await ben.command(`/api/games/${second}/resign`);
  expect(await state()).toBe('finished');
});

test('an offer to stop is on Home and in a notice, and so is its refusal', async () => {
  const { id, anna, ben, path, told } = await acquainted();
  await anna.command(`${path}/end`, { agree: true });
  expect(await told()).toEqual([[], ['Anna suggests stopping, with no winner.']]);
  expect((await ben.must('GET', '/api/me/games')).games[0].isAskedToEnd).toBe(true);
  await ben.command(`${path}/end`, { agree: false });
  expect(await told()).toEqual([['Ben wants to play on'], []]);
  expect((await anna.view(id)).recap.at(-1)).toMatchObject({ type: 'endDeclined', seat: 1 });
});

test('a third miss is warned of, and the one put out of a game of three is told', async () => {
  const { magpie } = world;
  await world.goTo(12);
  const players = await magpie.players('Ada', 'Ben', 'Cat');
  const [ada] = players;
  const inbox = await world.push.subscribe(ada);
  const id = await startGame(players, { turnHours: 24 });
  const row = async () => (await ada.must('GET', '/api/me/games')).games[0];
  for (const miss of range(3)) {
    await magpie.advance(13 * HOUR);
    expect([(await row()).isLastChance, (await row()).deadline]).toEqual([
      miss === 2 || undefined,
      magpie.clock.now + 11 * HOUR,
    ]);
    expect(inbox.take().at(-1)!.body.includes('ends the game for you')).toBe(miss === 2);
    await magpie.advance(11 * HOUR);
    if (miss < 2)
      for (let other = 0; other < 2; other++) await magpie.playAttempt(id, players, false);
  }
  expect(inbox.take().map(({ body }) => body)).toEqual([
    'You ran out of time\nYou missed too many turns, and are out.',
  ]);
  expect([(await row()).isOut, (await ada.view(id)).recap.at(-1).cause]).toEqual([
    true,
    'deadline',
  ]);
});

test('a removed entrant is told, is not champion, and the bracket says why', async () => {
  await world.goTo(12);
  const [ada, ...entrants] = await world.magpie.players('Ada', 'Ben', 'Cat', 'Dan');
  const inbox = await world.push.subscribe(entrants[2]);
  const cup = await makeTournament([ada, ...entrants], { size: 3, makerPlays: false });
  // All three go before any forfeit is carried out.
  world.magpie.stopWorker();

  for (const player of entrants.slice(0, 2)) await player.command(`${cup.path}/withdraw`);
  await ada.command(`${cup.path}/remove`, { playerId: entrants[2].id });
  await world.magpie.restart();
  await world.magpie.settle();
  await world.magpie.settle();
  const { ending, winners, pairings } = await cup.view();
  expect([ending, winners, pairings.map((it) => it.withdrawal)]).toEqual([
    'played',
    [],
    range(3).map(() => 'choice'),
  ]);
  expect(inbox.take().map(({ body }) => body)).toEqual(
    expect.arrayContaining([
      'It ended with no champion.',
      'The organiser has taken you out of it.',
    ]),
  );
});

test.each([410, 403])(
  'a push that gets %i stays failed for its device, however often that is sent again',
  async (status) => {
    const { anna, ben, path, inboxes, play } = await acquainted();
    inboxes[1].answers.push(status, status);
    await play();
    expect(await ben.must('POST', '/api/me/push-subscriptions', inboxes[1].subscription)).toEqual({
      works: false,
    });
    const { push } = await ben.must('GET', '/api/me/notices');
    expect([push.works, push.lastHere.failure]).toEqual([
      false,
      status === 410 ? 'gone' : 'refused',
    ]);
    expect((await anna.command(`${path}/nudge`)).reaches).toBe('nobody');
    await world.magpie.settle();
    await world.push.subscribe(ben);
    expect((await ben.must('GET', '/api/me/notices')).push).toMatchObject({
      works: true,
      devices: 1,
      lastHere: null,
    });
  },
);

test('a push to a shared device says whose turn it is', async () => {
  const { ben, inboxes, play } = await acquainted();
  await ben.must('POST', '/api/players', { name: 'Mia' });
  await play();
  expect(inboxes[1].take().map(({ title }) => title)).toEqual(['For Ben: Your turn in Memo Steal']);
});

test('a game against a bot that was never touched sends nothing', async () => {
  const ada = await world.magpie.player('Ada');
  const inbox = await world.push.subscribe(ada);
  await startGame([ada], { seats: 2, bots: ['easy'], starter: 1 });
  for (let step = 0; step < 2; step++) await world.magpie.advance(DAY);
  expect(inbox.take()).toEqual([]);
});

test('a night ends in one mail for one turn, or sooner if the quiet hours change', async () => {
  await world.goTo(22);
  const pairs = [
    await world.pair({}, { timeZone: 'UTC' }),
    await world.pair({}, { timeZone: 'UTC' }),
  ];
  const boxes = [await world.mailbox(pairs[0].ben), await world.mailbox(pairs[1].ben)];
  const mails = () => boxes.map((box) => box.take().length);
  for (const { play } of pairs) await play();
  await pairs[0].anna.command(`/api/games/${pairs[0].id}/nudge`);
  await pairs[1].ben.must('PATCH', '/api/me/notices', { quietHours: null });
  await world.magpie.settle();
  expect(mails()).toEqual([0, 1]);
  await world.goTo(8);
  expect(mails()).toEqual([1, 0]);
});
