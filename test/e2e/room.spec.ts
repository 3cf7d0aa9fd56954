import type { Page } from '@playwright/test';
import { DAY, SECOND } from '../../shared/kernel/time';
import { finishRun, playRun, startDuel } from '../support/duels';
import { familyIdsOf, makeFamily, playDaily } from '../support/families';
import { addRelative, tokenIn } from '../support/relatives';
import {
  button,
  cardAt,
  catchUp,
  dealButton,
  expect,
  expectAccessible,
  expectStillAccessible,
  onDevice,
  say,
  test,
} from './support';

const link = (page: Page, name: string) => page.getByRole('link', { name });
const face = (page: Page, name: string) => page.locator('a[href^="/players/"]', { hasText: name });
const playButton = (page: Page) => page.locator('button.play');
const runOn = async (page: Page) => {
  await expect(cardAt(page, 0)).toBeVisible();
  return page.url().split('/').at(-1)!;
};

test('a parent posts one link, relatives come in and duel, and the next morning each has something new', async ({
  magpie,
  newPage,
}) => {
  // At midday in London, Rome and Los Angeles have the same date, and so the same daily table.
  magpie.clock.now += DAY - ((magpie.clock.now + DAY / 2) % DAY);
  const ada = await magpie.player('Ada', { timeZone: 'Europe/Rome' });
  const parent = await newPage(ada);
  await parent.goto('/');
  await link(parent, say('room.make')).waitFor();
  await expectStillAccessible(parent, 'home-alone');
  await link(parent, say('room.make')).click();
  await parent.getByLabel(say('family.name')).fill('The <b>Rossis');
  await button(parent, say('room.make')).dblclick();
  const posted = await parent.getByLabel(say('share.link'), { exact: true }).inputValue();
  await expectAccessible(parent, 'family-members');
  expect(await familyIdsOf(ada)).toHaveLength(1);

  const nonna = await newPage(undefined, { timezoneId: 'Asia/Tokyo' });
  await nonna.goto(posted);
  await nonna.getByLabel(say('welcome.name')).fill('Nonna');
  await expectStillAccessible(nonna, 'family-join');
  await button(nonna, say('family.join')).click();
  await face(nonna, 'Ada').waitFor();
  const [id] = await familyIdsOf(ada);
  const others = [];
  for (const [name, timeZone] of [
    ['Ben', 'America/Los_Angeles'],
    ['Massimiliano', 'Europe/London'],
    ['Cleo', 'Australia/Sydney'],
  ]) {
    const player = await magpie.player(name, { timeZone });
    await player.command(`/api/families/${id}/join`, { invite: tokenIn(posted) });
    others.push(player);
  }
  await magpie.advance(SECOND);

  // The pinned link leads back to the room, where a face and a game, even tapped twice, begin one duel.
  await nonna.goto(posted);
  await expect(nonna.getByRole('heading', { name: 'The <b>Rossis' })).toBeVisible();
  await face(nonna, 'Ben').click();
  await button(nonna, say('game.match')).dblclick();
  await dealButton(nonna).click();
  await finishRun(magpie, await onDevice(magpie, nonna), await runOn(nonna));
  await nonna.reload();
  await catchUp(nonna, dealButton(nonna));
  await dealButton(nonna).click();
  await finishRun(magpie, await onDevice(magpie, nonna), await runOn(nonna));
  await nonna.reload();
  await catchUp(nonna, link(nonna, say('remind.button', { name: 'Ben' })));
  await expectStillAccessible(nonna, 'duel-offered');
  await magpie.settle();
  const [ben] = others;
  expect((await ben.must('GET', '/api/me/duels')).duels).toMatchObject([{ invited: true }]);

  for (const player of [ada, ben]) await playDaily(magpie, player, 5);
  await ben.command(`/api/families/${id}/notes`, { text: 'Good night, all!' });
  await magpie.advance(DAY);
  await playDaily(magpie, ben);
  await magpie.settle();
  await parent.goto('/');
  await expect(parent.getByText('Good night, all!')).toBeVisible();
  await expect(face(parent, 'Ben').getByRole('img', { name: say('daily.beatPar') })).toBeVisible();
  await expectAccessible(parent, 'home-room');
  await link(parent, say('home.toFamily')).click();
  const note = parent.getByRole('listitem').filter({ hasText: 'Good night, all!' });
  await note.getByRole('button', { name: say('feed.answer') }).click();
  await note.getByRole('button', { name: say('notes.sendSticker', { sticker: 'heart' }) }).click();
  await expect(note.getByRole('img', { name: 'heart, from Ada' })).toBeVisible();
  await expect.poll(async () => (await ada.must('GET', '/api/me/unread')).count).toBe(0);
  await expectAccessible(parent, 'room');

  await link(parent, say('room.members')).click();
  await parent.locator('summary', { hasText: 'Nonna' }).click();
  await nonna.goto(`/families/${id}`);
  await nonna.getByText('Good night, all!').waitFor();
  await button(parent, say('family.remove', { name: 'Nonna' })).click();
  await button(parent, say('family.yes')).click();
  await expect(nonna.getByText(say('error.no-such-family'))).toBeVisible();
  await expect(nonna.getByText('Good night, all!')).toHaveCount(0);
});

test('in comfort mode one button leads through a duel and the daily table to the end of the visit', async ({
  magpie,
  newPage,
}) => {
  const [ada, nonna] = await magpie.players('Ada', 'Nonna');
  await nonna.must('PATCH', '/api/me', { comfort: true });
  await makeFamily([ada, nonna]);
  await playDaily(magpie, ada);
  const duel = await startDuel([ada, nonna], { even: true, pairs: 2, roundsToWin: 1 });
  await magpie.settle();
  const page = await newPage(nonna);
  await page.goto('/');
  await expect(playButton(page)).toContainText(say('visit.tables', { count: 1 }));
  await expect(face(page, 'Ada')).toBeVisible();
  await expectStillAccessible(page, 'home-comfort');
  await playButton(page).click();
  await dealButton(page).click();
  for (const name of ['visit-duel', 'visit-daily']) {
    await finishRun(magpie, nonna, await runOn(page));
    await page.reload();
    await catchUp(page, link(page, say('visit.next')));
    if (name === 'visit-duel') await button(page, say('push.turnOn')).waitFor();
    await expect(page.locator('.button.primary:visible')).toHaveCount(1);
    await expectStillAccessible(page, name);
    await link(page, say('visit.next')).click();
  }
  await expect(page.getByRole('heading', { name: say('visit.done') })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(say('visit.waitingFor', { names: 'Ada' }));
  await expectStillAccessible(page, 'visit-done');
  await playRun(magpie, ada, duel, 1);
  await magpie.settle();
  await page.goto('/');
  await playButton(page).click();
  await expect(page.getByRole('heading', { name: say('end.won.you') })).toBeVisible();
  await link(page, say('visit.next')).click();
  await link(page, say('app.home')).last().click();
  await expect(link(page, say('visit.playWith', { name: 'Ada' }))).toBeVisible();
  await expect(playButton(page)).toHaveCount(0);
  await page.goto('/daily');
  await expect(page.getByText(say('daily.streak', { count: 1 }))).toBeVisible();
  await expectAccessible(page, 'daily');
});

test('a child hears a note, and is handed to a second helper, who chooses one message a day', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const { id, path } = await makeFamily([ada, ben]);
  const mia = await addRelative(ada, 'Mia', { child: true });
  const page = await newPage(ada);
  await page.goto(`/relatives/${mia}`);
  await button(page, say('helpers.add')).click();
  await button(page, say('helpers.yes')).click();
  await button(page, say('helpers.handOver', { helper: 'Ben' })).waitFor();
  await expectStillAccessible(page, 'relative-helpers');
  await button(page, say('helpers.handOver', { helper: 'Ben' })).click();
  await button(page, say('helpers.yes')).click();
  await page.getByText(say('relatives.intro')).waitFor();

  const bens = await newPage(ben);
  await bens.goto('/settings/notices');
  await bens.getByLabel(say('hours.digest')).check();
  await bens.getByLabel(say('hours.at'), { exact: true }).selectOption({ index: 7 });
  await expect.poll(async () => (await ben.must('GET', '/api/me/notices')).digestHour).toBe(7);

  await ada.command(`${path}/notes`, { text: 'Well done' });
  await bens.addInitScript(() => (speechSynthesis.speak = ({ text }) => console.info(text)));
  const spoken = bens.waitForEvent('console', (it) => it.text() === 'Ada says: Well done');
  await bens.goto(`/families/${id}?as=${mia}`);
  await bens.getByText('Well done').click();
  await spoken;
  await bens.goto('/');
  await face(bens, 'Ada').waitFor();
  await expectStillAccessible(bens, 'home-child');
});
