// No tap is lost, and none is spent unseen.
import type { Page } from '@playwright/test';
import type { Magpie } from '../support/magpie';
import { cardAt, expect, say, test } from './support';

async function practise(magpie: Magpie, newPage, game: string) {
  const ada = await magpie.player('Ada');
  const { id } = await ada.command('/api/practice', { game });
  const page: Page = await newPage(ada);
  await page.clock.install();
  await page.goto(`/games/${id}`);
  await page.locator('.prompt.ours').waitFor();
  await page.clock.pauseAt(Date.now() + 10_000);
  const sent: number[] = [];
  page.on('response', (it) => {
    if (it.url().endsWith('/moves') && it.ok())
      sent.push(it.request().postDataJSON().move.position);
  });
  const faces = (await magpie.game(id)).round!.deal.layout.map(([picture]) => picture);
  /** Cards of which no two match. */
  const unlike = [...new Set(faces)].map((picture) => faces.indexOf(picture));
  const tap = async (...positions: number[]) => {
    for (const position of positions) await cardAt(page, position).dispatchEvent('click');
  };
  /** Holds every move back, until the answer is called. */
  async function slowLine() {
    let letGo = () => {};
    const held = new Promise<void>((resolve) => (letGo = resolve));
    await page.route('**/moves', (route) => held.then(() => route.continue()));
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
  await expect.poll(() => sent).toEqual([a, b]);
  await expect(page.locator('.card.up')).toHaveCount(2);
  await tap(a);
  await expect.poll(() => sent).toEqual([a, b, a]);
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
  await expect.poll(() => sent).toEqual([a, b, c, a]);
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
  expect(sent).toEqual(unlike.slice(0, 4));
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
  expect([sent.length, (await magpie.game(id)).latest.version]).toEqual([2, version]);
});
