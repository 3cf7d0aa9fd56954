import { expect, test } from 'vitest';
import { commandGame } from '../../../functions/features/contests/streams';
import { putFacts } from '../../../functions/features/notices';
import { createPlayer } from '../../../functions/features/players/players';
import { tournamentFacts } from '../../../functions/features/tournaments/news';
import { LANGUAGES } from '../../../shared/kernel/languages';
import { PICTURES } from '../../../shared/kernel/pictures';
import { DAY, HOUR, MINUTE } from '../../../shared/kernel/time';
import { startGame } from '../../support/client';
import { CATALOGUES } from '../../support/messages';
import { actingFor, useWorld, words } from './world';

const world = useWorld();

test('a turn is pushed with no sweep, signed with the kept key, and says who did what', async () => {
  const { magpie, push } = world;
  const { id, ben, players } = await world.pair();
  const inbox = await push.subscribe(ben);
  await magpie.playAttempt(id, players, false);

  await expect.poll(() => inbox.requests.length, { timeout: 20_000 }).toBe(1);
  const [{ payload, signer, headers }] = inbox.requests;
  expect(signer).toBe((await ben.must('GET', '/api/me/notices')).push.publicKey);
  expect(payload).toEqual({
    web_push: 8030,
    mutable: true,
    notification: {
      title: 'Your turn in Memo Steal',
      body: 'The game has started, with Anna and Ben.\nAnna turned two cards, and found no pair.',
      navigate: `${magpie.url}/games/${id}?as=${ben.id}`,
      data: `/games/${id}?as=${ben.id}`,
      lang: 'en',
      tag: headers.topic,
      app_badge: 1,
    },
    app_badge: 1,
  });
});

test('a steal is told to its victim, and the face is not', async () => {
  const { magpie, push } = world;
  const { id, anna, ben, play } = await world.pair();
  await play(true);
  const inbox = await push.subscribe(anna);
  await magpie.advance(2 * MINUTE);
  const { deal, taken, piles } = (await magpie.game(id)).round!;
  const held = piles[0].flat();
  const position = deal.layout.findIndex(
    (it, at) => !taken[at] && it.some((p) => held.includes(p)),
  );
  const picture = deal.layout[position].find((it) => held.includes(it))!;
  await ben.move(id, { type: 'flip', position });
  await ben.move(id, { type: 'ask', seat: 0, picture });
  await magpie.settle();

  expect(inbox.take().map(words)).toEqual([
    ['Your turn in Memo Steal', 'Ben stole a card from you.'],
  ]);
});

test('no notice of a whole game names a picture, and its end is told to the one who did not see it', async () => {
  const { magpie, push } = world;
  const { id, players, play } = await world.pair({ roundsToWin: 1 });
  const inboxes = [await push.subscribe(players[0]), await push.subscribe(players[1])];
  let last = 0;
  for (let game = await magpie.game(id); game.turn; game = await magpie.game(id)) {
    last = game.turn.seat;
    magpie.clock.now += 3 * MINUTE;
    await play(true);
  }

  const told = inboxes.map((inbox) => inbox.take());
  const text = told.flat().flatMap(words).join(' ');
  expect(PICTURES.filter((it) => new RegExp(`\\b${it}\\b`, 'i').test(text))).toEqual([]);
  expect(told[1 - last].at(-1)!.title).toBe('Memo Steal is over');
  expect(told[last].at(-1)!.title).toBe('Your turn in Memo Steal');
});

test('the start is told to those who wait, and not to the one who took the last seat', async () => {
  const { magpie, push } = world;
  const players = await magpie.players('Anna', 'Ben', 'Cleo');
  const inboxes = await Promise.all(players.map(push.subscribe));
  await startGame(players);
  await magpie.settle();

  const started = 'The game has started, with Anna, Ben, and Cleo.';
  expect(inboxes.map((inbox) => inbox.take().map(words))).toEqual([
    [['Your turn in Memo Steal', started]],
    [['Memo Steal has started', started]],
    [],
  ]);
});

test('the end of a round is told once to each: with their turn, or by itself', async () => {
  const { magpie, push } = world;
  const players = await magpie.players('Anna', 'Ben', 'Cleo');
  const id = await startGame(players, { game: 'match', pairs: 6, roundsToWin: 2 });
  await magpie.settle();
  const inboxes = await Promise.all(players.map(push.subscribe));
  while ((await magpie.game(id)).results.length === 0) await magpie.playAttempt(id, players);
  await magpie.advance(2 * MINUTE);

  expect(inboxes.map((inbox) => inbox.take().map(({ title }) => title))).toEqual([
    [],
    ['Your turn in Memory Match'],
    ['A round of Memory Match is over'],
  ]);
});

test('a resignation, the offer of a rematch and a kept seat are told', async () => {
  const { magpie, push } = world;
  const { id, anna, ben } = await world.pair();
  const inbox = await push.subscribe(ben);
  await anna.command(`/api/games/${id}/resign`);
  await magpie.settle();
  expect(inbox.take().map(({ title, body }) => [title, ...body.split('\n').slice(-2)])).toEqual([
    ['Memo Steal is over', 'Anna resigned', 'You win!'],
  ]);

  const rematch = await anna.command(`/api/games/${id}/rematch`);
  await magpie.settle();
  expect(inbox.take()).toMatchObject([
    {
      title: 'Anna offers a rematch of Memo Steal',
      navigate: `${magpie.url}/games/${rematch.id}?as=${ben.id}`,
    },
  ]);

  await anna.command('/api/games', { game: 'match', seats: 2, players: [{ playerId: ben.id }] });
  await magpie.settle();
  expect(inbox.take().map(words)).toEqual([
    ['Anna invites you to play Memory Match', 'A seat is kept for you.'],
  ]);
});

test('a tournament game says that it has begun, and a win is told once', async () => {
  const { magpie, push } = world;
  const { id, anna, ben } = await world.pair();
  const inboxes = [await push.subscribe(anna), await push.subscribe(ben)];
  const { options } = (await magpie.game(id)).setup;
  const seated = [anna.id, ben.id];
  await commandGame(magpie.services, 'cup-1', {
    command: { type: 'create', id: 'cup-1', options, seated, tournamentId: 'cup' },
  });
  await magpie.settle();
  await magpie.advance(MINUTE);
  expect(inboxes.map((inbox) => inbox.take().map(({ body }) => body.split('\n')[0]))).toEqual([
    ['Your next tournament game has begun.'],
    ['Your next tournament game has begun.'],
  ]);

  const end = { reason: 'played', winners: [ben.id], at: magpie.clock.now };
  const result = {
    setup: { id: 'cup' },
    organiser: anna.id,
    entrants: seated.map((playerId) => ({ playerId })),
    invited: [],
    leavers: [],
    withdrawals: [],
    end,
  };
  for (let times = 0; times < 2; times++) {
    await putFacts(magpie.services, tournamentFacts(result));
    await magpie.settle();
  }
  expect(inboxes.map((inbox) => inbox.take().map((it) => [it.body, it.navigate]))).toEqual([
    [['Ben won the tournament.', `${magpie.url}/tournaments/cup?as=${anna.id}`]],
    [['You won the tournament!', `${magpie.url}/tournaments/cup?as=${ben.id}`]],
  ]);
});

/** A relative, on turn in a game against a bot that their helper has set up. */
async function relativeOnTurn(id: string, child: boolean, prepare = async () => {}) {
  const { magpie, push } = world;
  const helper = await magpie.player('Maria');
  await createPlayer(magpie.services, { id, name: 'Leo', child, helperId: helper.id });
  const inbox = await push.subscribe(helper);
  await prepare.call(helper);
  const game = await helper.command('/api/games', {
    ...{ game: 'steal', seats: 2, starter: 0, bots: ['easy'] },
    ...{ makerPlays: false, players: [{ playerId: id }] },
  });
  await magpie.advance(2 * MINUTE);
  await magpie.advance(2 * MINUTE);
  return { helper, inbox, gameId: game.id };
}

test("a child's notices go to their helper, and open the child's table", async () => {
  const { helper, inbox, gameId } = await relativeOnTurn('child', true);
  expect(inbox.take()).toMatchObject([
    {
      title: 'It is Leo’s turn in Memo Steal',
      navigate: `${world.magpie.url}/games/${gameId}?as=child`,
    },
  ]);

  const mailbox = await world.mailbox(helper);
  await helper.must('POST', '/api/me/notices/test', { channel: 'mail' }, actingFor('child'));
  await world.magpie.settle();
  const [{ subject, link }] = mailbox.take();
  expect(subject).toBe('For Leo: A test from Magpie');
  expect(link).toContain(`/enter/notices/received/mail?as=child#in.${helper.id}.`);
});

test('the helper is told of the turn, and of each reminder, of a relative whom nothing reaches', async () => {
  const { helper, inbox, gameId } = await relativeOnTurn('unreached', false);
  expect(inbox.take()).toMatchObject([
    {
      body: 'Magpie cannot reach Leo. Could you pass it on?',
      navigate: `${world.magpie.url}/relatives/unreached/tell/games/${gameId}?as=${helper.id}`,
    },
  ]);
  await world.magpie.advance(DAY);
  expect(inbox.take().map(({ body }) => body.split('\n')[0])).toEqual([
    'The game has been waiting for a day.',
  ]);
});

test('the helper is left in peace when the relative has mail', async () => {
  let mailbox;
  const { inbox } = await relativeOnTurn('reached', false, async function () {
    mailbox = await world.mailbox(this, actingFor('reached'));
  });
  expect(mailbox.take().map(({ subject }) => subject)).toEqual(['Your turn in Memo Steal']);
  expect(inbox.take()).toEqual([]);
});

test.each(LANGUAGES)('push and mail come in %s', async (language) => {
  const { magpie, push } = world;
  const { ben, play } = await world.pair({}, { language });
  const [inbox, mailbox] = [await push.subscribe(ben), await world.mailbox(ben)];
  await play();
  await magpie.advance(HOUR);

  const [[pushed], [mailed]] = [inbox.take(), mailbox.take()];
  const [before, after] = String(CATALOGUES[language]['notice.turn.you']).split('{game}');
  expect([pushed.title.startsWith(before), pushed.title.endsWith(after), pushed.lang]).toEqual([
    true,
    true,
    language,
  ]);
  expect(mailed.subject).toBe(pushed.title);
});

test('a real tournament tells an entrant of their next game, and of its winner', async () => {
  const { magpie, push } = world;
  const [anna, ...others] = await magpie.players('Anna', 'Ben', 'Cat');
  const inbox = await push.subscribe(anna);
  const { id, invite } = await anna.command('/api/tournaments', {
    game: 'steal',
    format: 'round-robin',
    size: 3,
  });
  for (const other of others) await other.command(`/api/tournaments/${id}/join`, { invite });
  await magpie.settle();
  await magpie.advance(MINUTE);
  const begun = inbox.take().map((notice) => words(notice).join(' '));
  expect(begun).toEqual(['2 tournament games have begun The cards are waiting.']);

  for (const other of others) await other.command(`/api/tournaments/${id}/withdraw`);
  await magpie.settle();
  expect(inbox.take().map(words)).toContainEqual([
    'The tournament is over',
    'You won the tournament!',
  ]);
});
