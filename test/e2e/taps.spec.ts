// No tap is lost, and none is spent unseen.
import type { Page } from '@playwright/test';
import { historyOf } from '../../shared/game/seats';
import type { Magpie } from '../support/magpie';
import { cardAt, expect, say, test } from './support';

async function practise(magpie: Magpie, newPage, game: string, device = {}) {
  const ada = await magpie.player('Ada');
  const { id } = await ada.command('/api/practice', { game });
  const page: Page = await newPage(ada, device);
  await page.clock.install();
  await page.goto(`/games/${id}`);
  await page.locator('.prompt.ours').waitFor();
  await page.clock.pauseAt(Date.now() + 10_000);
  const sent = async () =>
    historyOf(await magpie.game(id)).flatMap(({ event }) =>
      event.type === 'flipped' && event.seat === 0 ? event.position : [],
    );
  const faces = (await magpie.game(id)).round!.deal.layout.map(([picture]) => picture);
  /** Cards of which no two match. */
  const unlike = [...new Set(faces)].map((picture) => faces.indexOf(picture));
  const tap = async (...positions: number[]) => {
    for (const position of positions) await cardAt(page, position).dispatchEvent('click');
  };
  /** Holds moves back, until the answer is called. */
  async function slowLine(only: { times?: number } = {}) {
    let letGo = () => {};
    const held = new Promise<void>((resolve) => (letGo = resolve));
    await page.route('**/moves', (route) => held.then(() => route.continue()), only);
    return letGo;
  }
  return { page, id, sent, unlike, tap, slowLine };
}

test('a card of a miss can be tapped again at once, and only a double tap is ignored', async ({
  magpie,
  newPage,
}) => {
  const {
    page,
    sent,
    unlike: [a, b],
    tap,
  } = await practise(magpie, newPage, 'match');
  await tap(a, a, b, b);
  await expect.poll(sent).toEqual([a, b]);
  await expect(page.locator('.card.up')).toHaveCount(2);
  await tap(a);
  await expect.poll(sent).toEqual([a, b, a]);
});

test('on a slow line, A, B, C, A sends all four', async ({ magpie, newPage }) => {
  const {
    sent,
    unlike: [a, b, c],
    tap,
    slowLine,
  } = await practise(magpie, newPage, 'match');
  const letGo = await slowLine();
  await tap(a, b, c, a);
  letGo();
  await expect.poll(sent).toEqual([a, b, c, a]);
});

test('a second card does not wait for the first, and may overtake it', async ({
  magpie,
  newPage,
}) => {
  const {
    page,
    sent,
    unlike: [a, b],
    tap,
    slowLine,
  } = await practise(magpie, newPage, 'match');
  const letGo = await slowLine({ times: 1 });
  await tap(a, b);
  await expect.poll(sent).toEqual([a, b]);
  letGo();
  await expect(page.locator('.place:not(.pending) .card.up')).toHaveCount(2);
  expect(await sent()).toEqual([a, b]);
});

test('a finger flips a card as it lifts, and the click that follows flips nothing', async ({
  magpie,
  newPage,
}) => {
  const {
    page,
    sent,
    unlike: [a, b],
  } = await practise(magpie, newPage, 'match', { hasTouch: true });
  await cardAt(page, a).tap({ force: true });
  for (const type of ['pointerdown', 'pointerup'])
    await cardAt(page, b).dispatchEvent(type, { pointerType: 'touch' });
  await expect(page.locator('.place:not(.pending) .card.up')).toHaveCount(2);
  await page.clock.runFor(1000);
  await cardAt(page, b).dispatchEvent('click');
  await cardAt(page, a).dispatchEvent('click');
  await expect.poll(sent).toEqual([a, b, a]);
});

test('no tap is taken beyond the next attempt, and every face stays up to be seen', async ({
  magpie,
  newPage,
}) => {
  const { page, sent, unlike, tap, slowLine } = await practise(magpie, newPage, 'match');
  const letGo = await slowLine();
  await tap(...unlike.slice(0, 6));
  letGo();
  await expect(page.locator('.card.up')).toHaveCount(4);
  await page.clock.runFor(1500);
  await expect(page.locator('.card.up')).toHaveCount(2);
  expect(await sent()).toEqual(unlike.slice(0, 4));
});

test('a double tap that hurries the Magpie flips nothing, and leaves its move in sight', async ({
  magpie,
  newPage,
}) => {
  const { page, id, sent, tap } = await practise(magpie, newPage, 'steal');
  await tap(0);
  await page.locator('.ask-card button').first().click();
  const hurry = page.getByRole('button', { name: say('recap.hurry') });
  await hurry.waitFor();
  await page.clock.runFor(600);
  const { version } = (await magpie.game(id)).latest;
  await page.locator('.board').dblclick();
  await expect(page.locator('.prompt h2')).toContainText('Magpie');
  await page.clock.runFor(10_000);
  await page.locator('.prompt.ours').waitFor();
  expect([(await sent()).length, (await magpie.game(id)).latest.version]).toEqual([1, version]);
});
