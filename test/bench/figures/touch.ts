import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { openRun } from '../../../functions/features/duels/runs';
import { derivedId } from '../../../functions/platform/keys';
import { historyOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { range } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import { startMagpie } from '../../support/magpie';
import { cardAt, OUR_TURN, slowDown, startBrowser } from '../browser';
import { untilDone } from '../processes';
import { ms, type Row } from '../rows';
import { LATENCY, startSlowLink } from '../slow-link';
import { median, percentile } from '../timing';

const PAIRS = 12;
const FINGER_DOWN = 50;
const MOST_ADDED = 60;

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

/** Notes in the page, for each tap, the time from the finger's lifting until the frame that has the face. */
function watchTaps(page: Page) {
  return page.evaluate(() => {
    const times = (window.times = []);
    addEventListener('pointerup', ({ target, timeStamp }) => {
      const place = (target as Element).closest('.place');
      if (!place) return;
      const observer = new MutationObserver(() => {
        if (!place.querySelector('.card.up .face')) return;
        observer.disconnect();
        requestAnimationFrame(() => times.push(performance.now() - timeStamp));
      });
      observer.observe(place, { subtree: true, childList: true, attributes: true });
    });
  });
}

async function playRuns(tapsASecond: number) {
  const magpie = untilDone(await startMagpie({ site: 'dist/web', clock: Date.now }));
  const player = await magpie.player('Ada');
  const newPage = await startBrowser(await startSlowLink(magpie.url));
  const page = await newPage(player, { hasTouch: true, isMobile: true });
  const devTools = await slowDown(page);
  const times: number[] = [];
  let [made, dropped] = [0, 0];

  for (const number of range(2)) {
    const id = derivedId('run', String(number));
    const setup = { kind: 'practice', par: 24, duelId: null, round: null } as const;
    const size = { game: 'match', pairs: PAIRS } as const;
    const taps = tapsFor(await openRun(magpie.services, id, player.id, size, setup));
    await page.goto(`/games/${id}`);
    await page.locator(OUR_TURN).waitFor();
    // The cards are dealt, and the rest of the app arrives.
    await pause(4 * SECOND);
    await watchTaps(page);
    const boxes = await Promise.all(taps.map((it) => page.locator(cardAt(it)).boundingBox()));

    const start = performance.now();
    const touches = boxes.map(async ({ x, y, width, height }, index) => {
      await pause(start + (index * SECOND) / tapsASecond - performance.now());
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      const down = devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await pause(FINGER_DOWN);
      await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await down;
    });
    await Promise.all(touches);
    await pause(SECOND);
    await page.locator('.place.pending').last().waitFor({ state: 'detached' });

    const flipped = historyOf(await magpie.game(id)).flatMap(({ event }) =>
      event.type === 'flipped' ? event.position : [],
    );
    made += taps.length;
    dropped += taps.length - flipped.length;
    if (flipped.length === taps.length && flipped.join() !== taps.join())
      throw new Error('The taps were stored out of order');
    times.push(...(await page.evaluate(() => window.times)));
  }

  await page.context().close();
  const added = median(times) - LATENCY;
  return {
    magpie: `${ms(added)}; p90 ${ms(percentile(times, 0.9) - LATENCY)}; ${dropped} of ${made} taps dropped`,
    target: {
      text: `within ${MOST_ADDED} ms, none dropped`,
      met: added <= MOST_ADDED && dropped === 0,
    },
  };
}

export async function measure(): Promise<Row[]> {
  const figure = `Touch to face in a run, beyond ${LATENCY} ms of latency, at four taps a second`;
  return [
    { figure, ...(await playRuns(4)) },
    { figure: 'The same at two taps a second', ...(await playRuns(2)) },
  ];
}
