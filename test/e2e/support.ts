import { expect, test as base, type BrowserContextOptions, type Page } from '@playwright/test';
import axe from 'axe-core';
import type { ServerOptions } from '../../functions/hosts/local/server';
import { COOKIE } from '../../shared/contract/route';
import type { Move } from '../../shared/game/commands';
import { placeName } from '../../shared/game/grid';
import type { Language } from '../../shared/kernel/languages';
import type { MessageKey } from '../../shared/messages';
import { format, type Values } from '../../shared/messages/format';
import type { Client } from '../support/client';
import { IS_LONG } from '../support/long';
import { startMagpie, type Magpie } from '../support/magpie';
import { CATALOGUES } from '../support/messages';

export { expect };

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false };

/** The text that a screen shows for a key. */
export function say(key: MessageKey, values: Values = {}, language: Language = 'en') {
  return format(language, CATALOGUES[language][key], values);
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Presses the button with this text: the one in the dialog on top, if there are two. */
export const press = (page: Page, key: MessageKey, values?: Values) =>
  button(page, say(key, values)).last().click();

export async function passGrownUpCheck(page: Page) {
  const field = page.getByLabel(/^What is \d times \d/);
  const question = await field.evaluate((it: HTMLInputElement) => it.labels![0].innerText);
  const [a, b] = question.match(/\d/g)!.map(Number);
  await field.fill(String(a * b));
  await page.locator('form', { has: field }).getByRole('button').click();
}

interface Fixtures {
  serverOptions: Partial<ServerOptions>;
  /** The real server in this process, with the built client. Its clock starts at the real time, and stands still. An error that it logs fails the test. */
  magpie: Magpie;
  /** A page in a browser context of its own, at phone size, signed in as `player` if one is given. */
  newPage: (player?: Client, options?: BrowserContextOptions) => Promise<Page>;
}

/** Fails a test in which a page throws, logs an error, breaks the Content-Security-Policy or asks anything of a third party. */
export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  async magpie({ serverOptions }, use) {
    const magpie = await startMagpie({ site: 'dist/web', ...serverOptions });
    magpie.clock.now = Date.now();
    await use(magpie);
    await magpie.stop();
    expect(magpie.logged).toEqual([]);
  },

  async newPage({ browser, magpie }, use) {
    const faults: string[] = [];
    const pages: Page[] = [];
    await use(async (player, options) => {
      const context = await browser.newContext({
        ...PHONE,
        baseURL: magpie.url,
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      });
      const [name, value] = player?.cookie.split('=') ?? [];
      if (name) await context.addCookies([{ name, value, url: magpie.url }]);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on(
        'console',
        // A refused or lost request is the browser's own line, and the screens answer for those.
        (message) =>
          message.type() === 'error' &&
          !message.text().startsWith('Failed to load resource') &&
          faults.push(message.text()),
      );
      page.on(
        'request',
        (request) =>
          /^https?:\/\/(?!localhost|127\.0\.0\.1)/.test(request.url()) &&
          faults.push(request.url()),
      );
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
});

/**
 * WCAG 2.2 AA by axe, light and dark, and no sideways scrolling at 320 px.
 * With MAGPIE_SHOTS set to a folder, it also saves screenshots there under `name`.
 */
export async function expectAccessible(page: Page, name: string) {
  const viewport = page.viewportSize()!;
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ in the dark.
    const runOnly = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : tags;
    const { violations } = await page.evaluate(
      (runOnly) =>
        (window as unknown as { axe: typeof axe }).axe.run({
          runOnly,
          resultTypes: ['violations'],
          preload: false,
        }),
      runOnly,
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found, `${name}, ${colorScheme}`).toEqual([]);
    await shoot(page, `${name}-${colorScheme}`);
  }

  if (process.env.MAGPIE_SHOTS) {
    await page.setViewportSize(DESKTOP.viewport);
    await shoot(page, `${name}-desktop`);
    await page.setViewportSize({ width: 740, height: 360 });
    await page.screenshot({ path: `${process.env.MAGPIE_SHOTS}/${name}-sideways.png` });
  }
  await page.setViewportSize({ width: 320, height: 568 });
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth),
    `${name} at 320 px`,
  ).toBeLessThanOrEqual(320);
  await shoot(page, `${name}-320`);
  await page.setViewportSize(viewport);
}

/** For another state of a screen that is covered already. Only the long run repeats the check. */
export async function expectStillAccessible(page: Page, name: string) {
  if (IS_LONG || process.env.MAGPIE_SHOTS) await expectAccessible(page, name);
}

export async function shoot(page: Page, name: string) {
  const folder = process.env.MAGPIE_SHOTS;
  if (folder)
    await page.screenshot({
      path: `${folder}/${name}.png`,
      fullPage: !(await page.locator('dialog[open]').count()),
    });
}

export const cardAt = (page: Page, position: number) =>
  page.locator(`[data-position="${position}"]`);

/** Taps "Go on", or hurries a step that plays by itself, until the table takes a flip. Answers the headings of the steps that it passed. */
export async function catchUp(page: Page, until = page.locator('.prompt.ours')) {
  const goOn = page.locator('.go-on');
  const passed: string[] = [];
  for (let steps = 0; steps < 200; steps++) {
    await expect(goOn.or(until).first()).toBeVisible();
    if (await until.isVisible()) return passed;
    // In one go, since a step may end by itself at any moment.
    const heading = await goOn.evaluateAll(([button]) => {
      const text = document.querySelector<HTMLElement>('.prompt h2')?.innerText;
      (button as HTMLElement | undefined)?.click();
      return button && text;
    });
    if (heading) passed.push(heading);
  }
  throw new Error('The recap does not end');
}

/** Has every step wait for a tap, for a test that must find one still there. */
export async function keepManual(page: Page, ...players: { id: string }[]) {
  for (const { id } of players)
    await page.addInitScript((key) => localStorage.setItem(key, 'yes'), `magpie.manual.${id}`);
}

/** Makes a move by taps, and waits for the server's answer. */
export async function tapMove(page: Page, move: Move, language: Language = 'en') {
  const answered = page.waitForResponse(
    (response) => response.url().endsWith('/moves') && response.ok(),
  );
  if (move.type === 'flip') {
    await cardAt(page, move.position).click();
  } else {
    const picture = say(`picture.${move.picture}` as MessageKey, {}, language);
    await button(page, say('turn.askFor', { picture }, language)).click();
    if ((await page.locator('.seat').count()) > 2)
      await page.locator(`[data-seat="${move.seat}"] .seat-pick`).click();
  }
  await answered;
  await expect(page.locator('.place.pending, .ask-card [aria-pressed="true"]')).toHaveCount(0);
}

export const faceDown = (size: number, position: number) =>
  say('board.down', { place: placeName(size, position) });

/** Goes from Home to Games, and taps one of its shortcuts. */
export async function tapShortcut(page: Page, key: MessageKey) {
  await page.locator('a[href="/games"]').click();
  await page.locator('.shortcuts').getByText(say(key)).click();
}

/** The button on a duel's page that deals the next table. */
export const dealButton = (page: Page) => page.locator('button.primary.big:has(.glyph)');

/** An API client that is signed in as the page is. */
export async function onDevice(magpie: Magpie, page: Page) {
  const { name, value } = (await page.context().cookies()).find(({ name }) => name === COOKIE)!;
  return Object.assign(magpie.client(), { cookie: `${name}=${value}` });
}
