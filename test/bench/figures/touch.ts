import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { historyOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { range } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import { startMagpie } from '../../support/magpie';
import { startBareTable } from '../bare-table';
import { cardAt, OUR_TURN, slowDown, startBrowser } from '../browser';
import { dealDuel } from '../duel-run';
import { untilDone } from '../processes';
import { ms, type Row } from '../rows';
import { LATENCY, startSlowLink } from '../slow-link';
import { median, percentile } from '../timing';

const BETWEEN_TAPS = SECOND / 4;
const FINGER_DOWN = 50;
const RUNS = 3;
const POOR_LATENCY = 400;

/** Clears the table, with a miss before every other pair. No miss holds a card of the attempt after it. */
function tapsFor({ round }: Game) {
  const { layout } = round!.deal;
  const pictures = [...new Set(layout.map(([picture]) => picture))];
  const pairs = pictures.map((it) => range(layout.length).filter((at) => layout[at][0] === it));
  return pairs.flatMap((pair, number) =>
    number % 2 === 0 && pairs[number + 2]
      ? [pairs[number + 1][0], pairs[number + 2][0], ...pair]
      : pair,
  );
}

/** Notes in the page, for each tap, the time from the finger's lifting until the frame that has the face, less the latency. */
function watchTaps(page: Page, added: number) {
  return page.evaluate((latency) => {
    const times = (window.times = []);
    let taps = 0;
    addEventListener('pointerup', ({ target, timeStamp }) => {
      const place = (target as Element).closest('.place');
      if (!place) return;
      const tap = taps++;
      const observer = new MutationObserver(() => {
        // The tap itself changes the card, which may still be up from before.
        const isAnswer = performance.now() - timeStamp > latency && !place.matches('.pending');
        if (!isAnswer || !place.querySelector('.card.up .face')) return;
        observer.disconnect();
        requestAnimationFrame(() => (times[tap] = performance.now() - timeStamp - latency));
      });
      observer.observe(place, { subtree: true, childList: true, attributes: true });
    });
  }, added);
}

/** A slow phone with one table open. Answers a way to tap cards at the pace. */
async function openTable(page: Page, path: string, latency: number) {
  await page.goto(path);
  await page.locator(cardAt(0)).waitFor();
  // The cards are dealt, and the rest of the app arrives.
  await pause(2 * SECOND);
  const devTools = await slowDown(page);
  await watchTaps(page, latency);
  return async function tap(positions: number[]) {
    const boxes = await Promise.all(positions.map((it) => page.locator(cardAt(it)).boundingBox()));
    const start = performance.now();
    const touches = boxes.map(async ({ x, y, width, height }, index) => {
      await pause(start + index * BETWEEN_TAPS - performance.now());
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      const down = devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await pause(FINGER_DOWN);
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await down;
    });
    await Promise.all(touches);
    await pause(SECOND);
    await page.locator('.place.pending').last().waitFor({ state: 'detached' });
  };
}

async function measureAt(latency: number, games: ('match' | 'steal')[]) {
  const magpie = untilDone(await startMagpie({ site: 'dist/web', clock: Date.now }));
  const newPage = await startBrowser(await startSlowLink(magpie.url, latency));
  const bare = await startSlowLink(await startBareTable(), latency);
  const results = Object.fromEntries(
    ['bare', ...games].map((name) => [name, { times: [] as number[], made: 0, dropped: 0 }]),
  );

  for (const name of range(RUNS).flatMap(() => Object.keys(results))) {
    const { player, id } = await dealDuel(magpie, name === 'steal' ? name : 'match');
    const page = await newPage(player, { hasTouch: true, isMobile: true });
    const tap = await openTable(page, name === 'bare' ? bare : `/games/${id}`, latency);
    const taps: number[] = [];
    const play = (positions: number[]) => (taps.push(...positions), tap(positions));
    if (name === 'bare') await play(range(24));
    else if (latency === POOR_LATENCY) {
      // A player looks at an attempt's faces before the next.
      const all = tapsFor(await magpie.game(id)).slice(0, 16);
      while (all.length > 0) await play(all.splice(0, 2));
    } else if (name === 'match') await play(tapsFor(await magpie.game(id)));
    else
      for (;;) {
        // The next attempt begins as soon as it may, while the Magpie's is still being acted out.
        await page.locator(`${OUR_TURN}, .place[aria-disabled="false"]`).first().waitFor();
        const { table } = (await player.view(id)).round;
        const down = range(table.length).filter((position) => table[position] === 'down');
        if (down.length < 7) break;
        await play([down[taps.length % (down.length - 1)], down.at(-1)!]);
      }

    const flipped = historyOf(await magpie.game(id)).flatMap(({ event }) =>
      event.type === 'flipped' && event.seat === 0 ? event.position : [],
    );
    if (flipped.length === taps.length && flipped.join() !== taps.join())
      throw new Error('The taps were stored out of order');
    results[name].made += taps.length;
    results[name].dropped += taps.length - flipped.length;
    results[name].times.push(...(await page.evaluate(() => window.times)));
    await page.context().close();
  }
  return results;
}

export async function measure(): Promise<Row[]> {
  const usual = await measureAt(LATENCY, ['match', 'steal']);
  const poor = await measureAt(POOR_LATENCY, ['match']);
  function row(figure: string, { times, made, dropped }, floor: number[]): Row {
    const seen = times.filter(Boolean);
    return {
      figure,
      magpie: `${ms(median(seen))}; p90 ${ms(percentile(seen, 0.9))}; ${dropped} of ${made} taps dropped`,
      beside: `${ms(median(floor))}, a bare page`,
      ratio: median(seen) / median(floor),
    };
  }
  const second = { ...poor.match, times: poor.match.times.filter((_, tap) => tap % 2 === 1) };
  return [
    row(
      `Touch to face in a duel of Memory Match, beyond ${LATENCY} ms of latency`,
      usual.match,
      usual.bare.times,
    ),
    row('The same in Memo Steal', usual.steal, usual.bare.times),
    row(
      `An attempt's second card in Memory Match, beyond ${POOR_LATENCY} ms`,
      second,
      poor.bare.times,
    ),
  ];
}
