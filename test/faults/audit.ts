import { expect } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { gameStream, loadDuel, loadGame } from '../../functions/features/contests';
import { loadFamily } from '../../functions/features/membership/stream';
import { recordWithNames } from '../../functions/features/review/records';
import { loadTournament } from '../../functions/features/tournaments/stream';
import { createServices, type Services } from '../../functions/platform/services/services';
import { dueItems } from '../../functions/platform/store/due';
import { logKey, type LogItem } from '../../functions/platform/store/log';
import type { Item } from '../../functions/platform/store/store';
import { runClocks, type Duel } from '../../shared/duel/state';
import { memberIn } from '../../shared/family/state';
import { isPerson } from '../../shared/game/bot-ids';
import { isMove } from '../../shared/game/events';
import { historyOf } from '../../shared/game/seats';
import type { Game } from '../../shared/game/state';
import { scoreOf } from '../../shared/par/run';
import { readRecord } from '../../shared/record/read';
import { isDerived } from '../support/fixtures';
import { sha256 } from '../support/random';
import type { Cluster } from './cluster';
import type { Crowd } from './crowd';
import type { Household } from './household';

type Stored = Item & { playerIds?: string[] };

/** Answers the titles of what a player has been told about a page since its game reached a version. */
export type Told = (playerId: string, path: string, sinceVersion?: number) => string[];

/** Lets the worker finish in peace, and then makes the checks. Answers every game. */
export async function audit(cluster: Cluster, crowd: Crowd, told: Told, household?: Household) {
  for (const { proxy } of cluster.instances) proxy.rule = undefined;
  // Longer than the pauses of a failing stream, and too short for notices to be summed up as late.
  for (const minutes of [0, 2, 2, 4, 4, 2, 2]) await cluster.advance(minutes);

  // It has folded nothing yet.
  const cold = createServices(cluster.instances[0].services);
  const { store } = cold;
  const scan = async () => {
    const items: Item[] = [];
    for await (const item of store.scan()) items.push(item);
    return items;
  };
  const items = await scan();
  const logs = items.filter((it) => it.sk.startsWith('log#')) as LogItem[];
  const idsOf = (kind: string) => [
    ...new Set(logs.filter(({ pk }) => pk.startsWith(kind)).map(({ pk }) => pk.split('#')[1])),
  ];

  const games = await Promise.all(idsOf('game#').map(async (id) => (await loadGame(cold, id))!));
  await household?.expectKept(items);
  expect.soft(crowd.surprises, 'answers').toEqual([]);
  expect.soft(movesIn(games, logs), 'moves in the logs').toEqual(movesOf(crowd));

  for (const game of games) {
    const record = Buffer.from(JSON.stringify(await recordWithNames(store, game)));
    expect.soft(readRecord(record, sha256), 'replay by the rules').toMatchObject({ ok: true });
    for (const { services } of cluster.instances)
      expect.soft(await loadGame(services, game.setup.id), 'warm fold').toEqual(game);
  }
  for (const id of idsOf('tournament#')) {
    const tournament = await loadTournament(cold, id);
    for (const { services } of cluster.instances)
      expect.soft(await loadTournament(services, id), 'warm fold').toEqual(tournament);
  }

  for (const id of idsOf('duel#')) {
    const duel = (await loadDuel(cold, id))!;
    for (const { services } of cluster.instances)
      expect.soft(await loadDuel(services, id), 'warm fold').toEqual(duel);
    const dealt = games
      .filter(({ setup }) => setup.run?.duelId === id)
      .map((game) => [game.setup.id, game.end !== null, scoreOf(game)]);
    const heard = duel.runs.map(({ gameId, isOver, score }) => [gameId, isOver, score]);
    expect.soft(heard.sort(), 'runs as their duel knows them').toEqual(dealt.sort());
    expect.soft(untoldSeats(duel, told), 'seats of a duel that were not told').toEqual([]);
  }

  const untold = games.filter((game) => !isTold(game, told)).map((game) => game.setup.id);
  expect.soft(untold, 'games that wait for a bot, or for someone not told').toEqual([]);
  // By the index: a kill while a mark is being cleared leaves the mark on an item whose work is done.
  for (const shard of dueItems(store, cluster.clock.now))
    expect.soft((await shard.next()).value, 'work left undone').toBeUndefined();

  await cluster.idle();
  await expectRebuilt(cold, scan);
  return games;
}

function movesOf({ acknowledged }: Crowd) {
  return acknowledged
    .map(({ gameId, expectedVersion, by, commandId, move }) => {
      const what = move.type === 'flip' ? move.position : move.picture;
      return `${gameId} ${expectedVersion + 1} ${by} ${commandId} ${what}`;
    })
    .sort();
}

function movesIn(games: Game[], logs: LogItem[]) {
  const movesOfGame = (game: Game) =>
    historyOf(game).flatMap(({ event, version }) => {
      if (!isMove(event) || !isPerson(game.seats[event.seat].playerId)) return [];
      const key = logKey(gameStream(game.setup.id), version);
      const { by, commandId } = logs.find(({ pk, sk }) => pk === key.pk && sk === key.sk)!;
      const what = event.type === 'flipped' ? event.position : event.picture;
      return isPerson(by) ? `${game.setup.id} ${version} ${by} ${commandId} ${what}` : [];
    });
  return games.flatMap(movesOfGame).sort();
}

function isTold({ setup, seats, turn }: Game, told: Told) {
  if (!turn) return true;
  const { playerId } = seats[turn.seat];
  // A run's player is told by its duel.
  if (setup.run) return isPerson(playerId);
  if (!isPerson(playerId)) return false;
  return told(playerId, `/games/${setup.id}`, turn.since.version).some((it) =>
    /^Your turn/.test(it),
  );
}

function untoldSeats(duel: Duel, told: Told) {
  return runClocks(duel).filter(({ seat }) => {
    const { playerId, clock } = duel.seats[seat];
    const titles = told(playerId!, `/duels/${duel.setup.id}`, clock.since.version);
    return !titles.some((it) => /^Your (turn|go)/.test(it));
  });
}

/** Removes what is derived, as a repair does. The whole store is compared, so that all that a rebuild loses or makes up is seen. */
async function expectRebuilt(services: Services, scan: () => Promise<Stored[]>) {
  async function comparable(items: Stored[]) {
    const entries = items.map(async (item) => {
      // A list's stored sum comes back at its next reading, and a rebuild sets timers to look again.
      if (/^(rollup|timer)#/.test(item.sk) || (await isOfFormerMember(services, item))) return [];
      // A derived row's version is that of the last command that changed it, or a later one.
      return [[`${item.pk} ${item.sk}`, isDerived(item) ? { ...item, version: 0 } : item]];
    });
    return Object.fromEntries((await Promise.all(entries)).flat());
  }
  const before = await scan();
  await Promise.all(before.filter(isDerived).map((it) => services.store.remove(it)));
  await rebuild(services);
  expect
    .soft(await comparable(await scan()), 'the store after a rebuild')
    .toEqual(await comparable(before));
}

/** Such a row of a feed is not shown, and not written again. */
async function isOfFormerMember(services: Services, { pk, sk, playerIds = [] }: Stored) {
  if (!sk.startsWith('feed#')) return false;
  const family = (await loadFamily(services, pk.split('#')[1]))!;
  return playerIds.some((id) => isPerson(id) && !memberIn(family, id));
}
