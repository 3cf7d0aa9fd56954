import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import type { FactItem } from '../../functions/features/notices/inbox';
import { settleTournament } from '../../functions/features/tournaments/settle';
import { createServices } from '../../functions/platform/services/services';
import type { Key } from '../../functions/platform/store/store';
import { range } from '../../shared/kernel/lists';
import { DAY, HOUR } from '../../shared/kernel/time';
import type { Client } from '../support/client';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { makeTournament } from '../support/tournaments';

let magpie: Magpie, everyone: Client[];
let ada: Client, ben: Client, cat: Client, dan: Client, eve: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  everyone = await magpie.players('Ada', 'Ben', 'Cat', 'Dan', 'Eve', 'Fay');
  [ada, ben, cat, dan, eve] = everyone;
});

type Cup = Awaited<ReturnType<typeof makeTournament>>;
const idsOf = (players: Client[]) => players.map(({ id }) => id);
const goAway = (player: Client, days: number) =>
  player.must('PUT', '/api/me/away', { until: magpie.clock.now + days * DAY });
const gameLogs = async () =>
  (await magpie.items()).filter((it) => it.pk.startsWith('game#') && it.sk === 'log#00000001');
/** A notice forgets its news once it is dealt with, so this needs the worker stopped. */
const announcements = async () =>
  ((await magpie.items()) as FactItem[]).filter((it) => it.news?.kind === 'tournament-won');

/** Those who are `present` take their turns, and of two the one who signed up first wins. */
async function playTurns(cup: Cup, present: Client[]) {
  for (const { id, players } of await cup.running()) {
    const opponents = present.filter((it) => players.includes(it.id));
    if (opponents.length === 2) await magpie.playOut(id, opponents, opponents[0]);
    const { turn } = await magpie.game(id);
    if (turn && players[turn.seat] === opponents[0]?.id)
      await magpie.playAttempt(id, opponents, false);
  }
}

/** A turn a day. Ada is away for the first ten days, one never plays, and the server dies on day 10. */
async function liveThrough(cup: Cup, players: Client[], vanished: Client) {
  await goAway(ada, 10);
  // Passing it on moves her games, which would make an opponent's move stale.
  await magpie.settle();
  for (let day = 0; (await cup.view()).status === 'playing'; day++) {
    if (day > 40) throw new Error('The tournament did not end');
    if (day === 10) magpie.stopWorker();
    const present = players.filter((it) => it !== vanished && (it !== ada || day >= 10));
    await playTurns(cup, present);
    if (day === 10) await magpie.restart();
    await magpie.advance(DAY);
  }
  return cup.view();
}

test('a round robin of five ends by itself through a kill, a holiday and a vanished player', async () => {
  const players = everyone.slice(0, 5);
  const cup = await makeTournament(players, { roundsToWin: 2 });
  const view = await liveThrough(cup, players, eve);

  expect([view.winners, view.ending]).toEqual([[ada.id], 'played']);
  expect(view.standings.map((it) => [it.playerId, it.points])).toEqual(
    players.map(({ id }, place) => [id, 8 - 2 * place]),
  );
  expect(view.entrants.map((it) => it.withdrawn)).toEqual([null, null, null, null, 'deadline']);
  expect(view.entrants[0].awayDaysLeft).toBe(4);
  expect(await gameLogs()).toHaveLength(view.games.length);
  expect((await ben.must('GET', '/api/me/tournaments')).tournaments).toMatchObject([
    { id: cup.id, status: 'finished', decided: 10, winners: [{ name: 'Ada' }] },
  ]);
});

test('a knockout of six ends by itself through a kill, a holiday and a vanished player', async () => {
  const options = { format: 'knockout', game: 'steal', deck: 'quick', pairs: undefined };
  const cup = await makeTournament(everyone, options);
  const { players } = (await cup.running()).find((game) => !game.players.includes(ada.id))!;
  const vanished = everyone.find((it) => it.id === players[0])!;
  const view = await liveThrough(cup, everyone, vanished);

  expect(view.winners).toEqual([ada.id]);
  expect(view.pairings.map((it) => it.outcome!.by).sort()).toEqual([
    ...['bye', 'bye'],
    ...['play', 'play', 'play', 'play'],
    'resignation',
  ]);
  expect(view.entrants.filter((it) => it.withdrawn)).toMatchObject([
    { playerId: vanished.id, withdrawn: 'deadline' },
  ]);
  expect(await gameLogs()).toHaveLength(5);
});

test('a month away holds a tournament up for 14 days only', async () => {
  const cup = await makeTournament([ada, ben, cat]);
  const start = magpie.clock.now;
  const deadline = async () =>
    (await cup.running()).find((game) => game.players[game.awaited[0]] === ben.id)?.deadline;
  expect(await deadline()).toBe(start + 48 * HOUR);
  await goAway(ben, 30);
  await magpie.advance(DAY);
  expect(await deadline()).toBe(start + 14 * DAY + 48 * HOUR);
  await goAway(ben, 30);
  await magpie.settle();
  expect(await deadline()).toBe(start + 14 * DAY + 48 * HOUR);

  await ben.must('PUT', '/api/me/away', { until: null });
  await magpie.settle();
  expect(await deadline()).toBe(start + DAY + 48 * HOUR);
  expect((await cup.view()).entrants[1]).toMatchObject({ awayUntil: null, awayDaysLeft: 13 });
});

test('results that many workers find at once start each next game once', async () => {
  const cup = await makeTournament([ada, ben, cat, dan], { gamesAtOnce: 1 });
  await magpie.settle();
  magpie.stopWorker();
  for (const games of [4, 6, 6]) {
    await playTurns(cup, everyone);
    // Each has a cache of its own, as separate processes have.
    await Promise.all(
      range(4).map(() => settleTournament(createServices(magpie.services), cup.id)),
    );
    expect([(await cup.view()).games.length, (await gameLogs()).length]).toEqual([games, games]);
  }
  expect((await cup.view()).standings.map((it) => it.points)).toEqual([6, 4, 2, 0]);
});

test('a worker that is killed after every single write still gets to the end', async () => {
  const cup = await makeTournament([ada, ben, cat, dan], { gamesAtOnce: 1 });
  await magpie.settle();
  magpie.stopWorker();
  const { store } = magpie.services;

  /** Answers whether the run found nothing more to write. Writing what is there already is free. */
  async function runUntilFirstWrite() {
    let dead = false;
    let queue: Promise<unknown> = Promise.resolve();
    const dying =
      (write: (...args) => Promise<unknown>) =>
      (key: Key, ...more) => {
        const done = queue.then(async () => {
          if (dead) throw new Error('Killed');
          const before = await store.get(key);
          const answer = await write(key, ...more);
          dead = !isDeepStrictEqual(await store.get(key), before);
          if (dead) throw new Error('Killed');
          return answer;
        });
        queue = done.catch(() => {});
        return done;
      };
    const writes = {
      put: dying(store.put),
      putNew: dying(store.putNew),
      change: dying(store.change),
    };
    const services = createServices({ ...magpie.services, store: { ...store, ...writes } });
    await settleTournament(services, cup.id).catch((error) => expect(error.message).toBe('Killed'));
    await queue;
    return !dead;
  }

  let kills = 0;
  for (const stage of range(3)) {
    if (stage === 1) await dan.command(`${cup.path}/withdraw`);
    await playTurns(cup, [ada, ben, cat].concat(stage === 0 ? dan : []));
    while (!(await runUntilFirstWrite())) expect(++kills).toBeLessThan(100);
  }
  const view = await cup.view();
  expect(kills).toBeGreaterThan(10);
  expect([view.winners, view.standings.map((it) => it.points)]).toEqual([[ada.id], [6, 4, 2, 0]]);
  expect(await gameLogs()).toHaveLength(view.games.length);
  expect((await announcements()).map((it) => [it.playerId, it.news]).sort()).toEqual(
    idsOf([ada, ben, cat, dan])
      .sort()
      .map((id) => [id, { kind: 'tournament-won', tournamentId: cup.id, winners: [ada.id] }]),
  );
});

test('a deleted organiser forfeits, leaves no row behind, and the next entrant takes over', async () => {
  const cup = await makeTournament([ben, cat, dan]);
  await magpie.settle();
  await ben.must('DELETE', `/api/players/${ben.id}`);
  await magpie.settle();
  const view = await cup.view(cat);
  expect([view.organiser.playerId, view.entrants[0].name]).toEqual([cat.id, null]);
  expect((await cup.running(cat)).map((game) => game.players.toSorted())).toEqual([
    idsOf([cat, dan]).sort(),
  ]);
  const rows = (await magpie.items()).filter((it) => it.sk === `tournament.${cup.id}`);
  expect(rows.map((it) => it.pk).sort()).toEqual([`player#${cat.id}`, `player#${dan.id}`].sort());
});

test('a rebuild writes the lists again, and tells nobody', async () => {
  const cup = await makeTournament([ada, ben, cat]);
  await playTurns(cup, everyone);
  await magpie.settle();
  const before = await ben.must('GET', '/api/me/tournaments');
  for (const item of await magpie.items()) {
    if (/^tournaments?\./.test(item.sk) || item.sk === 'notice' || item.sk.startsWith('fact#'))
      await magpie.services.store.remove(item);
  }
  expect(await ben.must('GET', '/api/me/tournaments')).toEqual({ tournaments: [] });
  magpie.stopWorker();
  await rebuild(magpie.services);
  expect(await ben.must('GET', '/api/me/tournaments')).toEqual(before);
  expect(await announcements()).toEqual([]);
});
