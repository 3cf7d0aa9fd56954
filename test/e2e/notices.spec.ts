import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../shared/kernel/limits';
import { DAY, MINUTE } from '../../shared/kernel/time';
import { allowPush } from '../support/browser-push';
import { startGame } from '../support/client';
import { peekingMove } from '../support/moves';
import { deliverPush, test, untilControlled } from './notices-support';
import {
  button,
  catchUp,
  expect,
  expectAccessible,
  expectStillAccessible,
  press,
  say,
  tapMove,
} from './support';

/** A fixed zone in which it is now three in the morning. */
function zoneAtNight() {
  const behind = ((new Date().getUTCHours() - 3 + 36) % 24) - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

test('push is offered after a turn, reaches the service worker with the site closed, and opens the table', async ({
  magpie,
  newPage,
  push,
}) => {
  const anna = await magpie.player('Anna');
  const ben = await magpie.player('Ben', { timeZone: zoneAtNight() });
  await anna.must('PATCH', '/api/me/notices', { quietHours: null });
  const id = await startGame([anna, ben]);
  await magpie.playAttempt(id, [anna], false);
  const [page, inbox] = [await newPage(anna), push.newInbox()];
  await allowPush(page, inbox);

  await page.goto(`/games/${id}`);
  await catchUp(page, button(page, say('push.turnOn')));
  await expect(button(page, say('push.turnOn'))).toBeInViewport();
  await expect(page.getByText(/It is 0?[34]:\d\d(.am)? for Ben\./i)).toBeVisible();
  await expectStillAccessible(page, 'after-turn');
  await press(page, 'remind.button', { name: 'Ben' });
  await expect(page.getByText(say('nudged.nobody', { name: 'Ben' }))).toBeVisible();
  await expect(
    page.getByRole('link', { name: say('remind.message', { name: 'Ben' }) }),
  ).toHaveAttribute(
    'href',
    `https://wa.me/?text=${encodeURIComponent(`Ben, it is your turn in Magpie! ${magpie.url}/games/${id}?for=${ben.id}`)}`,
  );
  await button(page, say('push.turnOn')).click();
  await expect(page.getByText(say('push.on'))).toBeVisible();
  await page.reload();
  await expect(
    page.getByRole('link', { name: say('remind.button', { name: 'Ben' }) }),
  ).toBeVisible();

  const [worker] = page.context().serviceWorkers();
  await page.goto('about:blank');

  await magpie.advance(2 * MINUTE);
  await magpie.playAttempt(id, [ben], false);
  await magpie.settle();
  await worker.evaluate(() => {
    // Only a real tap may open a window, and no test can tap the system's notices.
    self['clients'].openWindow = async (url: string) => (self['opened'] = url);
    navigator.setAppBadge = async (count) => void (self['badge'] = count);
  });
  await deliverPush(page, magpie.url, inbox.requests.at(-1)!.payload);
  const shown = () =>
    worker.evaluate(async () =>
      (await self['registration'].getNotifications()).map(({ title, body }) => [title, body]),
    );
  await expect.poll(() => worker.evaluate(() => self['badge'])).toBe(1);
  await expect
    .poll(shown)
    .toEqual([['Your turn in Memo Steal', 'Ben turned two cards, and found no pair.']]);

  await worker.evaluate(async () => {
    const [notification] = await self['registration'].getNotifications();
    self.dispatchEvent(new self['NotificationEvent']('notificationclick', { notification }));
  });
  const opened = `${magpie.url}/games/${id}?as=${anna.id}`;
  await expect.poll(() => worker.evaluate(() => self['opened'])).toBe(opened);
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) => void (window['badge'] = count);
  });
  await page.goto(opened);
  await catchUp(page);
  await expect.poll(shown).toEqual([]);
  await page.goto('/');
  await expect.poll(() => page.evaluate(() => window['badge'])).toBe(1);
  await page.goto(opened);
  await catchUp(page);
  for (let flips = 0; flips < 2; flips++)
    await tapMove(page, peekingMove(await magpie.game(id), false));
  await catchUp(page, page.getByText(say('remind.button', { name: 'Ben' })));
  await expect.poll(() => page.evaluate(() => window['badge'])).toBe(0);

  await page.goto('/settings/notices');
  await button(page, say('notices.test')).click();
  const latest = () => inbox.requests.at(-1)!.payload.notification;
  await expect.poll(() => latest().title).toBe('A test from Magpie');
  await page.goto(latest().navigate);
  await expect(page.getByText(say('landing.works'))).toBeVisible();
  await page.goto('/settings/notices');
  await button(page, say('push.turnOff')).click();
  await expect(button(page, say('push.turnOn'))).toBeVisible();
  expect((await anna.must('GET', '/api/me/notices')).push).toMatchObject({
    devices: 0,
    testReceivedAt: magpie.clock.now,
  });
});

test('an address is confirmed, and its mailed link opens the table in a new browser after a scanner has been', async ({
  magpie,
  newPage,
  smtp,
}) => {
  const [anna, ben] = await magpie.players('Anna', 'Ben');
  const page = await newPage(ben);
  const nextMail = async () => {
    await expect.poll(() => smtp.mails.length).toBe(1);
    return smtp.take('ben@family.test')[0];
  };
  await page.goto('/settings/notices');
  await page.getByLabel(say('quiet.hold')).uncheck();
  await page.getByLabel(say('mail.address')).fill('ben@family.test');
  await button(page, say('mail.use')).click();
  await page.goto((await nextMail()).link);
  await expect(button(page, say('landing.confirmYes'))).toBeVisible();
  await expectStillAccessible(page, 'confirm-address');
  expect((await ben.must('GET', '/api/me/notices')).mail.address).toBeNull();
  await button(page, say('landing.confirmYes')).click();
  await expect(page.getByText(say('landing.confirmed'))).toBeVisible();

  const id = await startGame([anna, ben]);
  await magpie.playAttempt(id, [anna], false);
  const { link, html } = await nextMail();
  expect((await fetch(link)).status).toBe(200);
  const scanner = await newPage();
  await scanner.goto(link);
  await scanner.waitForURL(`/games/${id}`);
  await scanner.goto('about:blank');

  const reader = await newPage();
  await reader.setContent(html);
  await expectAccessible(reader, 'mail');
  await reader.goto(link);
  await catchUp(reader);

  await reader.goto(/href="([^"]*\/notices\/stop#[^"]*)"/.exec(html)![1]);
  await button(reader, say('landing.stopYes')).click();
  await expect(reader.getByText(say('landing.stopped'))).toBeVisible();
  await page.goto('/settings/notices');
  await page.getByLabel(say('mail.subscribed')).check();
  smtp.refusals.push(550);
  await button(page, say('notices.test')).click();
  await expect(page.getByText(say('notices.failure.address-refused'))).toBeVisible();
  await expect(page.getByText(say('notices.testSent'))).toBeHidden();
  await page.getByLabel(say('quiet.hold')).check();
  await button(page, say('away.go')).click();
  await expect(button(page, say('away.back'))).toBeVisible();
  expect((await anna.view(id)).seats[1].awayUntil).toBeGreaterThan(Date.now() + 6 * DAY);
  await expectAccessible(page, 'notice-settings');
});

test('a game opened signed out takes a code from another device, which can then sign it out', async ({
  magpie,
  newPage,
  smtp,
}) => {
  const [anna, ben] = await magpie.players('Anna', 'Ben');
  const id = await startGame([anna, ben]);
  const [laptop, phone] = [await newPage(anna), await newPage()];
  await laptop.goto('/settings/devices');
  await button(laptop, say('devices.showLink')).click();
  const code = await laptop.locator('.short-code').innerText();

  await phone.goto(`/games/${id}`);
  await phone.getByLabel(say('ways.code')).fill('wrong');
  await button(phone, say('ways.signIn')).click();
  await expect(phone.getByRole('alert')).toHaveText(say('error.code-invalid', LIMITS));
  await expectAccessible(phone, 'ways-in');
  await phone.getByLabel(say('ways.code')).fill(code.toLowerCase().replaceAll('-', ' '));
  await button(phone, say('ways.signIn')).click();
  await catchUp(phone);

  const others = laptop.getByRole('listitem').filter({ hasNotText: say('devices.thisOne') });
  await expect(others).toHaveCount(1);
  await expectAccessible(laptop, 'devices');
  await others.getByRole('button').click();
  await laptop
    .getByRole('dialog')
    .getByRole('button', { name: say('devices.signOut') })
    .click();
  await expect(others).toHaveCount(0);

  await smtp.confirm(magpie, anna, 'anna@family.test');
  await phone.reload();
  await phone.getByLabel(say('mail.address')).fill('anna@family.test');
  await button(phone, say('ways.mailMe')).click();
  const signInMail = () => smtp.mails.find(({ subject }) => subject.startsWith('Sign in'));
  await expect.poll(signInMail).toBeDefined();
  const { link } = signInMail()!;
  await magpie.advance(30 * DAY);
  smtp.mails.length = 0;
  await phone.goto(link);
  await button(phone, say('ways.renew')).click();
  await expect.poll(signInMail).toBeDefined();
  await phone.goto(signInMail()!.link);
  await catchUp(phone);
});

test('an iPhone is shown how to install, and the app says when it is offline and follows a new release', async ({
  magpie,
  newPage,
}) => {
  const page = await newPage(await magpie.player('Anna'), { userAgent: 'iPhone Safari' });
  await page.addInitScript(() => Reflect.deleteProperty(window, 'PushManager'));
  await page.goto('/settings/notices');
  await page.getByRole('link', { name: say('push.showHow') }).click();
  await button(page, say('devices.showCode')).click();
  await expect(page.locator('.short-code')).toBeVisible();
  await expectAccessible(page, 'iphone-guide');
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await untilControlled(page);
  await expect.poll(() => page.evaluate(async () => !!(await caches.match('/offline')))).toBe(true);
  await page.context().setOffline(true);
  await page.goto('/settings/devices');
  await expect(page.getByRole('heading')).toHaveText(say('app.unreachable'));
  await expectAccessible(page, 'offline');
  await page.context().setOffline(false);
  await expect(button(page, say('devices.showLink'))).toBeVisible();

  const site = join(magpie.folder, 'next-release');
  await cp('dist/web', site, { recursive: true });
  const html = await readFile(join(site, 'index.html'), 'utf8');
  await writeFile(join(site, 'index.html'), html.replace('<body>', '<body data-release="next">'));
  await magpie.restart({ site });
  await rm(site, { recursive: true });
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
  await expect(button(page, say('devices.showLink'))).toBeVisible();
});
