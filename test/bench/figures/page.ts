import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { SECOND } from '../../../shared/kernel/time';
import { makeFamily, playDaily } from '../../support/families';
import { startMagpie } from '../../support/magpie';
import { cardAt, OUR_TURN, slowDown, startBrowser } from '../browser';
import { dealDuel } from '../duel-run';
import { installPeer, PEER_FOLDER } from '../peer/peer';
import { untilDone } from '../processes';
import { kilobytes, timeRatio, type Row } from '../rows';
import { startSlowLink } from '../slow-link';
import { median, sum } from '../timing';

const AS_SERVED = { level: 9 };

/** The page's timers stand still, so what it puts off until later is not fetched, however slow the machine. */
async function scriptBytes(page: Page, path: string) {
  const scripts = new Set<string>();
  page.on('request', (it) => it.url().endsWith('.js') && scripts.add(new URL(it.url()).pathname));
  await page.clock.pauseAt(Date.now());
  await page.goto(path);
  await page.locator(OUR_TURN).waitFor();
  await page.locator('.goal .avatar').waitFor();
  for (const position of [0, 1]) {
    await page.locator(cardAt(position)).dispatchEvent('click');
    await page.locator(`${cardAt(position)} .card.up`).waitFor();
  }
  await pause(2 * SECOND);
  await page.context().close();
  return sum(
    [...scripts].map((script) => gzipSync(readFileSync(`dist/web${script}`), AS_SERVED).length),
  );
}

async function peerClientBytes() {
  installPeer();
  const contents = `
    export { Client } from 'boardgame.io/client';
    export { SocketIO } from 'boardgame.io/multiplayer';
  `;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PEER_FOLDER },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  return gzipSync(outputFiles[0].contents, AS_SERVED).length;
}

/** From the start of navigation until `ready` is painted and takes a tap. */
async function visit(page: Page, path: string, ready: string) {
  await slowDown(page);
  await page.goto(path, { waitUntil: 'commit' });
  const time = await page.evaluate(async (selector) => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector(selector) && performance.now() < 60_000) await frame();
    await frame();
    return performance.now();
  }, ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await pause(2 * SECOND);
  await page.close();
  return time;
}

export async function measure(): Promise<Row[]> {
  const magpie = untilDone(await startMagpie({ site: 'dist/web', clock: Date.now }));
  const newPage = await startBrowser(await startSlowLink(magpie.url));
  const sizes = [];
  for (const game of ['match', 'steal'] as const) {
    const { player, id } = await dealDuel(magpie, game);
    sizes.push(
      await scriptBytes(await newPage(player, { serviceWorkers: 'block' }), `/games/${id}`),
    );
  }
  const [size, theirs] = [Math.max(...sizes), await peerClientBytes()];

  const { player, id } = await dealDuel(magpie, 'match');
  const others = await magpie.players('Cleo', 'Dan', 'Eve', 'Fay');
  await makeFamily([player, ...others]);
  for (const other of others) await playDaily(magpie, other);
  await magpie.settle();
  async function row(figure: string, path: string, ready: string) {
    const [firsts, returns] = [[], []];
    while (firsts.length < 5) {
      const page = await newPage(player);
      firsts.push(await visit(page, path, ready));
      returns.push(await visit(await page.context().newPage(), path, ready));
      await page.context().close();
    }
    return timeRatio(figure, median(returns), median(firsts), 'a first visit');
  }

  return [
    {
      figure: "JavaScript to play a duel's run, gzipped",
      magpie: kilobytes(size),
      beside: `${kilobytes(theirs)}, the peer's client with no screen`,
      ratio: size / theirs,
    },
    await row('Home, usable on a return visit', '/', '.home .button.primary'),
    await row("A duel's table, the same", `/games/${id}`, OUR_TURN),
  ];
}
