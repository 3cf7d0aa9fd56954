// Makes the README's picture: the built client plays a run of a duel against the real server. Run `npm run picture`.
import { writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { BROWSER_FLAGS, ensureBrowser } from '../../scripts/browser';
import { clothOf } from '../../shared/game/cloth';
import type { Move } from '../../shared/game/commands';
import type { Game } from '../../shared/game/state';
import { beginRun, duelSeenBy, playRun, startDuel } from '../support/duels';
import { startMagpie } from '../support/magpie';
import { CATALOGUES } from '../support/messages';
import { peekingMove } from '../support/moves';
import { startFilm } from './film';

const FILE = 'docs/pictures/duel.gif';

const heldPicture = ({ round }: Game, position: number) =>
  round!.deal.layout[position].find((picture) => round!.piles[1].flat().includes(picture));

/** A steal wherever there is one, since that is what the picture is for. */
function showyMove(game: Game): Move {
  const { taken, faceUp } = game.round!;
  if (faceUp !== null) {
    const picture = heldPicture(game, faceUp);
    return picture ? { type: 'ask', seat: 1, picture } : peekingMove(game);
  }
  const position = taken.findIndex((isTaken, at) => !isTaken && heldPicture(game, at));
  return position < 0 ? peekingMove(game) : { type: 'flip', position };
}

const magpie = await startMagpie({ site: 'dist/web' });
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
try {
  const mia = await magpie.player('Mia', { avatar: 'fox' });
  const nonna = await magpie.player('Nonna', { avatar: 'owl' });
  const duel = await startDuel([nonna, mia], {
    game: 'steal',
    deck: 'quick',
    even: true,
    roundsToWin: 1,
  });
  await playRun(magpie, nonna, duel, 4);
  const { id } = await beginRun(mia, duel);

  const page = await browser.newPage({
    viewport: { width: 340, height: 600 },
    locale: 'en',
    hasTouch: true,
  });
  const [name, value] = mia.cookie.split('=');
  await page.context().addCookies([{ name, value, url: magpie.url }]);
  await page.clock.pauseAt(magpie.clock.now);
  await page.goto(`${magpie.url}/duels/${duel}`, { waitUntil: 'networkidle' });
  // Coming to the table within the page keeps the film's hold on animations, so the deal is in it.
  const film = await startFilm(page);
  await page
    .getByRole('button')
    .filter({ hasText: CATALOGUES.en['duel.resume'] })
    .dispatchEvent('click');
  await page.locator('.dealing').waitFor();
  await page.waitForLoadState('networkidle');
  // A cloth's colour comes from the game's id, which differs from film to film.
  await page
    .locator('.board')
    .evaluate((board, green) => board.style.setProperty('--cloth', green), clothOf(undefined));
  await film.shoot(1280);

  // The film keeps the first pair and the first steal.
  const filmed = new Set<string>();
  for (let game; (game = await magpie.game(id)).turn;) {
    const move = showyMove(game);
    const first = game.round!.faceUp ?? (move as { position: number }).position;
    const kind = heldPicture(game, first) ? 'steal' : 'pair';
    const isCut = filmed.has(kind);
    const target =
      move.type === 'ask'
        ? `.ask-card button:has([href$="#${move.picture}"])`
        : `[data-position="${move.position}"]`;
    const answered = page.waitForResponse((response) => response.url().endsWith('/moves'));
    await page.locator(target).dispatchEvent('click');
    await answered;
    await page
      .locator('.place.pending, .ask-card [aria-pressed="true"]')
      .waitFor({ state: 'detached' });
    await film.shoot(game.round!.faceUp === null ? 640 : kind === 'steal' ? 1920 : 1040, isCut);
    if (game.round!.faceUp !== null) filmed.add(kind);
    while (await page.locator('.go-on').isVisible()) await film.shoot(160, true);
    if (await page.locator('.gain').count()) await film.shoot(3200, true);
  }
  await page.locator('.ending').waitFor();
  if (filmed.size < 2 || (await duelSeenBy(mia, duel)).winners.join() !== '1')
    throw new Error(
      'This duel had no steal, or Mia did not win it. The Magpie plays by chance: run it again.',
    );
  await film.shoot(2400);

  const gif = film.gif();
  await writeFile(FILE, gif);
  console.log(`${FILE}: ${Math.round(gif.length / 1024)} KB`);
} finally {
  await browser.close();
  await magpie.stop();
}
