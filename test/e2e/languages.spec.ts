import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { LANGUAGE_NAMES } from '../../shared/kernel/languages';
import { startGame } from '../support/client';
import { playRun, startDuel } from '../support/duels';
import { familyIdsOf } from '../support/families';
import { howMany } from '../support/long';
import { CATALOGUES } from '../support/messages';
import { peekingMove } from '../support/moves';
import { button, catchUp, expect, say, shoot, tapMove, test } from './support';

/** What is wider than the screen or its own button, and any key or placeholder that shows in place of text. */
function faultsOn(page: Page, longest = Infinity) {
  return page.evaluate(
    ({ keys, longest }) => {
      const text = document.body.innerText;
      const spilling = [...document.querySelectorAll('.button, .tile, h1')].filter(
        (it) => it.scrollWidth > it.clientWidth + 8,
      );
      // A word is broken if its letters stand on two lines, with no hyphen offered.
      const broken: string[] = [];
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      for (let node; (node = texts.nextNode());) {
        const isCutShort = getComputedStyle(node.parentElement!).textOverflow === 'ellipsis';
        if (isCutShort || node.parentElement!.closest('.unseen, option')) continue;
        for (const { 0: word, index } of node.textContent!.matchAll(/\p{Script=Latin}{2,}/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          if (range.getClientRects().length > 1 && word.length < longest)
            broken.push(`broken: ${word}`);
        }
      }
      return [
        ...broken,
        ...(document.documentElement.scrollWidth > innerWidth ? ['wider than the screen'] : []),
        ...spilling.map((it) => `spills: ${it.textContent}`),
        ...keys.filter((key) => text.includes(key)),
        ...(text.match(/\{\w+\}/g) ?? []),
      ];
    },
    { keys: Object.keys(CATALOGUES.en), longest },
  );
}

test("a visitor gets their browser's language, can change it, and loads no other", async ({
  newPage,
}) => {
  const page = await newPage(undefined, { locale: 'it-CH' });
  const scripts: Promise<string>[] = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
  );
  await page.goto('/');
  await expect(button(page, say('welcome.start', {}, 'it'))).toBeVisible();
  const loaded = (await Promise.all(scripts)).join();
  expect(
    (['it', 'de', 'zh'] as const).map((language) =>
      loaded.includes(say('turn.yours', {}, language)),
    ),
  ).toEqual([true, false, false]);

  await page.getByText(say('welcome.more', {}, 'it')).click();
  await page
    .getByLabel(say('welcome.language', {}, 'it'), { exact: true })
    .first()
    .selectOption(LANGUAGE_NAMES.fr);
  await page.getByLabel(say('welcome.name', {}, 'fr')).fill('Zoé');
  await button(page, say('welcome.start', {}, 'fr')).click();
  await page.getByRole('heading', { name: say('home.hello', { name: 'Zoé' }, 'fr') }).waitFor();
  await page.goto('/games/0123');
  await expect(page.getByRole('alert')).toHaveText(say('error.no-such-game', {}, 'fr'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
});

// German has the longest words, and Chinese no spaces to break at.
for (const language of (['de', 'zh'] as const).slice(0, howMany(1, 2))) {
  test(`the screens fit 320 px in ${language}`, async ({ magpie, newPage }) => {
    const ada = await magpie.player('Annegret', { language });
    const players = [ada, ...(await magpie.players('小明', 'Wolfgang'))];
    const relative = await ada.command('/api/me/relatives', { name: 'Oma Hildegard', language });
    const finished = await startGame(players, { deck: 'quick', roundsToWin: 1 });
    await magpie.playOut(finished, players, ada);
    const playing = await startGame(players, { turnHours: 48 });
    const waiting = await ada.command('/api/games', { game: 'match', seats: 3, tiebreak: true });
    const tournaments = [];
    for (const format of ['round-robin', 'knockout']) {
      const { id, invite } = await ada.command('/api/tournaments', {
        game: 'steal',
        format,
        size: 3,
      });
      for (const player of players.slice(1))
        await player.command(`/api/tournaments/${id}/join`, { invite });
      tournaments.push(id);
    }
    const open = await ada.command('/api/tournaments', {
      game: 'steal',
      format: 'knockout',
      size: 5,
    });
    const [family] = await familyIdsOf(ada);
    await ada.command(`/api/families/${family}/notes`, { text: 'Guten Morgen' });
    const duel = await startDuel(players, { even: true, pairs: 2 });
    for (const player of players.slice(0, 2)) await playRun(magpie, player, duel);
    await magpie.settle();

    const viewport = { width: 320, height: 640 };
    const [page, visitor] = [
      await newPage(ada, { viewport }),
      await newPage(undefined, { viewport, locale: language }),
    ];
    const found: Record<string, string[]> = {};
    async function look(at: Page, name: string) {
      for (const summary of await at
        .locator('details:not([open]) > summary:visible')
        .all()
        .then((all) => all.reverse()))
        await summary.click();
      const faults = await faultsOn(at);
      // With the browser's text at 200%, a word of this many letters is wider than a phone.
      const devTools = await at.context().newCDPSession(at);
      await at.setViewportSize({ width: 390, height: 844 });
      await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
      faults.push(...(await faultsOn(at, 14)).map((fault) => `200% ${fault}`));
      if (process.env.MAGPIE_SHOTS) {
        // Playwright's own screenshot would put the text size back.
        const { data } = await devTools.send('Page.captureScreenshot');
        await writeFile(
          `${process.env.MAGPIE_SHOTS}/${language}-${name}-large.png`,
          data,
          'base64',
        );
      }
      await devTools.send('Page.setFontSizes', { fontSizes: { standard: 16 } });
      await at.setViewportSize(viewport);
      if (faults.length > 0) found[name] = faults;
      await shoot(at, `${language}-${name}`);
    }

    const screens: [Page, string, string, string][] = [
      [visitor, 'welcome', '/', 'form'],
      [visitor, 'invitation', `/join#${waiting.invite}`, '.lineup'],
      [visitor, 'tournament-invitation', `/tournaments/join#${open.invite}`, 'form'],
      [visitor, 'iphone', '/notices/iphone', 'ol'],
      [page, 'home', '/', '.face-link'],
      [page, 'games', '/games', '.game-row'],
      [page, 'hoard', `/families/${family}/hoard`, '.hoard-figures'],
      [page, 'new-game', '/new', '.faces'],
      [page, 'waiting', `/games/${waiting.id}`, '.qr'],
      [page, 'duel', `/duels/${duel}`, '.reveal'],
      [page, 'room', `/families/${family}`, '.feed li'],
      [page, 'members', `/families/${family}/members`, '.qr'],
      [page, 'daily', '/daily', '.daily-board'],
      [page, 'rules', '/rules', '.rule-steps'],
      [page, 'replay', `/games/${finished}/replay`, '.board'],
      [page, 'past', '/past', '.link-row'],
      [page, 'player', `/players/${ada.id}`, '.past-games a'],
      [page, 'new-tournament', '/tournaments/new', 'form'],
      [page, 'open-tournament', `/tournaments/${open.id}`, '.qr'],
      [page, 'round-robin', `/tournaments/${tournaments[0]}`, 'table'],
      [page, 'knockout', `/tournaments/${tournaments[1]}`, 'h2'],
      [page, 'settings', '/settings', 'form'],
      [page, 'notices', '/settings/notices', 'select'],
      [page, 'devices', '/settings/devices', '.panel'],
      [page, 'family', '/relatives', '.panel'],
      [page, 'relative', `/relatives/${relative.id}`, '.qr'],
      [page, 'recap', `/games/${finished}`, '.go-on'],
    ];
    for (const [at, name, path, ready] of screens) {
      await at.goto(path);
      await at.locator(`main ${ready}`).first().waitFor();
      await look(at, name);
    }
    await catchUp(page, page.locator('.ending'));
    await look(page, 'victory');

    await page.goto(`/games/${playing}`);
    await tapMove(page, peekingMove(await magpie.game(playing)), language);
    await look(page, 'choosing');
    await page.locator('.ask-card button').first().click();
    await look(page, 'asking');
    await button(page, say('table.menu', {}, language)).click();
    await button(page, say('menu.resign', {}, language)).waitFor();
    await look(page, 'menu');
    expect(found).toEqual({});
  });
}

test('in forced colours a card still shows its back, and the turn its marker', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const page = await newPage(ada, { forcedColors: 'active', colorScheme: 'dark' });
  await page.goto(`/games/${await startGame([ada, ben])}`);
  await tapMove(page, { type: 'flip', position: 10 });
  await expect(page.locator('.board .back').first()).toHaveCSS(
    'background-color',
    'rgb(191, 47, 44)',
  );
  await expect(page.locator('.board .face')).toHaveCSS('background-color', 'rgb(255, 253, 246)');
  const marker = await page
    .locator('.on-turn')
    .evaluate((seat) => [
      getComputedStyle(seat, '::after').backgroundColor,
      getComputedStyle(seat).color,
    ]);
  expect(marker[0]).toBe(marker[1]);
  await shoot(page, 'forced-colours');
});
