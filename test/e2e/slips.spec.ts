import type { Page } from '@playwright/test';
import { DAY, HOUR } from '../../shared/kernel/time';
import { startGame } from '../support/client';
import { makeFamily } from '../support/families';
import { actingFor, addRelative, linkFor, openLink, relativeOf } from '../support/relatives';
import { test } from './notices-support';
import {
  button,
  expect,
  expectStillAccessible,
  passGrownUpCheck,
  press,
  say,
  shoot,
} from './support';

/** Has the page poll at once, as it would after a while. */
async function pollAgain(page: Page, path: RegExp) {
  const answered = page.waitForResponse((it) => path.test(it.url()) && it.status() === 200);
  await page.clock.fastForward(30_000);
  await answered;
}

test('the device that a dialog names is signed out, though the list is sorted anew', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const { link } = await ada.must('POST', '/api/me/sign-in-codes');
  await magpie.advance(DAY);
  const older = await openLink(magpie, link);
  await magpie.advance(DAY);
  const newer = await openLink(magpie, link);
  const page = await newPage(ada);
  await page.clock.install();
  await page.goto('/settings/devices');
  const others = page.getByRole('listitem').filter({ hasNotText: say('devices.thisOne') });
  await others.last().getByRole('button').click();

  await magpie.advance(2 * DAY);
  await older.must('GET', '/api/session');
  await pollAgain(page, /\/devices$/);
  await page.getByLabel(say('loss.readsMail')).check();
  await expect(page.locator('dialog:modal')).toHaveCount(1);
  await press(page, 'devices.signOut');
  await expect(others).toHaveCount(1);
  expect({
    older: (await older.get('/api/me')).status,
    newer: (await newer.get('/api/me')).status,
  }).toEqual({ older: 401, newer: 200 });
});

test('a helper nudges and tests the relative whose page it is, and cannot undo their unsubscribing', async ({
  magpie,
  newPage,
  push,
  smtp,
}) => {
  const ada = await magpie.player('Ada');
  const [nonna, rose] = [
    await relativeOf(magpie, ada, 'Nonna'),
    await relativeOf(magpie, ada, 'Rose'),
  ];
  const players = [nonna, rose].map(({ id }) => ({ playerId: id }));
  await ada.command('/api/duels', { game: 'match', makerPlays: false, players });
  await magpie.settle();
  const inboxes = { nonna: await push.subscribe(nonna), rose: await push.subscribe(rose) };
  await smtp.confirm(magpie, ada, 'rose@family.test', actingFor(rose.id));
  await rose.must('PATCH', '/api/me/notices', { mailSubscribed: false });

  const page = await newPage(ada);
  await page.goto(`/relatives/${rose.id}`);
  await press(page, 'remind.button', { name: 'Rose' });
  await page.getByText(say('nudged.player', { name: 'Rose' })).waitFor();
  await page.goBack();
  await press(page, 'reach.test');
  await press(page, 'reach.arrived');
  await page.getByText(say('reach.push', { name: 'Rose' })).waitFor();
  await magpie.settle();
  expect({ nonna: inboxes.nonna.take().length, rose: inboxes.rose.take().length }).toEqual({
    nonna: 0,
    rose: 2,
  });

  const named = { name: 'Rose', address: 'rose@family.test' };
  await page.getByText(say('mail.stopped', named)).waitFor();
  await shoot(page, 'relative-unsubscribed');
  await page.getByLabel(say('reach.otherAddress')).fill(`x${named.address}`);
  await page.getByLabel(say('reach.addressAgain')).fill(` ${named.address.toUpperCase()}`);
  await press(page, 'reach.invite');
  await page.getByText(say('reach.addressDiffers')).waitFor();
  await expectStillAccessible(page, 'relative-address');
  await page.getByLabel(say('reach.otherAddress')).fill(named.address);
  await press(page, 'reach.invite');
  await page.getByText(say('reach.pending', named)).waitFor();
  await page.goto(`/settings/notices?as=${rose.id}`);
  await page.getByText(say('mail.stopped', named)).waitFor();
  await expect(page.getByLabel(say('mail.subscribed'))).toHaveCount(0);
});

test('Home keeps still: a note is read only when it is in sight, and news waits for a tap to end', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const { id, path } = await makeFamily([ada, ben]);
  await magpie.advance(HOUR);
  await ben.command(`${path}/notes`, { text: 'Good night' });
  await magpie.settle();
  const unread = async () => (await ada.must('GET', '/api/me/unread')).count;
  const page = await newPage(ada, { viewport: { width: 390, height: 400 } });
  await page.clock.install();
  await page.goto('/');
  const note = page.locator('.note');
  await note.evaluate((it) => scrollBy(0, it.getBoundingClientRect().top - innerHeight + 8));
  await expect(note).toBeInViewport();
  await ben.must('PATCH', '/api/me', { name: 'Benny' });
  await pollAgain(page, /\/home/);
  await note.getByText('Benny').waitFor();
  expect(await unread()).toBe(1);

  await note.scrollIntoViewIfNeeded();
  await expect.poll(unread).toBe(0);
  await ben.must('PATCH', '/api/me', { name: 'Benjamin' });
  await pollAgain(page, /\/home/);
  await note.getByText('Benjamin').waitFor();

  // The note's row would push down the link that is being pressed.
  await ben.command(`/api/games/${await startGame([ada, ben])}/notes`, { text: 'Hello' });
  await magpie.settle();
  let release = () => {};
  const pressed = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/me/home*', (route) => pressed.then(() => route.continue()));
  const polled = pollAgain(page, /\/home/);
  await page.waitForRequest(/\/home/);
  await page.getByRole('link', { name: say('home.toFamily'), exact: true }).hover();
  await page.mouse.down();
  release();
  await polled;
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.mouse.up();
  await expect(page).toHaveURL(`/families/${id}`);
});

test('on a child’s tablet, comfort mode plays freely, and asks before a link or a last step', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const nonna = await relativeOf(magpie, ada, 'Nonna', { comfort: true });
  const id = await startGame([nonna, ada]);
  await ada.command(`/api/games/${id}/end`, { agree: true });
  const page = await newPage(nonna);
  const check = page.getByText(say('grownUp.ask'));
  await page.goto('/settings');
  await button(page, say('data.delete', { name: 'Nonna' })).waitFor();

  await page.goto(await linkFor(ada, await addRelative(ada, 'Mia', { child: true })));
  await button(page, 'Nonna').click();
  await page.getByRole('link', { name: say('home.settings') }).click();
  await passGrownUpCheck(page);
  await button(page, say('data.delete', { name: 'Nonna' })).waitFor();
  for (const path of ['/settings', '/settings/devices', '/notices/iphone']) {
    await page.goto(path);
    await expect(check, path).toBeVisible();
  }

  await page.goto(`/games/${id}`);
  await press(page, 'table.menu');
  await press(page, 'menu.resign');
  await expect(check).toBeVisible();
  await page.reload();
  await press(page, 'offer.agree');
  await expect(check).toBeVisible();
  await shoot(page, 'comfort-check');
  await passGrownUpCheck(page);
  await press(page, 'offer.agree');
  await expect.poll(async () => (await ada.view(id)).status).toBe('finished');
});
