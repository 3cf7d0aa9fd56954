import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { workOn } from '../../functions/app/worker';
import { dailyBackups } from '../../functions/cli/backups/daily';
import { loadGame } from '../../functions/features/contests';
import { ownerToken } from '../../functions/features/players/links';
import { startServer, type ServerOptions } from '../../functions/hosts/local/server';
import type { Services } from '../../functions/platform/services/services';
import type { Item } from '../../functions/platform/store/store';
import { newClient, type Client } from './client';
import { databaseAt, startTable } from './dynamodb';
import { peekingMove } from './moves';
import { seededDealer } from './random';

export const scratchFolder = () => mkdtemp(join(tmpdir(), 'magpie-test-'));

/** `npm run test:long` runs the server's tests once more with this set. */
export const IS_ON_DYNAMODB = process.env.MAGPIE_TEST_STORE === 'dynamodb';

/** The real server in this process, with a clock that stands still until `advance` moves it. */
export async function startMagpie(options: Partial<ServerOptions> = {}) {
  const folder = await scratchFolder();
  const logged: string[] = [];
  const clock = { now: Date.UTC(2027, 0, 4, 12) };
  const dealer = seededDealer(1);
  const table = IS_ON_DYNAMODB ? await startTable() : null;
  const start = (port: number, more = {}) =>
    startServer({
      data: table ? databaseAt(table) : folder,
      sweepEvery: null,
      dealer,
      clock: () => clock.now,
      backupsOf: (...parts) =>
        dailyBackups({ data: folder, backups: join(folder, 'backups'), port }, ...parts),
      logger: {
        info: () => {},
        warn: () => {},
        error: (message, fields) => logged.push(`${message} ${JSON.stringify(fields)}`),
      },
      ...options,
      ...more,
      port,
    });
  let server = await start(0);

  const magpie = {
    folder,
    clock,
    /** The errors that the server has logged. */
    logged,
    url: `http://localhost:${server.port}`,
    get services() {
      return server.services;
    },
    /** The secret of the owner's link, until the owner's links are first revoked. */
    ownerToken: () => ownerToken(server.services.keys, 0),

    client: () => newClient(() => `http://127.0.0.1:${server.port}`),
    player: (name: string, more = {}) => magpie.client().signUp(name, more),
    async players(...names: string[]) {
      const players = [];
      for (const name of names) players.push(await magpie.player(name));
      return players;
    },

    /** Waits for the work that is under way, sweeps, and waits again. */
    async settle() {
      await server.worker.idle();
      server.worker.sweep();
      await server.worker.idle();
    },
    async advance(milliseconds: number) {
      await server.worker.idle();
      clock.now += milliseconds;
      await magpie.settle();
    },
    /** Moves the clock, and does what the server's own schedule would then. A long step is an outage. */
    async tick(milliseconds = 0) {
      await server.worker.idle();
      clock.now += milliseconds;
      server.worker.tick();
      await server.worker.idle();
    },
    /** As if the process died before the worker ran: work stays due until `restart` and `settle`. */
    stopWorker: () => server.worker.stop(),
    async restart(more: Partial<ServerOptions> = {}) {
      await server.close();
      server = await start(server.port, more);
    },

    /** The secret state. */
    game: async (id: string) => (await loadGame(server.services, id))!,
    async items() {
      const items: Item[] = [];
      for await (const item of server.services.store.scan()) items.push(item);
      return items;
    },

    /** One attempt by whichever of `players` is on turn. It wins cards or not as asked, where the table allows. */
    async playAttempt(id: string, players: Client[], wins = true) {
      const { seats, turn } = await magpie.game(id);
      const player = players.find((it) => it.id === seats[turn!.seat].playerId)!;
      await player.move(id, peekingMove(await magpie.game(id), wins));
      return player.move(id, peekingMove(await magpie.game(id), wins));
    },
    /** Plays to the end. If a `winner` is named, the others win cards only when play is stuck. */
    async playOut(id: string, players: Client[], winner?: Client) {
      let misses = 0;
      for (let attempts = 0; attempts < 2000; attempts++) {
        const { seats, turn } = await magpie.game(id);
        if (!turn) return magpie.settle();
        const playerId = seats[turn.seat].playerId;
        if (!players.some((it) => it.id === playerId)) {
          await magpie.settle();
          continue;
        }
        const tries = !winner || winner.id === playerId || misses >= seats.length;
        const { recap } = await magpie.playAttempt(id, players, tries);
        misses = recap.some(({ type }) => type === 'paired' || type === 'stolen') ? 0 : misses + 1;
      }
      throw new Error('The game did not end');
    },

    async stop() {
      await server.close();
      await table?.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
  return magpie;
}

export type Magpie = Awaited<ReturnType<typeof startMagpie>>;

/** One run of the worker on one stream, which throws what it throws. */
export function settleStream(services: Services, stream: string) {
  const { work, id } = workOn(services, stream);
  return work!.settle(services, id);
}
