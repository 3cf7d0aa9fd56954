import { DAY } from '../../shared/kernel/time';
import { startGame } from '../support/client';
import { addRelative } from '../support/relatives';
import { button, cardAt, catchUp, expect, passGrownUpCheck, say, test } from './support';

test('a note that is being typed outlives the other turn, a lost line and a part that failed to load', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben');
  const id = await startGame(players, { turnHours: 48 });
  const page = await newPage(players[1]);
  await page.clock.install({ time: magpie.clock.now - DAY });
  await page.goto(`/games/${id}`);
  await expect(page.locator('.prompt')).toContainText(/passes in (47 hours|2 days)/);
  await button(page, say('notes.more')).click();
  const note = page.getByLabel(say('notes.write', { most: 200 }));
  await note.pressSequentially('Good');
  await magpie.playAttempt(id, players, false);
  await page.clock.fastForward(30_000);
  await expect(page.locator('.prompt.ours')).toBeVisible();
  await page.keyboard.type(' luck');
  await expect(note).toHaveValue('Good luck');

  await page.context().setOffline(true);
  await button(page, say('table.menu')).click();
  await expect(page.getByText(say('app.offline'))).toBeVisible();
  await page.context().setOffline(false);
  await expect(button(page, say('menu.resign'))).toBeVisible();
  await expect(note).toHaveValue('Good luck');
});

test('pairs in a row play by themselves, and an offer to stop stands above the table', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben');
  const id = await startGame(players, { game: 'match', pairs: 6 });
  const page = await newPage(players[1]);
  await players[0].must('POST', `/api/games/${id}/here`);
  await page.goto(`/games/${id}`);
  await cardAt(page, 0).waitFor();
  for (let pair = 0; pair < 4; pair++) await magpie.playAttempt(id, players);
  await expect(page.locator('[data-seat="0"] .pile')).toHaveText('8');
  await players[0].command(`/api/games/${id}/end`, { agree: true });
  await expect(button(page, say('offer.playOn'))).toBeInViewport();
});

test("a child cannot reach a grown-up's settings, and no double tap deletes", async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const mia = await addRelative(ada, 'Mia', { child: true });
  const page = await newPage(ada, { viewport: { width: 375, height: 553 } });
  await page.goto(`/?as=${mia}`);
  await button(page, 'Ada').click();
  await page.getByRole('link', { name: say('home.settings') }).click();
  await passGrownUpCheck(page);
  await expect(page.getByRole('heading', { name: say('settings.title') })).toBeVisible();

  // Wherever the dialog puts its red button, the first button is moved under that place.
  await page.goto(`/relatives/${mia}`);
  await passGrownUpCheck(page);
  const remove = button(page, say('data.delete', { name: 'Mia' }));
  await remove.click();
  const { x, y } = (await button(page, say('data.deleteYes')).boundingBox())!;
  await page.keyboard.press('Escape');
  await remove.evaluate(
    (it, [left, top]) => Object.assign(it.style, { position: 'fixed', left, top }),
    [`${x}px`, `${y}px`],
  );
  const devTools = await page.context().newCDPSession(page);
  for (const gap of [5, 5.15]) {
    const at = {
      x: x + 20,
      y: y + 20,
      timestamp: magpie.clock.now / 1000 + 600 + gap,
      button: 'left',
      clickCount: gap === 5 ? 1 : 2,
    } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devTools.send('Input.dispatchMouseEvent', { type, ...at });
  }
  await expect(button(page, say('data.deleteYes'))).toHaveAttribute('aria-busy', 'false');
  expect((await ada.must('GET', '/api/me/relatives')).relatives).toHaveLength(1);
});

test('an old browser plays from a link with a full stop, unless it blocks cookies', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const { id, invite } = await ada.command('/api/games', { game: 'match', seats: 2, starter: 0 });
  const page = await newPage(undefined);
  await page.addInitScript(() => {
    for (const name of ['with', 'toSpliced', 'toReversed', 'toSorted'])
      Reflect.deleteProperty(Array.prototype, name);
    Reflect.deleteProperty(AbortSignal, 'timeout');
    Object.defineProperty(document, 'cookie', { get: () => '', set() {}, configurable: true });
  });
  await page.goto(`/join#${invite}.`);
  await page.getByLabel(say('welcome.name')).fill('Ada');
  await button(page, say('join.sit')).click();
  await expect(page.getByRole('alert')).toHaveText(say('error.no-cookies'));
  expect((await ada.must('GET', '/api/players')).players).toHaveLength(1);

  await page.evaluate(() => Reflect.deleteProperty(document, 'cookie'));
  await button(page, say('join.sit')).click();
  await expect(page.locator('.seat-name')).toHaveText([/^Ada .+/, /^Ada .+/]);
  await magpie.playAttempt(id, [ada], false);
  await page.goto(`/games/${id}.`);
  expect(await catchUp(page)).toHaveLength(1);

  // Signed out from elsewhere, Home gives way to the ways in.
  await page.goto('/');
  await page.locator('.face-link').first().waitFor();
  await ada.must('POST', `/api/players/${(await ada.view(id)).seats[1].playerId}/lost-phone`);
  await expect(page.getByText(say('welcome.playedBefore'))).toBeVisible();
});

test('the app starts though its script runs before the style sheet has come, as in WebKit', async ({
  newPage,
}) => {
  const page = await newPage();
  await page.route('**/*.css', (route) => route.fulfill({ contentType: 'text/css', body: '' }));
  await page.goto('/');
  await expect(page.getByLabel(say('welcome.name'))).toBeVisible();
});
