import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { range } from '../../shared/kernel/lists';
import { DAY } from '../../shared/kernel/time';
import { playRun, startDuel } from '../support/duels';
import { makeFamily, playDaily } from '../support/families';
import { addPhoto, JPEG } from '../support/media';
import { addRelative, relativeOf } from '../support/relatives';
import {
  button,
  expect,
  expectAccessible,
  expectStillAccessible,
  press,
  say,
  test,
} from './support';

const TINY = { even: true, pairs: 3 };
const link = (page: Page, name: string) => page.getByRole('link', { name });
/** What a link to WhatsApp would send. */
const sentBy = async (page: Page, name: string) =>
  new URL((await link(page, name).getAttribute('href'))!).searchParams.get('text')!;

test('the daily result is a row of squares, and a page left open overnight offers the new table', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  await ada.must('PATCH', '/api/me', { language: 'it', timeZone: 'UTC' });
  await makeFamily([ada, ben]);
  await playDaily(magpie, ada, 3);
  const [daily, done] = [await newPage(ada), await newPage(ada)];
  for (const page of [daily, done]) await page.clock.install();
  await daily.goto('/daily');
  expect((await sentBy(daily, say('daily.shareIt', {}, 'it'))).split('\n')).toEqual([
    expect.stringMatching(/^Magpie, .*11.* 💎$/),
    '⬜⬜⬜🟩🟩🟩🟩🟩🟩🟩',
    '🟩',
    '🌳 Ada 1',
    ` ${magpie.url}/daily?l=it`,
  ]);
  await done.goto('/next');
  await done.getByRole('heading', { name: say('visit.done', {}, 'it') }).waitFor();

  await magpie.advance(DAY);
  for (const page of [daily, done]) {
    await page.clock.fastForward(DAY);
    await expect(page.getByRole('button', { name: say('visit.play', {}, 'it') })).toBeVisible();
  }
});

test('a relative who has only a chat plays from what her helper sends, and asks for it from a plain link', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const nonna = await relativeOf(magpie, ada, 'Nonna', { language: 'it' });
  const id = await startDuel([ben, nonna], TINY);
  for (const [player, misses] of [
    [nonna, 2],
    [ben, 0],
    [ben, 1],
  ] as const)
    await playRun(magpie, player, id, misses);
  await ben.command(`/api/duels/${id}/notes`, { text: 'Tocca a te!' });
  await magpie.advance(3 * DAY);

  const bens = await newPage(ben);
  await bens.goto(`/duels/${id}`);
  await press(bens, 'remind.button', { name: 'Nonna' });
  const hers = await newPage();
  await hers.goto(
    (await sentBy(bens, say('remind.message', { name: 'Nonna' }))).split(' ').at(-1)!,
  );
  await expectStillAccessible(hers, 'ask-helper');
  await press(hers, 'ways.askHelper');
  await hers.getByText(say('ways.helperAsked')).waitFor();

  const helpers = await newPage(ada);
  await helpers.goto('/');
  await link(helpers, say('home.silent', { name: 'Nonna' })).click();
  const message = await sentBy(helpers, say('tell.whatsApp'));
  expect(message).toMatch(/^Ben vince.*\nBen: 4 .*\nBen 1 · Nonna 0\nBen: «Tocca a te!»\nNonna, /);
  await expectStillAccessible(helpers, 'tell-duel');
  await hers.goto(message.split(' ').at(-1)!);
  await expect(button(hers, say('duel.playRound', { number: 2 }, 'it'))).toBeVisible();
});

test("an app's own browser says what it lacks, once, and carries the sign-in over", async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const { id } = await playDaily(magpie, ada);
  const inApp = await newPage(ada, {
    userAgent: 'Mozilla/5.0 (iPhone) Mobile/15E148 [FBAN/MessengerForiOS]',
  });
  await inApp.goto(`/games/${id}`);
  await inApp.getByLabel(say('hours.daily')).check();
  await expect.poll(async () => (await ada.must('GET', '/api/me/notices')).dailyHour).toBe(18);
  await press(inApp, 'inApp.open');
  const carried = await inApp.getByLabel(say('share.link')).inputValue();
  await expectAccessible(inApp, 'in-app');
  const browser = await newPage();
  await browser.goto(carried);
  await expect(browser).toHaveURL(`/games/${id}`);
  await link(browser, say('daily.shareIt')).waitFor();

  await magpie.advance(DAY);
  await inApp.goto(`/games/${(await playDaily(magpie, ada)).id}`);
  await link(inApp, say('daily.shareIt')).waitFor();
  await expect(inApp.getByText(say('offerNotices.title'))).toHaveCount(0);
});

test('someone who has moved is asked once', async ({ magpie, newPage }) => {
  const ada = await magpie.player('Ada', { timeZone: 'Europe/Rome' });
  for (const [timezoneId, answer, zone] of [
    ['Asia/Tokyo', 'moved.no', 'Europe/Rome'],
    ['America/Lima', 'moved.yes', 'America/Lima'],
  ] as const) {
    const page = await newPage(ada, { timezoneId });
    await page.goto('/');
    await button(page, say(answer)).waitFor();
    await expectStillAccessible(page, 'moved');
    await press(page, answer);
    await expect(button(page, say(answer))).toHaveCount(0);
    await page.reload();
    await page.locator('button.play').waitFor();
    await expect(button(page, say(answer))).toHaveCount(0);
    expect((await ada.must('GET', '/api/me')).timeZone).toBe(zone);
  }
});

test("a grown-up's first tap lets iOS speak to the child, and no sentence follows a cancel at once", async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  await addRelative(ada, 'Mia', { child: true });
  const page = await newPage(ada);
  // As WebKit on iOS: silent until one call inside a tap, and deaf just after a cancel.
  await page.addInitScript(() => {
    const state = {
      heard: [] as string[],
      isAllowed: false,
      isSpeaking: false,
      cancelledAt: -Infinity,
    };
    Object.assign(window, { state });
    Object.defineProperty(speechSynthesis, 'speaking', { get: () => state.isSpeaking });
    speechSynthesis.cancel = () =>
      void (
        state.isSpeaking &&
        Object.assign(state, { isSpeaking: false, cancelledAt: performance.now() })
      );
    speechSynthesis.speak = ({ text }) => {
      state.isAllowed ||=
        window.event?.type === 'click' && window.event.eventPhase === Event.CAPTURING_PHASE;
      if (!state.isAllowed || performance.now() - state.cancelledAt < 100 || !text) return;
      state.heard.push(text);
      state.isSpeaking = true;
    };
  });
  await page.goto('/');
  await page.getByRole('heading', { level: 1 }).click();
  await button(page, 'Mia').click();
  await expect
    .poll(() => page.evaluate('state.heard'))
    .toContain(say('visit.spoken.play', { name: 'Mia' }));
  await page.locator('.face-link', { hasText: 'Ada' }).click();
  await expect
    .poll(() => page.evaluate('state.heard'))
    .toContain(say('player.spoken', { name: 'Ada' }));
});

test('photos come through a short queue that tries again', async ({ magpie, newPage }) => {
  const ada = await magpie.player('Ada');
  const { id } = await makeFamily([ada]);
  for (const number of range(12)) await addPhoto(ada, id, number + 1);
  const page = await newPage(ada, { serviceWorkers: 'block' });
  const refused = new Set<string>();
  let [open, most] = [0, 0];
  await page.route('**/api/media/*', async (route) => {
    most = Math.max(most, ++open);
    const isFirst = refused.size < refused.add(route.request().url()).size;
    const response = await route.fetch();
    open--;
    await route.fulfill(isFirst ? { status: 503 } : { response });
  });
  await page.goto(`/albums/${id}`);
  await expect(page.locator('.photo-tile img')).toHaveCount(12);
  expect(most).toBeLessThanOrEqual(3);
});

test('a photo that cannot be used is refused for its true cause, and chosen ones are not lost to Back', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const { id } = await makeFamily([ada]);
  const page = await newPage(ada);
  const choose = (files: Record<string, Buffer>, at = page) =>
    at
      .locator('input[type="file"]')
      .setInputFiles(
        Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'image/jpeg' })),
      );
  await page.goto(`/families/${id}`);
  await link(page, say('room.album')).click();
  await choose({
    'cut.jpg': JPEG.subarray(0, -40),
    'scan.tif': Buffer.from('II*\0 and so on'),
    'wide.png': readFileSync('web/public/previews/daily.png'),
  });
  await expect(page.getByText(say('adding.cutShort', { file: 'cut.jpg' }))).toBeVisible();
  await expect(
    page.getByText(say('adding.format', { file: 'scan.tif', format: 'TIFF' })),
  ).toBeVisible();

  await press(page, 'crop.open', { file: 'wide.png' });
  const width = () =>
    page.locator('.cropper img').evaluate((it: HTMLImageElement) => it.naturalWidth);
  await expect.poll(width).toBe(1200);
  await press(page, 'crop.turn');
  await expect.poll(width).toBe(630);
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const asked: string[] = [];
  page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
  await link(page, say('app.home')).click();
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(['confirm', 'beforeunload']);
  await press(page, 'adding.send', { count: 1 });
  await expect(page.locator('.album .photo-tile')).toHaveCount(1);

  const guarded = await newPage(ada);
  await guarded.addInitScript(
    () =>
      (CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
        new ImageData(width, height)),
  );
  await guarded.goto(`/albums/${id}`);
  await choose({ 'fine.jpg': JPEG }, guarded);
  await expect(guarded.getByText(say('adding.blocked'))).toBeVisible();
});

test('in a Home Screen app, a download goes to the share sheet, after one more tap if need be', async ({
  magpie,
  newPage,
}) => {
  const page = await newPage(await magpie.player('Ada'));
  await page.addInitScript(() => {
    const shared: string[] = [];
    const media = matchMedia;
    Object.assign(window, {
      shared,
      matchMedia: (query: string) =>
        query.includes('standalone') ? { matches: true } : media(query),
    });
    Object.assign(navigator, {
      canShare: () => true,
      async share({ files }: ShareData) {
        if (window.event?.type !== 'click')
          throw new DOMException('The tap is over', 'NotAllowedError');
        shared.push(files![0].name);
      },
    });
  });
  await page.goto('/settings');
  await press(page, 'data.download');
  await press(page, 'file.save');
  expect(await page.evaluate('shared')).toEqual([expect.stringMatching(/^magpie-/)]);
});
