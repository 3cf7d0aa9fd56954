// Takes the manual's still pictures from the built client, for a made-up family in its second week. Run `npm run picture`.
import { chromium } from '@playwright/test';
import { BROWSER_FLAGS, ensureBrowser } from '../../scripts/browser';
import { range } from '../../shared/kernel/lists';
import { DAY } from '../../shared/kernel/time';
import type { Client } from '../support/client';
import { playRun } from '../support/duels';
import { makeFamily, playDaily } from '../support/families';
import { startMagpie } from '../support/magpie';
import { makeTournament } from '../support/tournaments';

const FACES = { Mia: 'fox', Nonna: 'owl', Ben: 'lion', Ada: 'panda', Leo: 'frog' };

const magpie = await startMagpie({ site: 'dist/web' });
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });

async function shoot(name: string, player: Client, path: string, ready: string) {
  await magpie.settle();
  const page = await browser.newPage({
    viewport: { width: 360, height: 680 },
    deviceScaleFactor: 1.5,
    locale: 'en',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
  });
  const [cookie, value] = player.cookie.split('=');
  await page.context().addCookies([{ name: cookie, value, url: magpie.url }]);
  await page.goto(magpie.url + path, { waitUntil: 'networkidle' });
  // The week opens with the crowning.
  if (await page.locator('dialog[open]').count())
    await page.locator('dialog[open] .primary').click();
  await page.locator(ready).first().waitFor();
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.context().close();
}

try {
  const players: Client[] = [];
  for (const [name, avatar] of Object.entries(FACES))
    players.push(await magpie.player(name, { avatar }));
  const [mia, nonna, ben] = players;
  const family = await makeFamily(players);
  for (const day of range(10)) {
    for (const [number, player] of players.slice(0, 5 - (day % 3)).entries())
      await playDaily(magpie, player, player === nonna ? 14 - day : 9 + ((day + number) % 3));
    await magpie.advance(DAY);
  }
  await ben.command(`${family.path}/notes`, { text: 'Who took my teapot?' });
  await shoot('home', mia, '/', '.face-link');

  const { id: daily } = await playDaily(magpie, mia, 7);
  await shoot('daily', mia, `/games/${daily}`, '.loot');

  const { id } = await nonna.command('/api/duels', {
    game: 'match',
    players: [{ playerId: mia.id }],
  });
  await playRun(magpie, nonna, id, 7);
  await mia.command(`/api/duels/${id}/join`);
  await playRun(magpie, mia, id, 7);
  await shoot('result', mia, `/duels/${id}`, '.duel');

  const cup = await makeTournament(players.slice(0, 4), { name: 'Teapot Cup', gamesAtOnce: 1 });
  for (const stage of range(2))
    for (const game of await cup.running()) await magpie.playOut(game.id, players, players[stage]);
  await shoot('tournament', mia, `/tournaments/${cup.id}`, 'table');

  await nonna.must('PATCH', '/api/me', { comfort: true });
  await shoot('comfort', nonna, '/', '.face-link');
} finally {
  await browser.close();
  await magpie.stop();
}
