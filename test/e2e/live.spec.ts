import type { Page } from '@playwright/test';
import { MINUTE, SECOND } from '../../shared/kernel/time';
import { startGame } from '../support/client';
import { peekingMove } from '../support/moves';
import {
  button,
  cardAt,
  catchUp,
  expect,
  expectAccessible,
  expectStillAccessible,
  passGrownUpCheck,
  say,
  tapMove,
  test,
} from './support';

const SMALL_PHONE = { viewport: { width: 375, height: 667 } };
const heading = (page: Page) => page.locator('.prompt h2');

/** Stops the page's clock, and notes each buzz and all that is spoken. */
async function watch(page: Page) {
  await page.clock.pauseAt(Date.now());
  await page.addInitScript(() => {
    const noted = Object.assign(globalThis, { buzzes: [] as unknown[], spoken: [] as string[] });
    navigator.vibrate = (pattern) => noted.buzzes.push(pattern) > 0;
    speechSynthesis.speak = ({ text }) => void noted.spoken.push(text);
  });
  return {
    buzzes: () => page.evaluate(() => globalThis.buzzes as number[][]),
    spoken: () => page.evaluate(() => globalThis.spoken.join(' ') as string),
    /** Lets time pass, a little at a time and with no tap, until the panel says this. */
    until: (text: string) =>
      expect
        .poll(
          async () => {
            await page.clock.runFor(SECOND / 2);
            return heading(page).allInnerTexts();
          },
          { intervals: [10] },
        )
        .toEqual([text]),
  };
}

test('together, play needs no "Go on"; what was missed waits, and can play by itself', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben');
  const id = await startGame(players);
  await players[0].must('POST', `/api/games/${id}/here`);
  const page = await newPage(players[1], { reducedMotion: 'no-preference' });
  const { until, buzzes } = await watch(page);
  await page.goto(`/games/${id}`);
  await expect(page.locator('.dealing .magpie')).toBeAttached();
  await heading(page).click();
  await players[0].move(id, peekingMove(await magpie.game(id)));
  await until(say('turn.choosing', { name: 'Ada' }));
  await page.waitForLoadState('networkidle');
  await players[0].move(id, peekingMove(await magpie.game(id)));
  await until(say('step.paired.other', { name: 'Ada' }));
  await expect.poll(buzzes).toHaveLength(1);
  await until(say('turn.yours'));

  // A card lifts under the finger, before anything is sent.
  const { deal, taken, piles } = (await magpie.game(id)).round!;
  const [picture] = piles[0][1];
  const card = cardAt(
    page,
    deal.layout.findIndex((face, at) => !taken[at] && face.includes(picture)),
  );
  await card.hover();
  await page.mouse.down();
  await expect(card.locator('.card')).not.toHaveCSS('transform', 'none');
  await page.mouse.up();

  // With one opponent, the picture is the whole question.
  await button(page, say('turn.askFor', { picture: say(`picture.${picture}`) })).click();
  await expect(heading(page)).toHaveText(say('step.stolen.you', { from: 'Ada' }));
  await expect(page.locator('.thief .loose-card')).toBeAttached();
  await expect(page.locator('.gain')).toHaveText(['−1', '+2']);
  const [pair, steal] = await buzzes();
  expect(steal.length).toBeGreaterThan(pair.length);
  await until(say('turn.other', { name: 'Ada' }));

  // Nobody may be looking at a table that has long been still.
  await button(page, say('table.sound')).click();
  await page.clock.fastForward(6 * MINUTE);
  await magpie.playAttempt(id, players);
  await until(say('step.paired.other', { name: 'Ada' }));
  await page.clock.runFor(10 * SECOND);
  await expect(page.getByText(say('recap.away'))).toBeVisible();
  await button(page, say('app.goOn')).click();

  await button(page, say('recap.again')).click();
  await expect(heading(page)).toHaveText(say('step.stolen.you', { from: 'Ada' }));
  await button(page, say('recap.play')).click();
  await until(say('turn.yours'));
  expect(await buzzes()).toHaveLength(2);
});

test('two on one device are asked once who they are', async ({ magpie, newPage }) => {
  const tablet = await magpie.player('Sara');
  await tablet.signUp('Tom');
  const { id, invite } = await tablet.command('/api/games', {
    game: 'match',
    seats: 2,
    starter: 0,
  });
  await tablet.command(`/api/games/${id}/join`, { invite }, { 'Magpie-Player': tablet.id });
  const page = await newPage(tablet);
  const { until } = await watch(page);
  async function miss() {
    for (let flips = 0; flips < 2; flips++)
      await tapMove(page, peekingMove(await magpie.game(id), false));
    await page.clock.runFor(3 * SECOND);
  }
  await page.goto(`/games/${id}`);
  await miss();
  await button(page, say('handOver.ready', { name: 'Tom' })).click();
  await until(say('turn.yours'));
  await miss();
  await expect(page.locator('.on-turn')).toContainText('Sara');
  await expect(heading(page)).toHaveText(say('turn.yours'));
});

test('four long names and cards of 56 px share a small phone, with no scrolling', async ({
  magpie,
  newPage,
}) => {
  const names = ['Nonna Giuseppina', 'Nonna Giovanna', 'Maximiliane', 'Maximilian'];
  const players = await magpie.players(...names);
  const id = await startGame(players, { turnHours: 48 });
  for (let attempts = 0; attempts < 4; attempts++) await magpie.playAttempt(id, players);
  const page = await newPage(players[0], SMALL_PHONE);
  await watch(page);
  async function expectToFit() {
    expect((await cardAt(page, 10).boundingBox())!.width).toBeGreaterThanOrEqual(56);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([375, 667]);
  }

  await page.goto(`/games/${id}`);
  await expect(page.locator('.seat-name')).toHaveText(names);
  const isCut = (all: Element[]) => all.map((it) => it.scrollWidth > it.clientWidth);
  expect(await page.locator('.seat-name').evaluateAll(isCut)).toEqual(names.map(() => false));
  await expectToFit();
  await catchUp(page);
  await page.locator('.hint').waitFor();
  await expectToFit();
  await tapMove(page, peekingMove(await magpie.game(id)));
  await expectToFit();
  await page.locator('.ask-card button').first().click();
  await expectToFit();
  await page.locator('.person').first().click();
  await page.locator('.go-on').waitFor();
  await expectToFit();
});

test('comfort mode is large, spoken and never timed, and asks no sum in play', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Rose', 'Ben');
  const [rose] = players;
  await rose.command('/api/me/relatives', { name: 'Mia', child: true });
  const id = await startGame(players, { game: 'match' });
  const page = await newPage(rose, SMALL_PHONE);
  await page.goto(`/games/${id}`);
  const usual = (await cardAt(page, 0).boundingBox())!.width;
  await page.goto('/settings');
  await page.getByLabel(say('profile.comfort')).check();
  await button(page, say('profile.save')).click();
  await expect(page.locator('html')).toHaveClass('comfort');
  await page.evaluate(() => localStorage.setItem('magpie.childWasHere', 'yes'));

  const { spoken } = await watch(page);
  await page.goto(`/games/${id}`);
  expect((await cardAt(page, 0).boundingBox())!.width).toBeGreaterThan(usual);
  for (let flips = 0; flips < 2; flips++)
    await tapMove(page, peekingMove(await magpie.game(id), false));
  await page.clock.runFor(20 * SECOND);
  await expect(page.locator('.prompt button')).toHaveText([say('app.goOn')]);
  await expect(button(page, say('app.goOn'))).toBeInViewport({ ratio: 1 });
  expect(await spoken()).toMatch(new RegExp(`A1, .*${say('step.mismatched.you')}`));
  await page.clock.resume();
  await expectAccessible(page, 'comfort');

  await button(page, say('table.menu')).click();
  await button(page, say('menu.resign')).click();
  await passGrownUpCheck(page);
  await expect.poll(spoken).toContain(say('menu.resign.sure'));
  await page.goto('/rules/match');
  await expect.poll(spoken).toContain(say('rules.match.tip'));
  await expectStillAccessible(page, 'comfort-rules');
});

test('a child hears the waiting room, and that the game is off', async ({ magpie, newPage }) => {
  const [ada, mia] = await magpie.players('Ada', 'Mia');
  await mia.must('PATCH', '/api/me', { child: true });
  const { id, invite } = await ada.command('/api/games', { game: 'match', seats: 3 });
  await mia.command(`/api/games/${id}/join`, { invite });
  const page = await newPage(mia);
  const { spoken } = await watch(page);
  await page.goto(`/games/${id}`);
  await expect.poll(spoken).toBe(say('turn.nobody'));
  await ada.command(`/api/games/${id}/cancel`);
  await page.clock.runFor(10 * SECOND);
  await expect.poll(spoken).toContain(say('end.cancelled'));
});
