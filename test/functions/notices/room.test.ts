import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { familyStream } from '../../../functions/features/membership/stream';
import { noteKey } from '../../../functions/features/notes/board';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/kernel/time';
import { startGame } from '../../support/client';
import { playRun } from '../../support/duels';
import { makeFamily, playDaily } from '../../support/families';
import { uploadVoice } from '../../support/media';
import type { Inbox } from '../../support/push';
import { addRelative, relativeOf } from '../../support/relatives';
import { makeTournament } from '../../support/tournaments';
import { actingFor, useWorld, words } from './world';

const world = useWorld();
const heard = (inbox: Inbox) => inbox.take().map(words);
const titles = (inbox: Inbox) => inbox.take().map(({ title }) => title);

async function room(profile = {}) {
  const players = [await world.magpie.player('Anna'), await world.magpie.player('Ben', profile)];
  const family = await makeFamily(players);
  await world.magpie.settle();
  const write = (text: string) => players[0].command(`${family.path}/notes`, { text });
  return {
    ...family,
    players,
    anna: players[0],
    ben: players[1],
    write,
    inbox: await world.push.subscribe(players[1]),
  };
}

test('notes close together share one notice, and one that was seen sends none', async () => {
  const { write, inbox, ben } = await room();
  await write('One');
  await world.magpie.advance(SECOND);
  await write('Two');
  await world.magpie.advance(2 * MINUTE);
  expect(heard(inbox)).toEqual([['2 notes from Anna', 'Anna: “One”\nAnna: “Two”']]);
  await write('Three');
  await world.magpie.advance(HOUR);
  await ben.must('POST', '/api/me/seen', { noteIds: [(await write('Four')).id] });
  await world.magpie.advance(HOUR);
  expect(heard(inbox)).toEqual([]);
  await write('👨‍👩‍👧‍👦'.repeat(200));
  await world.magpie.advance(MINUTE);
  expect(titles(inbox)).toEqual(['A note from Anna']);
});

test('a notice says that a voice note is waiting', async () => {
  const { anna, path, inbox } = await room();
  await anna.command(`${path}/notes`, { voice: await uploadVoice(anna) });
  await world.magpie.advance(2 * MINUTE);
  expect(heard(inbox)).toEqual([['A note from Anna', 'A voice note from Anna is waiting.']]);
});

test("a turn's notice carries the note, by day and after a night", async () => {
  await world.goTo(12);
  const { id, anna, ben, play } = await world.pair({}, { timeZone: 'UTC' });
  const inbox = await world.push.subscribe(ben);
  for (const hour of [13, 22]) {
    await world.goTo(hour);
    await anna.command(`/api/games/${id}/notes`, { sticker: 'heart' });
    await play();
    if (hour === 22) await world.goTo(8);
    await world.magpie.advance(HOUR);
    expect(heard(inbox)).toEqual([
      ['Your turn in Memo Steal', expect.stringMatching(/\nAnna sent a sticker: heart\.$/)],
    ]);
    await play();
  }
});

test("a note waits out the reader's night, and stays text in a mail", async () => {
  await world.goTo(23);
  const [anna, ben] = [
    await world.magpie.player('Anna'),
    await world.magpie.player('Ben', { timeZone: 'UTC' }),
  ];
  const { path } = await makeFamily([anna, ben]);
  const mailbox = await world.mailbox(ben);
  await anna.command(`${path}/notes`, { text: '<img src=x>' });
  await world.goTo(7);
  expect(mailbox.take()).toEqual([]);
  await world.goTo(8);
  const [mail, ...more] = mailbox.take();
  expect([mail.subject, more]).toEqual(['A note from Anna', []]);
  expect(mail.html).not.toContain('<img src=x');
  expect(mail.text).toContain('<img src=x>');
});

test('a keeper is told of each newcomer, and one who is removed hears nothing more', async () => {
  const { path, invite, anna, ben, inbox, write } = await room();
  const annas = await world.push.subscribe(anna);
  await (await world.magpie.player('Cleo')).command(`${path}/join`, { invite });
  await addRelative(anna, 'Mia');
  await write('Secret');
  await anna.command(`${path}/remove`, { playerId: ben.id });
  await world.magpie.advance(HOUR);
  expect([titles(annas), titles(inbox)]).toEqual([['Cleo has joined the family'], []]);
});

test.each(['turns', 'duels'])(
  'the tables that a tournament of %s opens at once make one notice',
  async (play) => {
    const players = await world.magpie.players('Anna', 'Ben', 'Cleo', 'Dan');
    const inbox = await world.push.subscribe(players[1]);
    await makeTournament(players, { play, gamesAtOnce: 3 });
    await world.magpie.settle();
    await world.magpie.advance(5 * MINUTE);
    expect(titles(inbox)).toEqual(['3 tournament games have begun']);
    await world.magpie.advance(DAY);
    expect(titles(inbox).length).toBeLessThanOrEqual(1);
  },
);

test('turns that waited out one night make one notice, and so do their reminders', async () => {
  await world.goTo(23);
  const { anna, ben, inbox } = await room({ timeZone: 'UTC' });
  for (const game of ['steal', 'match', 'steal'])
    await startGame([anna, ben], { game, starter: 1 });
  for (const hour of [8, 23]) {
    await world.goTo(hour);
    if (hour === 23) await world.goTo(8);
    expect(titles(inbox)).toEqual(['3 tables are waiting']);
  }
});

test("one message a day takes the place of all others but a deadline's warning", async () => {
  await world.goTo(9);
  const { anna, ben, inbox, write } = await room({ timeZone: 'Asia/Kathmandu' });
  await ben.must('PATCH', '/api/me/notices', { digestHour: 18, quietHours: null });
  await startGame([anna, ben], { starter: 1, turnHours: 24 });
  await write('Hello');
  await world.goTo(12);
  expect(heard(inbox)).toEqual([]);
  await world.magpie.advance(15 * MINUTE);
  expect(heard(inbox)).toEqual([['Today in Magpie', '1 table is waiting\n1 new note']]);
  await world.goTo(22);
  expect(heard(inbox)).toEqual([
    ['Your turn in Memo Steal', expect.stringContaining('hours are left')],
  ]);
  await ben.must('PATCH', '/api/me/notices', { digestHour: null });
});

test("the daily table's reminder comes only if asked for, and not after the table is played", async () => {
  await world.goTo(12);
  const { ben, inbox } = await room();
  await ben.must('PATCH', '/api/me/notices', { dailyHour: 9 });
  await world.goTo(8);
  expect(titles(inbox)).toEqual([]);
  await world.goTo(9);
  expect(titles(inbox)).toEqual(['The daily table']);
  await world.goTo(8);
  await playDaily(world.magpie, ben);
  await world.goTo(9);
  await ben.must('PATCH', '/api/me/notices', { dailyHour: null });
  await world.goTo(9);
  expect(titles(inbox)).toEqual([]);
});

test("both helpers hear of a child's turn", async () => {
  const { anna, ben, inbox } = await room();
  const annas = await world.push.subscribe(anna);
  const mia = await addRelative(anna, 'Mia', { child: true });
  await anna.must('PUT', `/api/players/${mia}/helpers`, { helperIds: [anna.id, ben.id] });
  const { id, invite } = await (
    await world.magpie.player('Cleo')
  ).command('/api/games', { game: 'steal', seats: 2, starter: 1 });
  await anna.command(`/api/games/${id}/join`, { invite }, actingFor(mia));
  await world.magpie.advance(5 * MINUTE);
  expect([titles(annas), titles(inbox)]).toEqual(Array(2).fill(['It is Mia’s turn in Memo Steal']));
});

test('a best of three is played by notices alone, one for each visit, with a reminder by mail', async () => {
  const { players, anna, ben, inbox } = await room();
  const inboxes = [await world.push.subscribe(anna), inbox];
  const mailbox = await world.mailbox(ben);
  const { id } = await anna.command('/api/duels', {
    game: 'match',
    even: true,
    pairs: 3,
    players: [{ playerId: ben.id }],
  });
  async function visit(seat: number, ...misses: number[]) {
    for (const count of misses) {
      await playRun(world.magpie, players[seat], id, count);
      await world.magpie.advance(MINUTE);
    }
    await world.magpie.advance(5 * MINUTE);
    return inboxes.map(heard);
  }
  expect(await visit(0, 0)).toEqual([
    [],
    [['Anna invites you to play Memory Match', 'Anna: 3 tries.\nA seat is kept for you.']],
  ]);
  await ben.command(`/api/duels/${id}/join`);
  expect(await visit(1, 1, 0)).toEqual([
    [['Your turn in Memory Match', 'You win round 1!\nBen: 3 tries.']],
    [],
  ]);
  expect((await visit(0, 1, 1)).map((it) => it.length)).toEqual([0, 1]);
  for (const span of [HOUR, DAY - HOUR, HOUR]) await world.magpie.advance(span);
  expect([titles(inbox), mailbox.take().at(-1)!.text]).toEqual([
    ['Your turn in Memory Match'],
    expect.stringContaining('waiting for a day'),
  ]);
  expect(await visit(1, 0)).toEqual([[['Memory Match is over', 'Ben: 3 tries.\nBen wins!']], []]);
});

test('a note whose first try was cut short before its last write is shown once, and told', async () => {
  const { id, path, anna, ben, inbox, feed } = await room();
  const sent = { commandId: randomUUID(), text: 'Hello' };
  const note = await anna.command(`${path}/notes`, sent);
  await world.magpie.services.store.remove(noteKey(familyStream(id), note.id));
  await world.magpie.advance(MINUTE);
  expect([titles(inbox), await feed(ben)]).toEqual([[], ['newcomer Ben']]);
  await anna.command(`${path}/notes`, sent);
  await world.magpie.advance(MINUTE);
  expect([titles(inbox), await feed(ben)]).toEqual([
    ['A note from Anna'],
    ['note Anna', 'newcomer Ben'],
  ]);
});

test('a helper hears of a note once, and of the turn of one whom the one message cannot reach', async () => {
  const { anna, ben, inbox } = await room();
  const mia = await addRelative(ben, 'Mia', { child: true });
  const nonna = await relativeOf(world.magpie, ben, 'Nonna');
  await nonna.must('PATCH', '/api/me/notices', { digestHour: 3 });
  const { id, invite } = await ben.command('/api/games', {
    game: 'match',
    seats: 4,
    starter: 2,
    players: [mia, nonna.id].map((playerId) => ({ playerId })),
  });
  await anna.command(`/api/games/${id}/join`, { invite });
  await world.magpie.advance(5 * MINUTE);
  expect(titles(inbox)).toContain('It is Nonna’s turn in Memory Match');
  await anna.command(`/api/games/${id}/notes`, { text: 'Hello' });
  await world.magpie.advance(MINUTE);
  expect(titles(inbox)).toEqual(['A note from Anna']);
});
