import type { Page } from '@playwright/test';
import type { Client } from '../support/client';
import { duelSeenBy, finishRun } from '../support/duels';
import { peekingMove } from '../support/moves';
import { addRelative } from '../support/relatives';
import {
  button,
  cardAt,
  DESKTOP,
  expect,
  expectAccessible,
  expectStillAccessible,
  say,
  shoot,
  tapShortcut,
  test,
} from './support';

const runOf = async (page: Page) => {
  await expect(page.locator('.table.run')).toBeVisible();
  return page.url().split('/').at(-1)!;
};

/** Clears the table through the screen, with no miss or with one. */
async function playRun(page: Page, magpie, misses = false) {
  const id = await runOf(page);
  for (let game, flips = 0; (game = await magpie.game(id)).status === 'playing';) {
    const { position } = peekingMove(game) as { position: number };
    const faces = game.round.deal.layout;
    const isMiss = flips++ === 1 && misses;
    const wrong = faces.findIndex((face) => face[0] !== faces[position][0]);
    await cardAt(page, isMiss ? wrong : position).click();
    await expect
      .poll(async () => (await magpie.game(id)).latest.version, { intervals: [20] })
      .toBeGreaterThan(game.latest.version);
    await expect(page.locator('.place.pending')).toHaveCount(0);
    if (!isMiss) continue;
    // The miss stays up, and one of its cards then begins the next attempt.
    await page.clock.runFor(5000);
    await expect(page.locator('.card.up')).toHaveCount(2);
  }
  await page.clock.runFor(2000);
  await expect(page.locator('.table.run')).toBeHidden();
}

/** For a run that shows nothing new: it is played through the API, and found finished. */
async function skipRun(page: Page, magpie, player: Client) {
  await finishRun(magpie, player, await runOf(page));
  await page.reload();
}

test('two players finish a best of three in visits that alternate', async ({ magpie, newPage }) => {
  test.slow();
  const adas = await magpie.player('Ada');
  const ada = await newPage(adas, DESKTOP);
  const ben = await newPage();
  for (const page of [ada, ben]) await page.clock.install();
  await ada.goto('/new');
  await ada.getByRole('radio', { name: say('game.match') }).check();
  await expectAccessible(ada, 'duel-new');
  await button(ada, say('duel.play')).click();
  await expect(ada.getByText(say('hint.match.first'))).toBeVisible();
  await playRun(ada, magpie);
  await expectAccessible(ada, 'duel-warmed-up');
  await button(ada, say('duel.playRun')).click();
  await skipRun(ada, magpie, adas);
  const link = await ada.getByRole('textbox', { name: say('share.link') }).inputValue();

  await ben.goto(link);
  await expect(ben.getByText(/Ada.*: .*par/)).toBeVisible();
  await expectAccessible(ben, 'duel-invitation');
  await ben.getByLabel(say('welcome.name')).fill('Ben');
  await button(ben, say('join.sit')).click();
  await playRun(ben, magpie);
  await button(ben, say('duel.playRun')).dblclick();
  await expect(ben.locator('.run-track .avatar')).toBeVisible();
  await expectStillAccessible(ben, 'duel-run');
  await playRun(ben, magpie, true);
  await expect(ben.getByText(say('round.won.other', { name: 'Ada', number: 1 }))).toBeVisible();
  await button(ben, say('notes.sendSticker', { sticker: say('sticker.heart') })).click();
  await expectAccessible(ben, 'duel-round');
  await button(ben, say('duel.playRun')).click();
  await playRun(ben, magpie, true);

  await magpie.settle();
  await ada.goto('/');
  await ada.getByRole('link', { name: say('turn.yours') }).click();
  await expect(ada.locator('.note')).toHaveCount(1);
  await button(ada, say('duel.playRun')).click();
  await skipRun(ada, magpie, adas);
  await expect(ada.getByRole('heading', { name: say('end.won.you') })).toBeVisible();
  await expectAccessible(ada, 'duel-won');
  await ada.locator('.duel-sides a').last().click();
  await expect(ada.locator('.board')).toBeVisible();
  await magpie.settle();
  await ben.goto('/past');
  await ben.getByRole('link', { name: 'Ada' }).click();
  await expect(
    ben.getByRole('heading', { name: say('end.won.other', { name: 'Ada' }) }),
  ).toBeVisible();
});

test('in a practice run the Magpie plays by itself, and its last attempt is there after a reload', async ({
  magpie,
  newPage,
}) => {
  const page = await newPage(await magpie.player('Ada'));
  await page.goto('/');
  await tapShortcut(page, 'home.playNow');
  const id = await runOf(page);
  await expect(page.getByText(say('hint.steal.first'))).toBeInViewport({ ratio: 1 });
  await cardAt(page, 0).dblclick();
  await expect(page.locator('.ask-card')).toBeVisible();
  await expectStillAccessible(page, 'run-steal');
  await page.locator('.ask-card button').first().click();
  await expect(button(page, say('recap.hurry'))).toBeVisible();
  await shoot(page, 'run-magpie');
  await expect(page.locator('.prompt.ours')).toBeVisible();
  const { version } = (await magpie.game(id)).latest;
  await page.reload();
  await expect(page.locator('.prompt h2')).toContainText('Magpie');
  expect((await magpie.game(id)).latest.version).toBe(version);
});

test('a helper sets a duel up for two relatives, tells one, and hands the tablet to the other', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const [nonna, mia] = [
    await addRelative(ada, 'Nonna'),
    await addRelative(ada, 'Mia', { child: true }),
  ];
  const page = await newPage(ada);
  await page.goto('/new?for=relatives');
  for (const name of ['Nonna', 'Mia']) await button(page, name).click();
  await button(page, say('new.make')).click();
  await page.waitForURL('**/duels/*');
  const id = page.url().split('/').at(-1)!;
  expect((await duelSeenBy(ada, id)).seats.map(({ playerId }) => playerId)).toEqual([nonna, mia]);

  await page.goto(`/relatives/${nonna}/tell/duels/${id}`);
  await expect(page.getByText(say('message.turn', { name: 'Nonna' }))).toBeVisible();
  await page.goto(`/duels/${id}`);
  await button(page, say('handOver.ready', { name: 'Mia' })).click();
  await button(page, say('duel.playRun')).click();
  expect((await magpie.game(await runOf(page))).seats[0].playerId).toBe(mia);
});
