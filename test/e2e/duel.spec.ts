import type { Page } from '@playwright/test';
import type { Client } from '../support/client';
import { beginRun, duelSeenBy, finishRun } from '../support/duels';
import { makeFamily } from '../support/families';
import { peekingMove } from '../support/moves';
import { addRelative, relativeOf } from '../support/relatives';
import {
  button,
  cardAt,
  dealButton,
  DESKTOP,
  expect,
  expectAccessible,
  expectStillAccessible,
  onDevice,
  press,
  say,
  shoot,
  tapShortcut,
  test,
} from './support';

const runOf = async (page: Page) => {
  await expect(page.locator('.goal')).toBeVisible();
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
  await expect(page.locator('.board')).toBeHidden();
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
  // The maker has the link before any table.
  const link = await ada.getByRole('textbox', { name: say('share.link') }).inputValue();
  await expectStillAccessible(ada, 'duel-link');
  await press(ada, 'duel.warmUpFirst');
  await expect(ada.getByText(say('hint.match.first'))).toBeVisible();
  await expectStillAccessible(ada, 'duel-warm-up');
  await playRun(ada, magpie);
  await expectAccessible(ada, 'duel-warmed-up');
  await dealButton(ada).click();
  await skipRun(ada, magpie, adas);

  await ben.goto(link);
  await expect(ben.getByText(/Ada.*: .*usual/)).toBeVisible();
  await expectAccessible(ben, 'duel-invitation');
  await ben.getByLabel(say('welcome.name')).fill('Ben');
  await button(ben, say('join.sit')).click();

  await playRun(ben, magpie);
  await dealButton(ben).dblclick();
  await expect(ben.locator('.goal')).toContainText(/to beat Ada|Ada/);
  await expectStillAccessible(ben, 'duel-run');
  await playRun(ben, magpie, true);
  await expect(ben.getByText(say('round.won.other', { name: 'Ada', number: 1 }))).toBeVisible();
  await button(ben, say('notes.sendSticker', { sticker: say('sticker.heart') })).click();
  await expectAccessible(ben, 'duel-round');
  await dealButton(ben).click();
  await finishRun(magpie, await onDevice(magpie, ben), await runOf(ben), 4);
  await magpie.settle();
  await ada.goto('/games');
  await ada.getByRole('link', { name: say('turn.yours') }).click();
  await expect(ada.locator('.note')).toHaveCount(1);
  await dealButton(ada).click();
  await skipRun(ada, magpie, adas);
  await expect(ada.getByRole('heading', { name: say('end.won.you') })).toBeVisible();
  await expectAccessible(ada, 'duel-won');
  await expect(ada.locator('main')).not.toContainText(/\b(par|margin|run)\b/i);
  await ada.getByRole('link', { name: say('end.replay') }).click();
  await expect(ada.locator('.lane .board')).toHaveCount(2);
  await expect(ada.getByText(say('race.decided', { name: 'Ben' }))).toBeVisible();
  await expectAccessible(ada, 'duel-race');
  await press(ada, 'share.share');
  await button(ada, 'Make a link').click();
  const guest = await newPage();
  await guest.goto(await ada.getByRole('dialog').getByRole('textbox').inputValue());
  await expect(guest.locator('.lane .board')).toHaveCount(2);
  await guest.getByRole('slider').fill('1');
  await press(guest, 'race.toDecider');
  await expect(guest.getByText(say('race.decided', { name: 'Ben' }))).toBeVisible();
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
  await expect(page.getByText(say('hint.steal.first'))).toBeInViewport({ ratio: 0.99 });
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
  await dealButton(page).click();
  expect((await magpie.game(await runOf(page))).seats[0].playerId).toBe(mia);
});

test('a face opens that person, and in Memo Steal their magpie keeps their seat', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  await makeFamily([ada, ben]);
  const mia = await relativeOf(magpie, ben, 'Mia', { child: true });
  await magpie.settle();
  const page = await newPage(ada);
  await page.goto('/');
  await page.getByRole('link', { name: 'Mia' }).click();
  await button(page, say('game.steal')).waitFor();
  await expectAccessible(page, 'person');
  await button(page, say('game.steal')).dblclick();
  await page.waitForURL('**/duels/*');
  const id = page.url().split('/').at(-1)!;
  expect((await ada.must('GET', '/api/me/duels')).duels).toHaveLength(1);
  await mia.command(`/api/duels/${id}/join`);
  for (const player of [mia, mia, ada])
    await finishRun(magpie, player, (await beginRun(player, id)).id, 1);
  await ada.command(`/api/duels/${id}/notes`, { text: 'Here I come' });
  await page.reload();
  await dealButton(page).click();
  await expect(page.getByText(say('seat.magpieOf', { name: 'Mia' })).first()).toBeVisible();
  await expect(page.locator('.goal')).toContainText('Mia');
  await expectAccessible(page, 'duel-steal');
  await skipRun(page, magpie, ada);

  const hers = await newPage(mia);
  await hers.goto(`/duels/${id}`);
  await expect(hers.locator('.reveal .side')).toHaveCount(2);
  await expect(hers.getByText('Here I come')).toBeVisible();
  await expectAccessible(hers, 'duel-child');
  await page.goto(`/duels/${id}/replay`);
  await page.locator('.lane .board').first().waitFor();
  await expectStillAccessible(page, 'duel-race-steal');
  await page.goto('/rules/duel');
  await page.getByText(say('rules.duel.usual')).waitFor();
  await expectAccessible(page, 'rules-duel');
});
