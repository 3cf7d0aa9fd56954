import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range, type Lot } from '../../shared/kernel/lists';
import { MINUTE } from '../../shared/kernel/time';
import { howMany, IS_LONG } from '../support/long';
import type { Fault, Rule } from '../support/proxy';
import { seededDealer, seededLot } from '../support/random';
import { audit } from './audit';
import { startCluster } from './cluster';
import { newCrowd } from './crowd';
import { startHousehold } from './household';
import { startPost } from './post';

const SEED = Number(process.env.FAULT_SEED ?? 1);
const WAVES = howMany(2, 6);
const MOST_CALM_WAVES = 30;
const MOVES_A_WAVE = 5;

/** One call in five is delayed or spoiled, and one in fifty on each of the SDK's tries. */
function storm(lot: Lot): Rule {
  const faults: Fault[] = ['drop', 'drop', 'lose-reply', 'lose-reply', 'lose-reply', 'cut-reply'];
  const doomed = new Map<string, Fault>();
  return async ({ id }) => {
    const draw = lot(100);
    if (draw < 2 && !doomed.has(id)) doomed.set(id, faults[lot(faults.length)]);
    if (doomed.has(id)) return doomed.get(id);
    if (draw < 3) return 'throttle';
    if (draw < 10) return faults[lot(faults.length)];
    if (draw < 20) await pause(lot(60));
  };
}

test(`games, duels, a tournament, a family and their notices come through a storm of faults (seed ${SEED})`, async () => {
  const lot = seededLot(SEED);
  const post = await startPost();
  const cluster = await startCluster(2, {
    dealer: seededDealer(SEED),
    pushOrigins: [post.push.origin],
    smtpUrl: post.smtp.url,
  });
  const crowd = newCrowd(() => {
    // So that a request which is sent again comes at another time, as it would.
    cluster.clock.now++;
    return cluster.instances[lot(2)].url;
  }, lot);
  crowd.beforeMove = post.date;
  const people = await Promise.all(range(6).map((it) => cluster.player(`Player ${it}`)));
  for (const [index, player] of people.entries()) {
    crowd.people.set(player.id, player);
    await (index < 4 ? post.byPush(player) : post.byMail(cluster, player));
  }

  const rule = storm(lot);
  for (const { proxy } of cluster.instances) proxy.rule = rule;
  const household = await startHousehold(crowd, [people[0], people[1], people[4]], people[3]);
  const steal = { game: 'steal', deck: 'quick' };
  const kinds = [
    [2, { ...steal, turnHours: 48 }],
    [3, steal],
    [2, { ...steal, roundsToWin: 1 }],
    [1, { ...steal, seats: 2, bots: ['medium'] }],
    [2, { game: 'match', pairs: 3 }],
    [3, { game: 'match', pairs: 12 }],
  ] as const;
  const tables = await Promise.all(
    [...kinds, ...(IS_LONG ? kinds : [])].map(async ([count, options], index) => {
      const players = range(count).map((seat) => people[(index + seat + (index > 5 ? 2 : 0)) % 6]);
      return { id: await crowd.startGame(players, options), viewer: players[0], players };
    }),
  );

  const duels = await Promise.all(
    [{ game: 'match', even: true, pairs: 2 }, { game: 'steal' }].map(async (options, index) => {
      const players = [people[index], people[index + 4]];
      return { id: await crowd.startDuel(players, options), viewer: players[0], players };
    }),
  );

  const [organiser, ...entrants] = people.slice(2, 5);
  const rules = { format: 'round-robin', game: 'match', pairs: 2, roundsToWin: 1 };
  const made = await crowd.command(organiser, '/api/tournaments', {
    ...rules,
    size: 4,
    bots: ['easy'],
  });
  const path = `/api/tournaments/${made.id}`;
  await Promise.all(
    entrants.map((it) => crowd.command(it, `${path}/join`, { invite: made.invite })),
  );
  async function playTournament() {
    const { games, status } = await crowd.get(organiser, path);
    const running = games.filter((game) => game.status === 'playing');
    await Promise.all(running.map(({ id }) => crowd.play(id, organiser, 2 * MOVES_A_WAVE)));
    return status;
  }

  const notePlaces = [
    { path: `/api/games/${tables[0].id}`, players: tables[0].players },
    { path: `/api/duels/${duels[0].id}`, players: duels[0].players },
  ];
  async function playForTheFeed() {
    const id = await crowd.startGame([people[0], people[1]], { game: 'match', pairs: 2 });
    await crowd.play(id, people[0], Infinity);
  }

  for (const wave of range(WAVES)) {
    // The instance dies as its worker is about to make a write.
    const victim = wave % 2;
    let writes = 1 + lot(20);
    let replaced: Promise<void> | undefined;
    cluster.instances[victim].proxy.rule = (call) => {
      if (!/^(player|notice)#/.test(call.pk) || call.operation !== 'PutItem' || writes-- > 0)
        return rule(call);
      replaced = cluster.replace(victim).then(() => {
        cluster.instances[victim].proxy.rule = rule;
      });
      return lot(2) === 0 ? 'drop' : 'lose-reply';
    };
    for (const { worker } of cluster.instances) worker.sweep();
    await Promise.all([
      playTournament(),
      household.visit(wave, notePlaces[wave % 2]),
      wave === 0 && playForTheFeed(),
      wave === 1 && household.removeGuest(),
      ...tables.map(({ id, viewer }) => crowd.play(id, viewer, MOVES_A_WAVE)),
      ...duels.map(({ id, viewer }) => crowd.visit(id, viewer, 2 * MOVES_A_WAVE)),
    ]);
    await cluster.idle();
    if (!replaced) cluster.instances[victim].proxy.rule = rule;
    await replaced;
    await cluster.idle();
    cluster.clock.now += MINUTE;
  }

  const games = await audit(cluster, crowd, post.told, household);
  for (let wave = 0; wave < MOST_CALM_WAVES; wave++) {
    if ((await playTournament()) === 'finished') break;
    await cluster.settle();
  }
  await cluster.settle();

  const tournament = await crowd.get(organiser, path);
  expect([tournament.ending, tournament.games.length]).toEqual(['played', 6]);
  for (const { id } of [organiser, ...entrants])
    expect(post.told(id, `/tournaments/${made.id}`)).toContain('The tournament is over');

  // The storm was one, and left something to check.
  const dealt = new Set(cluster.proxies.flatMap((proxy) => Object.keys(proxy.faults)));
  expect([...dealt].sort()).toEqual(['cut-reply', 'drop', 'lose-reply', 'throttle']);
  expect(cluster.proxies.length).toBeGreaterThan(howMany(2, 4));
  expect(crowd.retries).toBeGreaterThan(0);
  expect(crowd.acknowledged.length).toBeGreaterThan(howMany(50, 200));
  expect(new Set(games.map(({ status }) => status))).toEqual(new Set(['playing', 'finished']));
  expect(games.filter(({ setup, end }) => setup.run && end).length).toBeGreaterThan(1);
  expect(cluster.logged.join()).toContain('A stream failed to settle');
}, 600_000);
