import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { placeName } from '../../shared/game/grid';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { startGame, type Client } from '../support/client';
import type { Magpie } from '../support/magpie';
import {
  button,
  cardAt,
  DESKTOP,
  expect,
  expectAccessible,
  expectStillAccessible,
  say,
  test,
} from './support';

const STEAL_FILE = 'test/fixtures/record-format-1-steal.json';
const caption = (page: Page) => page.locator('.replay-caption');
const facesUp = (page: Page) => page.locator('.board .card.up');

/** Ada misses a pair that both have seen, and three days later Ben takes it and all the rest. */
async function playMatch(magpie: Magpie, id: string, [ada, ben]: Client[]) {
  const cards = (await magpie.game(id)).round!.deal.layout.flat();
  const [[a1, a2], [b1, b2], [c1, c2], [d1, d2]] = [...new Set(cards)].map((picture) => [
    cards.indexOf(picture),
    cards.lastIndexOf(picture),
  ]);
  const script: [Client, number, number, number][] = [
    [ada, a1, b1, MINUTE],
    [ben, c1, a2, 9 * HOUR],
    [ada, d1, b1, HOUR],
    [ben, a1, a2, 3 * DAY],
    [ben, b2, b1, 0],
    [ben, c1, c2, 0],
    [ben, d2, d1, 0],
  ];
  for (const [player, first, second, later] of script) {
    magpie.clock.now += later;
    await player.move(id, { type: 'flip', position: first });
    await player.move(id, { type: 'flip', position: second });
    if (first === d1) await ada.command(`/api/games/${id}/notes`, { text: '<b>Oh no</b>' });
  }
  await magpie.settle();
  return { a1, a2, c1, picture: say(`picture.${cards[a1]}`) };
}

test('a player steps through a round, sees it turn, tries that again and sends a link', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const id = await startGame([ada, ben], { game: 'match', pairs: 4, roundsToWin: 2 });
  const page = await newPage(ada);
  await page.goto(`/games/${id}`);
  await expect(cardAt(page, 0)).toBeVisible();
  const { a1, a2, c1, picture } = await playMatch(magpie, id, [ada, ben]);

  await page.goto(`/games/${id}/replay?round=1`);
  await expect(caption(page)).toContainText('Ben wins round 1');
  await expect(page.locator('.story button')).toHaveCount(3);
  await expect(page.locator('.story button').last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.scorecards')).not.toContainText(/memory score|\d\.\d/i);
  await page.getByText(say('replay.ways')).click();
  await expect(page.getByText('The cards never moved')).toBeVisible();
  await expect(page.getByText(`Remembered the ${picture} for 3 days.`)).toBeVisible();
  await expect(page.getByText('9 hours later')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Expected from here: a tie' })).toBeVisible();

  await button(page, 'Next move').click();
  await expect(facesUp(page)).toHaveCount(1);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(page).toHaveURL(/\?round=1&move=3$/);
  for (const [look, count] of [
    ['Seen so far', 3],
    ['All face up', 8],
    ['As played', 1],
  ] as const) {
    await page.getByLabel(look).check();
    await expect(facesUp(page)).toHaveCount(count);
  }

  await page.getByRole('slider').fill('0');
  await page.getByRole('button', { name: say('moment.turn') }).click();
  await expect(caption(page)).toContainText(
    `There was a sure win: the ${picture} at ${placeName(8, a1)} and ${placeName(8, a2)}. The card to remember was last shown 10 hours earlier.`,
  );
  await expect(caption(page)).toContainText('<b>Oh no</b>');
  await expect(page.locator('.place.target')).toHaveCount(2);
  await expectAccessible(page, 'replay');
  const turning = page.url();
  await button(page, say('review.seeShown')).click();
  await expect(page).not.toHaveURL(turning);
  await page.getByRole('button', { name: say('moment.turn') }).click();

  await button(page, 'Try again').click();
  await expect(facesUp(page)).toHaveCount(4);
  for (const [second, answer] of [
    [c1, 'puzzle.missed'],
    [a2, 'puzzle.remembered'],
  ] as const) {
    await button(page, say('puzzle.ready')).click();
    await expect(facesUp(page)).toHaveCount(0);
    await cardAt(page, a1).click();
    await cardAt(page, second).click();
    await expect(page.getByText(say(answer))).toBeVisible();
    if (second === a2) break;
    await button(page, say('puzzle.answer')).click();
    await expect(page.locator('.place.target')).toHaveCount(2);
    await button(page, 'Once more').click();
  }
  await button(page, 'Back to the replay').click();

  await button(page, 'Share').click();
  await button(page, 'Make a link').click();
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await expectAccessible(page, 'share.share');

  const visitor = await newPage();
  const asked: string[] = [];
  visitor.on('request', (request) => asked.push(request.url()));
  await visitor.goto(link);
  await expect(caption(visitor)).toContainText('Turning point');
  await expect(visitor.getByText(/Oh no|The cards never moved/)).toHaveCount(0);
  const copy = visitor.waitForEvent('download');
  await button(visitor, say('watch.download')).click();
  expect((await copy).suggestedFilename()).toContain(id);
  await visitor.getByRole('link', { name: 'Back' }).click();
  await expect(visitor.getByRole('link', { name: say('end.replay') })).toBeVisible();
  await expectStillAccessible(visitor, 'watch');
  expect(asked.filter((url) => url.split('#')[0].includes('watch.'))).toEqual([]);

  await button(page, 'Turn the link off').click();
  await expect(button(page, 'Make a link')).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByRole('alert')).toHaveText(say('error.watch-link-invalid'));

  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the record').click(),
  ]);
  expect(JSON.parse(await readFile(await saved.path(), 'utf8'))).toEqual(
    await ada.must('GET', `/api/games/${id}/record`),
  );
});

test('a record file is checked and replayed with the server out of reach', async ({ newPage }) => {
  const page = await newPage(undefined, DESKTOP);
  await page.goto('/open');
  const text = await readFile(STEAL_FILE, 'utf8');
  const choose = (buffer: Buffer) =>
    page
      .getByLabel('Choose a record file')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });

  await choose(Buffer.from(text.replace('"salt":"', '"salt":"0')));
  await expect(page.getByRole('alert')).toHaveText(say('record.commitment', { round: 1 }));
  await expectAccessible(page, 'open');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.context().setOffline(true);
  await choose(Buffer.from(`\ufeff${text}`, 'utf16le'));

  await button(page, 'Round 2').click();
  await expect(caption(page)).toContainText('Zoë wins round 2');
  await expectStillAccessible(page, 'replay-review');
  await page.getByText(say('replay.ways')).click();
  await page.locator('.plot').click();
  await expect(caption(page)).toContainText(/Move 1\d of/);
  await page.locator('.move-list button', { hasText: 'Missed' }).first().click();
  await expect(caption(page)).toContainText(
    'There was a sure win: flip B2 and ask Nonna for the crown.',
  );
  await expect(page.locator('.sure-win-line path')).toHaveCount(2);
  await page.getByLabel('Seen so far').check();
  await expectStillAccessible(page, 'replay-steal');

  await button(page, 'Round 1').click();
  await page.getByLabel(say('score.scope.all')).check();
  await expect(page.getByRole('button', { name: /puzzle/ })).toHaveCount(0);
  await page.getByLabel(say('score.scope.round')).check();
  await page
    .getByRole('article')
    .filter({ hasText: 'Ben' })
    .getByRole('button', { name: 'Try again: 1 puzzle' })
    .click();
  await button(page, say('puzzle.ready')).click();
  await expectAccessible(page, 'puzzle');
  await button(page, 'Ask Zoë for the teapot').click();
  await expect(page.getByText(say('puzzle.remembered'))).toBeVisible();
  await button(page, 'Back to the replay').click();

  await page.getByLabel('4×').check();
  await button(page, 'Play').click();
  await expect(caption(page)).toContainText(say('round.tied', { number: 1 }));
  await expect(button(page, 'Play')).toBeVisible();
  await button(page, say('open.another')).click();
  await expect(page.getByLabel('Choose a record file')).toBeAttached();
});

test('a game is shared from its table, and its replay warns of a commitment that changed', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const id = await startGame([ada, ben]);
  const page = await newPage(ada);
  await page.goto(`/games/${id}/replay`);
  await expect(page.getByText(say('replay.nothingYet'))).toBeVisible();

  await page.goto(`/games/${id}`);
  await button(page, say('table.menu')).click();
  await button(page, 'Share this game').click();
  await button(page, 'Make a link').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/\/watch#watch\./);
  await expect(button(page, 'Download the record')).toHaveCount(0);

  await page.evaluate((key) => localStorage.setItem(key, 'another'), `magpie.commitment.${id}.1`);
  await ben.command(`/api/games/${id}/resign`);
  await page.goto(`/games/${id}/replay?round=9&move=999&look=all`);
  await expect(page.getByText(say('replay.moved'))).toBeVisible();
  await expect(caption(page)).toContainText('Ben resigned');
  await expect(facesUp(page)).toHaveCount(21);
});

test("past games are paged and filtered, and a player's page adds them up", async ({
  magpie,
  newPage,
}) => {
  const [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
  await playMatch(magpie, await startGame([ada, ben], { game: 'match', pairs: 4 }), [ada, ben]);
  for (let game = 0; game < 20; game++) {
    magpie.clock.now += HOUR;
    await cat.command(`/api/games/${await startGame([ada, cat], { deck: 'quick' })}/resign`);
  }
  await magpie.settle();

  const page = await newPage(ada);
  const rows = page.locator('.past-games a');
  await page.goto('/past');
  await expect(rows).toHaveCount(20);
  await button(page, 'Show older games').click();
  await expect(rows.nth(20)).toBeFocused();

  // Back from a replay, the same row is at the same place, though it is on the second page.
  await rows.nth(20).scrollIntoViewIfNeeded();
  const top = async () => Math.round((await rows.nth(20).boundingBox())!.y);
  const before = await top();
  await rows.nth(20).click();
  await expect(page.locator('.story h2')).toHaveText('Ben wins!');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(rows.nth(20)).toBeFocused();
  await expect.poll(top).toBe(before);

  await page.getByText(say('past.find')).click();
  await page.getByLabel('Opponent').selectOption('Ben');
  await expect(rows).toHaveText([/^Ben.*Memory MatchLost$/]);
  await expectAccessible(page, 'past');
  await page.getByLabel('Result').selectOption('Won');
  await expect(page.getByText(say('past.noMatch'))).toBeVisible();

  await page.getByText('My results').click();
  await expect(page.getByRole('row', { name: 'Cat 20 0 0' })).toBeVisible();
  await page.getByRole('link', { name: 'Ben' }).click();
  await page.getByText(say('player.more'), { exact: true }).click();
  await expect(page.getByRole('row', { name: 'Ada 1 0 0' })).toBeVisible();
  await expect(page.getByText(say('player.progress'))).toHaveCount(0);

  // Only Ben is shown his memory score, and only when he asks.
  await playMatch(magpie, await startGame([ada, ben], { game: 'match', pairs: 4 }), [ada, ben]);
  const own = await newPage(ben);
  await own.goto(`/players/${ben.id}`);
  await own.getByText('My results').click();
  await expect(own.getByText(say('player.trend'))).toBeHidden();
  await own.getByText(say('player.progress')).click();
  await expect(own.getByText(say('player.notMedical'))).toBeVisible();
  await own.getByText('List these games').click();
  await expectAccessible(own, 'player');
  await own
    .getByRole('link', { name: /^\d+ in Memory Match/ })
    .first()
    .click();
  await expect(caption(own)).toContainText('Ben wins round 1');
});
