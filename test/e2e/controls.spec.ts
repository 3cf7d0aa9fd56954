import type { Page } from '@playwright/test';
import { range } from '../../shared/kernel/lists';
import { MINUTE } from '../../shared/kernel/time';
import type { MessageKey } from '../../shared/messages';
import type { Values } from '../../shared/messages/format';
import { startGame } from '../support/client';
import { duelSeenBy, startDuel } from '../support/duels';
import { makeFamily } from '../support/families';
import { addPhoto } from '../support/media';
import { addRelative, tokenIn } from '../support/relatives';
import { makeTournament } from '../support/tournaments';
import { test } from './notices-support';
import {
  button,
  cardAt,
  catchUp,
  expect,
  passGrownUpCheck,
  press,
  say,
  tapShortcut,
} from './support';

// The controls that no story in the other files comes by.

const unfold = (page: Page, key: MessageKey, values?: Values) =>
  page.locator('summary', { hasText: say(key, values) }).click();
const follow = (page: Page, key: MessageKey, values?: Values) =>
  page.getByRole('link', { name: say(key, values) }).click();
const field = (page: Page, key: MessageKey, values?: Values) =>
  page.getByLabel(say(key, values), { exact: true });
const idIn = (page: Page) => new URL(page.url()).pathname.split('/').at(-1)!;

test('the settings of notices', async ({ magpie, newPage, smtp }) => {
  const ada = await magpie.player('Ada');
  const status = () => ada.must('GET', '/api/me/notices');
  await ada.must('PUT', '/api/me/address', { address: 'ada@family.test' });
  await magpie.settle();
  const token = tokenIn(smtp.take('ada@family.test')[0].link);
  await magpie.client().must('POST', '/api/confirm-address', { token });
  const page = await newPage(ada);
  await page.goto('/settings');
  await follow(page, 'settings.noticesHint');
  await press(page, 'mail.itWasMe');
  await field(page, 'hours.daily').check();
  await field(page, 'quiet.from').selectOption({ index: 1 });
  await field(page, 'quiet.to').selectOption({ index: 0 });
  await expect
    .poll(status)
    .toMatchObject({ mail: { signsIn: true }, dailyHour: 18, quietHours: { from: 60, to: 0 } });

  await unfold(page, 'mail.change');
  await field(page, 'mail.address').fill('typo@family.test');
  await press(page, 'mail.use');
  await press(page, 'mail.cancel', { address: 'typo@family.test' });
  await expect.poll(status).toMatchObject({ mail: { pendingAddress: null } });
  await press(page, 'mail.remove');
  await press(page, 'app.goBack');
  await press(page, 'mail.remove');
  await press(page, 'mail.remove');
  await expect.poll(status).toMatchObject({ mail: { address: null } });

  const day = await field(page, 'away.label').selectOption({ index: 1 });
  await press(page, 'away.go');
  await page.getByText(say('away.until', { date: day[0] })).waitFor();
  await page.goto('/');
  await page.locator('a[href="/settings/notices"]').click();
  await press(page, 'away.back');
  await expect(button(page, say('away.go'))).toBeVisible();
});

test('keeping a family, its room and its album', async ({ magpie, newPage }) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  await addRelative(ada, 'Rose');
  await magpie.advance(MINUTE);
  const { id, path, roll } = await makeFamily([ada, ben]);
  const page = await newPage(ada, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto('/');
  await field(page, 'room.which').selectOption('The Rossis');
  await page.locator('.face-link', { hasText: 'Ben' }).waitFor();
  await follow(page, 'room.invite');
  await press(page, 'family.turnOff');
  await press(page, 'family.yes');
  await page.getByText(say('family.inviteOff')).waitFor();
  await press(page, 'family.turnOn');
  await press(page, 'share.copy');
  await button(page, say('share.copied')).waitFor();
  const { invite } = await ada.must('GET', path);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(invite);
  await press(page, 'family.bring', { name: 'Rose' });
  await page.locator('summary', { hasText: 'Ben' }).click();
  await page.locator('details[open]').getByRole('checkbox').check();
  await expect.poll(() => roll()).toEqual(['Ada*', 'Ben*', 'Rose']);
  await unfold(page, 'family.rename');
  await field(page, 'family.name').fill('The Bianchis');
  await press(page, 'family.rename');
  await page.getByRole('heading', { name: 'The Bianchis' }).waitFor();

  for (const number of range(25)) {
    await magpie.advance(MINUTE);
    await addPhoto(ada, id, number + 1);
    await ben.command(`${path}/notes`, { text: `Note ${number}.` });
  }
  await follow(page, 'family.toRoom');
  await page.locator('.home-places a').first().click();
  await press(page, 'feed.earlier');
  const oldest = page.getByRole('listitem').filter({ hasText: 'Note 0.' });
  await oldest.getByRole('button', { name: say('feed.answer') }).click();
  await press(page, 'feed.delete');
  await press(page, 'feed.delete');
  await expect(oldest).toHaveCount(0);
  await press(page, 'notes.more');
  await page.getByRole('textbox').fill('Hello');
  await press(page, 'notes.send');
  await page.locator('.note', { hasText: 'Hello' }).waitFor();

  await page.getByRole('link', { name: say('room.album'), exact: true }).click();
  await press(page, 'album.more');
  await page.locator('.photo-tile').nth(24).click();
  await page.getByRole('dialog').getByRole('textbox').fill('At the sea');
  await press(page, 'album.save');
  await page.getByAltText('At the sea').waitFor();

  await page.goto(`/families/${id}/members`);
  await press(page, 'family.leave');
  await press(page, 'family.yes');
  await expect.poll(() => roll(ben)).not.toContain('Ada*');
});

test('making games and duels, and the ways out of them', async ({ magpie, newPage }) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const page = await newPage(ada);
  await page.goto('/new');
  await page.getByRole('radio', { name: say('play.turns') }).check();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await press(page, 'new.addBot');
  await press(page, 'new.addBot');
  await field(page, 'new.botNumber', { number: 2 }).selectOption(say('bot.master'));
  await press(page, 'new.removeBot', { number: 1 });
  await unfold(page, 'new.more');
  await field(page, 'new.deadline').selectOption({ index: 1 });
  await press(page, 'new.makeAndInvite');
  await press(page, 'waiting.cancel');
  const made = idIn(page);
  expect(await ada.view(made)).toMatchObject({
    seats: [{ name: 'Ada' }, { playerId: null }, { bot: 'master' }],
    options: { turnHours: expect.any(Number) },
  });
  await press(page, 'waiting.cancel.yes');
  await expect.poll(async () => (await ada.view(made)).status).toBe('finished');

  const { id, invite } = await ben.command('/api/games', { game: 'match', seats: 3 });
  await page.goto(`/join#${invite}`);
  await unfold(page, 'join.newcomer');
  await press(page, 'join.sitAs', { name: 'Ada' });
  await press(page, 'waiting.leave');
  await press(page, 'waiting.leave.yes');
  await page.waitForURL('/');
  expect((await ben.view(id)).seats.flatMap(({ name }) => name ?? [])).toEqual(['Ben']);

  await page.goto('/new');
  await unfold(page, 'new.more');
  await page.getByLabel(say('duel.even')).check();
  await field(page, 'new.deadline').selectOption({ index: 1 });
  await press(page, 'duel.play');
  await page.waitForURL('**/duels/*');
  const offered = idIn(page);
  await press(page, 'waiting.cancel');
  await press(page, 'waiting.cancel.yes');
  await page.waitForURL('/');
  expect(await duelSeenBy(ada, offered)).toMatchObject({
    status: 'finished',
    options: { turnHours: expect.any(Number) },
  });

  const duel = await startDuel([ada, ben]);
  await page.goto(`/duels/${duel}`);
  await unfold(page, 'new.more');
  await press(page, 'menu.end');
  await press(page, 'menu.end.yes');
  await press(page, 'offer.playOn');
  await button(page, say('menu.end')).waitFor();
  await press(page, 'menu.resign');
  await press(page, 'menu.resign.yes');
  await expect.poll(async () => (await duelSeenBy(ben, duel)).winners).toEqual([1]);
});

test('around the table', async ({ magpie, newPage }) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const id = await startGame([ada, ben], { game: 'match', pairs: 12 });
  for (const number of range(4)) await ada.command(`/api/games/${id}/notes`, { text: `${number}` });
  const page = await newPage(ada);
  await page.goto(`/games/${id}`);
  await press(page, 'hint.hide');
  await expect(page.locator('.hint')).toHaveCount(0);
  await press(page, 'notes.earlier');
  await expect(page.locator('.note')).toHaveCount(4);
  await press(page, 'table.menu');
  await unfold(page, 'recall.title');
  await page.getByRole('dialog').getByLabel('Ben').selectOption(say('recall.open'));
  await expect.poll(async () => (await ben.view(id)).seats[1].recall).toBe('open');
  await follow(page, 'home.rules');
  await unfold(page, 'rules.rulings');
  await follow(page, 'game.steal');
  await page.waitForURL('**/rules/steal*');

  for (const wins of [false, ...range(7).map(() => true), false])
    await magpie.playAttempt(id, [ada, ben], wins);
  await page.goto(`/games/${id}`);
  await press(page, 'app.goOn');
  await press(page, 'recap.previous');
  await expect(button(page, say('recap.previous'))).toHaveCount(0);
  await press(page, 'recap.skip');
  await page.locator('.prompt.ours').waitFor();

  await magpie.playAttempt(id, [ada, ben], false);
  await page.reload();
  await catchUp(page, button(page, say('offerNotices.notNow')));
  await press(page, 'offerNotices.notNow');
  await expect(page.getByText(say('offerNotices.title'))).toHaveCount(0);
  await press(page, 'table.menu');
  await press(page, 'menu.end');
  await press(page, 'menu.end.yes');
  await expect.poll(async () => (await ben.view(id)).seats[0].wantsEnd).toBe(true);

  await page.goto('/');
  await tapShortcut(page, 'daily.title');
  await press(page, 'daily.before');
  await press(page, 'daily.after');
  await expect(button(page, say('daily.after'))).toBeHidden();
  await press(page, 'visit.play');
  await expect(cardAt(page, 0)).toBeVisible();
});

test('playing for a relative and for a child', async ({ magpie, newPage }) => {
  const ada = await magpie.player('Ada');
  const [rose, mia] = [
    await addRelative(ada, 'Rose'),
    await addRelative(ada, 'Mia', { child: true }),
  ];
  const gameWith = async (playerId: string): Promise<string> =>
    (
      await ada.command('/api/games', {
        game: 'match',
        seats: 2,
        starter: 1,
        players: [{ playerId }],
      })
    ).id;
  const page = await newPage(ada);
  await page.goto(`/games/${await gameWith(rose)}`);
  await press(page, 'table.playFor', { name: 'Rose' });
  await page.locator('.prompt.ours').waitFor();

  await page.goto(`/games/${await gameWith(mia)}?as=${ada.id}`);
  await press(page, 'handOver.stay');
  await cardAt(page, 0).waitFor();
  await page.goto(`/relatives/${mia}`);
  await unfold(page, 'relative.childHasDevice', { name: 'Mia' });
  await expect(field(page, 'share.link')).toHaveValue(/\/enter#/);
  await follow(page, 'relative.playAs', { name: 'Mia' });
  await follow(page, 'home.settings');
  await passGrownUpCheck(page);
  await follow(page, 'settings.noticesHint');
  await press(page, 'notices.helpers', { name: 'Ada' });
  await passGrownUpCheck(page);
  await expect(field(page, 'mail.address')).toBeVisible();
});

test('filling a tournament, and playing it again', async ({ magpie, newPage }) => {
  const ada = await magpie.player('Ada');
  const cup = await makeTournament([ada], { size: 3, format: 'knockout', makerPlays: false });
  const page = await newPage(ada);
  await page.goto(`/tournaments/${cup.id}`);
  await press(page, 'cup.addMyself');
  await expect(button(page, say('cup.addMyself'))).toHaveCount(0);
  await press(page, 'cup.add.easy');
  await page.getByText(say('cup.placesFree', { count: 1 })).waitFor();
  await press(page, 'cup.add.master');
  await expect.poll(async () => (await cup.view()).status).toBe('playing');
  await ada.command(`${cup.path}/withdraw`);
  await expect
    .poll(async () => (await magpie.advance(MINUTE), await cup.view()).status, { intervals: [0] })
    .toBe('finished');

  await page.goto(`/tournaments/${cup.id}/champion`);
  await page.evaluate(() => (window.print = () => void (document.title = 'Printed')));
  await press(page, 'cup.certificate.print');
  await expect(page).toHaveTitle('Printed');
  await page.goto(`/tournaments/${cup.id}`);
  await unfold(page, 'cup.about');
  await unfold(page, 'cup.how');
  await press(page, 'cup.again');
  await expect.poll(() => idIn(page)).not.toBe(cup.id);
  expect((await ada.must('GET', `/api/tournaments/${idIn(page)}`)).entrants).toHaveLength(3);
});

test('the choices of a new game and a new tournament', async ({ magpie, newPage }) => {
  const ada = await magpie.player('Ada');
  await addRelative(ada, 'Nonna');
  const page = await newPage(ada);
  const pick = (key: MessageKey) =>
    page
      .getByRole('radio', { name: say(key) })
      .first()
      .check();
  await page.goto('/new');
  await unfold(page, 'new.more');
  await page.getByLabel(say('new.makerPlays')).uncheck();
  await pick('play.turns');
  await pick('game.match');
  await pick('deck.classic');
  await unfold(page, 'new.more');
  await field(page, 'options.tiebreak').check();
  await page.getByLabel(say('new.makerPlays')).uncheck();
  await page.locator('form .button.primary').click();
  await page.waitForURL(/games\//);
  expect(await ada.view(idIn(page))).toMatchObject({
    you: null,
    options: { pairs: 18, tiebreak: true },
  });

  await page.goto('/tournaments/new');
  await pick('cup.format.knockout');
  await field(page, 'new.players').selectOption('5');
  await pick('play.turns');
  await unfold(page, 'new.more');
  await field(page, 'new.deck').selectOption({ label: say('deck.tricky.long') });
  await page.getByLabel(say('new.makerPlays')).uncheck();
  await press(page, 'cup.new.make');
  await page.waitForURL(/tournaments\/\w{20}/);
  expect(await ada.must('GET', `/api/tournaments/${idIn(page)}`)).toMatchObject({
    format: 'knockout',
    size: 5,
    entrants: [],
    options: { deck: 'tricky' },
  });
});

test('the ways on from long lists', async ({ magpie, newPage }) => {
  const [ada, ben, cat] = await magpie
    .players('Ada', 'Ben', 'Cat', ...range(10).map((it) => `Cousin ${it}`))
    .then(async (all) => (await makeFamily(all), all));
  const shortest = { game: 'match', pairs: 2 };
  for (let made = 0; made < 21; made++) {
    await ada.command(`/api/games/${await startGame([ada], shortest)}/resign`);
    await startGame([ada], shortest);
  }
  for (let made = 0; made < 3; made++)
    await ada.command(`${(await makeTournament([ada, ben, cat])).path}/end`);
  await magpie.settle();
  const page = await newPage(ada);
  await page.goto('/');
  await follow(page, 'room.all', { count: 13 });
  await expect(page).toHaveURL(/families\//);
  await page.goto('/');
  await follow(page, 'home.toGames');
  await expect(page.locator('.game-row')).toHaveCount(21);
  await page.goto('/');
  await tapShortcut(page, 'home.past');
  await press(page, 'past.more');
  await expect(page.getByText(say('past.alone'))).toHaveCount(21);
  await page.goto(`/players/${ben.id}`);
  await unfold(page, 'player.more');
  await press(page, 'cup.more');
  await expect(page.locator('a[href^="/tournaments/"]')).toHaveCount(3);
});

test('the choice of a family and of a helper, a dead link, and a page that could not load', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
  await makeFamily([ada], 'The first');
  const family = await makeFamily([ada, ben, cat], 'The second');
  const page = await newPage(ada);
  await page.goto('/relatives/add');
  await field(page, 'relatives.whichFamily').selectOption('The second');
  await field(page, 'profile.theirName').fill('Nonna');
  await press(page, 'relatives.addSubmit');
  await field(page, 'helpers.choose').selectOption('Cat');
  await press(page, 'helpers.add', { helper: 'Cat', name: 'Nonna' });
  await press(page, 'helpers.yes');
  await expect
    .poll(async () => (await cat.must('GET', '/api/me/relatives')).relatives)
    .toHaveLength(1);

  // It is answered here, so nothing leaves this computer.
  const sent = page.getByRole('link', { name: say('share.whatsApp') });
  await page.goto(`/families/${family.id}/members`);
  await page.context().route('https://wa.me/**', (route) => route.fulfill({ body: 'A chat' }));
  const [chat] = await Promise.all([page.context().waitForEvent('page'), sent.click()]);
  await expect(chat).toHaveURL(new RegExp(family.invite));
  await page.locator('summary', { hasText: 'Ben' }).click();
  await page.getByRole('checkbox', { name: say('family.keeper') }).check();
  await expect.poll(family.roll).toContain('Ben*');
  await follow(page, 'family.page', { name: 'Ben' });
  await expect(page).toHaveURL(`/players/${ben.id}`);

  // Only on a shared device does the link wait for a tap.
  await addRelative(ada, 'Mia', { child: true });
  await ada.command(`${family.path}/invitation`, { open: false });
  await page.goto(`/families/join#${family.invite}`);
  await press(page, 'family.toRoom');
  await expect(field(page, 'room.which')).toHaveValue(family.id);

  await page.route(
    '**/api/session',
    (route) => route.fulfill({ status: 400, json: { code: 'malformed' } }),
    { times: 1 },
  );
  await page.goto('/past');
  await press(page, 'app.reload');
  await expect(page.getByRole('heading', { name: say('past.title') })).toBeVisible();
});

test('the next puzzle of a replay, and the ways between a tournament and its games', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben', 'Cat', 'Dan');
  const cup = await makeTournament(players, { format: 'knockout', pairs: 3, roundsToWin: 2 });
  const game = (await cup.running()).find((it) => it.players.includes(players[0].id))!;
  const cards = (await magpie.game(game.id)).round!.deal.layout.flat();
  const [twin, other] = [cards.lastIndexOf(cards[0]), cards.findIndex((it) => it !== cards[0])];
  for (const first of [0, twin, 0, 0, 0, 0])
    for (const position of [first, other]) {
      const { seats, turn } = await magpie.game(game.id);
      await players
        .find(({ id }) => id === seats[turn!.seat].playerId)!
        .move(game.id, { type: 'flip', position });
    }
  while ((await magpie.game(game.id)).results.length === 0)
    await magpie.playAttempt(game.id, players);

  const { seats, turn } = await magpie.game(game.id);
  const page = await newPage(players.find(({ id }) => id === seats[1 - turn!.seat].playerId));
  await page.goto(`/tournaments/${cup.id}`);
  await page.locator(`a[href="/games/${game.id}"]`).last().click();
  await catchUp(page, page.getByRole('link', { name: say('table.replayRound', { number: 1 }) }));
  await follow(page, 'table.tournament');
  await expect(page).toHaveURL(`/tournaments/${cup.id}`);
  await page.goBack();
  await catchUp(page, page.getByRole('link', { name: say('table.replayRound', { number: 1 }) }));
  await follow(page, 'table.replayRound', { number: 1 });
  await press(page, 'score.puzzles', { count: 2 });
  await press(page, 'puzzle.ready');
  for (const position of [0, twin]) await cardAt(page, position).click();
  await press(page, 'puzzle.next');
  await expect(page.getByText(say('puzzle.numbered', { number: 2, of: 2 }))).toBeVisible();
});
