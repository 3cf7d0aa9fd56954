import { rm } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../functions/hosts/local/database';
import { collect } from '../../functions/platform/store/adapter';
import { range } from '../../shared/kernel/lists';
import { newClient } from '../support/client';
import { howMany, IS_LONG } from '../support/long';
import { scratchFolder } from '../support/magpie';
import { serveMagpie } from '../support/process';
import { seededLot } from '../support/random';
import { audit } from './audit';
import { startCluster } from './cluster';
import { newCrowd } from './crowd';
import { startPost } from './post';

const KILLS = howMany(3, 20);
const TABLES = 6;

test(`the real process, killed ${KILLS} times under load, loses nothing`, async () => {
  const lot = seededLot(Number(process.env.FAULT_SEED ?? 1));
  const post = await startPost();
  const folder = await scratchFolder();
  const errors: string[] = [];
  const start = () => serveMagpie(folder, { env: { MAGPIE_PUSH_ORIGINS: post.push.origin } });
  let serving = start();
  onTestFinished(async () => void (await (await serving).stop('SIGKILL')));
  const addressOf = ({ port }: { port: number }) => `http://127.0.0.1:${port}`;

  const crowd = newCrowd(async () => addressOf(await serving), lot);
  const first = addressOf(await serving);
  const people = await Promise.all(range(4).map((it) => newClient(() => first).signUp(`P${it}`)));
  for (const player of people) {
    crowd.people.set(player.id, player);
    await post.byPush(player);
  }

  async function kill() {
    const server = await serving;
    await server.stop('SIGKILL');
    errors.push(server.output.stderr);
  }

  // Kills follow the count of moves, so that a slow machine is under load at each one too.
  let kills = 0;
  let movesLeft = 10;
  crowd.beforeMove = (gameId, version) => {
    post.date(gameId, version);
    if (kills === KILLS || movesLeft-- > 0) return;
    movesLeft = TABLES + lot(12);
    if (++kills < KILLS) serving = kill().then(start);
  };

  async function keepPlaying(table: number) {
    const players = [people[table % 4], people[(table + 1) % 4]];
    const options =
      table % 2 === 0 ? { game: 'steal', deck: 'quick' } : { game: 'match', pairs: 4 };
    while (kills < KILLS) {
      const id = await crowd.startGame(players, options);
      while (kills < KILLS && (await crowd.play(id, players[0], 2)).status === 'playing');
    }
  }
  async function keepDuelling() {
    const players = [people[0], people[2]];
    while (kills < KILLS) {
      const id = await crowd.startDuel(players, { game: 'match', even: true, pairs: 2 });
      while (kills < KILLS && (await crowd.visit(id, players[0], 6)).status === 'playing');
    }
  }
  await Promise.all([...range(TABLES).map(keepPlaying), keepDuelling()]);
  await kill();

  const database = await openDatabase(folder);
  const items = await collect(database.store.scan());
  expect(await database.damage()).toEqual([]);
  database.close();
  await rm(folder, { recursive: true });
  // What it has left, under a clock that can be moved past the dead process's leases.
  const cluster = await startCluster(
    1,
    { pushOrigins: [post.push.origin] },
    { items, now: Date.now() },
  );
  const games = await audit(cluster, crowd, post.told);

  expect(errors).toEqual(range(KILLS).map(() => ''));
  expect(cluster.logged).toEqual([]);
  expect(crowd.retries).toBeGreaterThan(KILLS);
  expect(games.map(({ status }) => status)).toContain(IS_LONG ? 'finished' : 'playing');
}, 600_000);
