import { expect, test } from 'vitest';
import { gameStream } from '../../functions/features/contests/streams';
import { logKey } from '../../functions/platform/store/log';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { beginRun, duelSeenBy, finishRun, playRun, startDuel } from '../support/duels';
import { playDaily } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { tokenIn } from '../support/relatives';
import { makeTournament } from '../support/tournaments';

const TINY = { even: true, pairs: 3 };

async function setUp() {
  const magpie = await ownMagpie();
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  return { magpie, ada, ben };
}

/** Damage is logged, and a test of it expects that. */
async function damage(magpie: Magpie, gameId: string) {
  await magpie.settle();
  await magpie.services.store.put({ ...logKey(gameStream(gameId), 1), format: 1, events: '[' });
  await magpie.restart();
}

test('a run that ends after its deadline does not count, though no sweep has come', async () => {
  const { magpie, ada, ben } = await setUp();
  const id = await startDuel([ada, ben], { ...TINY, turnHours: 24 });
  await playRun(magpie, ada, id, 3);
  const late = await beginRun(ben, id);
  await magpie.settle();
  magpie.clock.now += DAY + MINUTE;
  await finishRun(magpie, ben, late.id).catch(() => {});
  await magpie.settle();
  expect((await duelSeenBy(ada, id)).rounds[0].winner).toBe(0);
});

test('a damaged run counts for nobody, and the duel goes on', async () => {
  const { magpie, ada, ben } = await setUp();
  const id = await startDuel([ada, ben], TINY);
  await playRun(magpie, ada, id);
  await damage(magpie, (await beginRun(ben, id)).id);
  await playRun(magpie, ben, id, 2);
  await playRun(magpie, ada, id);
  const { rounds } = await duelSeenBy(ben, id);
  expect(rounds.slice(0, 2).map(({ winner }) => winner)).toEqual([null, 0]);
  magpie.logged.length = 0;
});

test("a tournament's damaged game is played again", async () => {
  const { magpie, ada, ben } = await setUp();
  const cat = await magpie.player('Cat');
  const cup = await makeTournament([ada, ben, cat], { format: 'knockout' });
  await magpie.settle();
  const [broken] = await cup.running();
  await damage(magpie, broken.id);
  await magpie.advance(DAY + HOUR);
  const [again] = await cup.running();
  expect(again.id).not.toBe(broken.id);
  await magpie.playOut(again.id, [ada, ben, cat]);
  await magpie.playOut((await cup.running())[0].id, [ada, ben, cat]);
  expect((await cup.view()).status).toBe('finished');
  magpie.logged.length = 0;
});

test('the history holds every kind by date, and its pages leave out nothing', async () => {
  const { magpie, ada, ben } = await setUp();
  const resign = async (kind: string, id: string) => {
    await ben.command(`/api/${kind}s/${id}/resign`);
    return id;
  };
  const ended: string[] = [];
  for (let day = 0; day < 18; day++)
    for (const finish of [
      async () => resign('game', await startGame([ada, ben])),
      async () => (await playDaily(magpie, ada)).id,
      async () => resign('duel', await startDuel([ada, ben])),
    ]) {
      ended.unshift(await finish());
      await magpie.advance(8 * HOUR);
    }
  const first = await ada.must('GET', '/api/me/history');
  const items = [...first.items];
  for (let { next } = first; next;) {
    const page = await ada.must('GET', `/api/me/history?next=${encodeURIComponent(next)}`);
    items.push(...page.items);
    ({ next } = page);
  }
  expect(first.items.length).toBeLessThan(ended.length);
  expect(items.map(({ id }) => id)).toEqual(ended);
});

test("a duel's review holds no run that is under way, and its watch link opens nothing else", async () => {
  const { magpie, ada, ben } = await setUp();
  const id = await startDuel([ada, ben], TINY);
  await playRun(magpie, ada, id);
  await playRun(magpie, ben, id, 2);
  const underWay = await beginRun(ada, id);
  const path = `/api/duels/${id}/watch-link`;
  const headers = { 'Magpie-Watch': tokenIn((await ada.must('POST', path)).link) };
  const guest: Client = magpie.client();
  for (const review of [
    await ben.must('GET', `/api/duels/${id}/review`),
    await guest.must('GET', '/api/watch/duel', undefined, headers),
  ]) {
    expect(Object.keys(review.records)).toHaveLength(2);
    expect(JSON.stringify(review.records)).not.toContain(underWay.id);
  }
  expect(problemOf(await guest.get('/api/watch', headers))[1]).toBe('watch-link-invalid');
  await ada.must('DELETE', path);
  expect(problemOf(await guest.get('/api/watch/duel', headers))[1]).toBe('watch-link-invalid');
});
