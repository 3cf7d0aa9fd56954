import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { Dealer } from '../../../shared/game/dealer';
import { SECOND } from '../../../shared/kernel/time';
import { FEATURES } from '../../app/features';
import { createApp } from '../../app/router';
import { createSenders, type Senders, type SenderSettings } from '../../platform/senders/senders';
import {
  createServices,
  type Backups,
  type Logger,
  type Services,
} from '../../platform/services/services';
import { StoreFault } from '../../platform/store/faults';
import { addressOf, isLoopbackOnly } from './address';
import { catchingUp } from './catch-up';
import { openDatabase, type Database } from './database';
import { faultError } from './folder-faults';
import { localKeys } from './keys';
import type { Witness } from './move-in';
import { loadSite } from './site';
import { errorCode, UserError } from './user-error';
import { createLocalWorker, reportingDue, type LocalWorker } from './worker';

export interface ServerOptions extends SenderSettings {
  /** A folder, or a database that is open already. */
  data: string | Database;
  witness?: Witness;
  port: number;
  host?: string;
  publicUrl?: string;
  openSignUp?: boolean;
  pushOrigins?: readonly string[];
  /** The folder of the built client. Without it only the API is served. */
  site?: string;
  /** Null leaves sweeping to the caller. */
  sweepEvery?: number | null;
  clock?: () => number;
  backupsOf?: (database: Database, clock: () => number) => Backups;
  dealer?: Dealer;
  senders?: Senders;
  logger?: Logger;
}

export interface RunningServer {
  port: number;
  services: Services;
  worker: LocalWorker;
  close: () => Promise<void>;
}

export const terminalLogger: Logger = {
  info: () => {},
  warn: (message, fields) => console.warn(new Date().toISOString(), message, fields ?? ''),
  error: (message, fields) => console.error(new Date().toISOString(), message, fields ?? ''),
};

/** The whole product in one process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    data,
    host = '127.0.0.1',
    publicUrl,
    sweepEvery = 10 * SECOND,
    clock = Date.now,
  } = options;
  const site = await loadSite(options.site);
  const database =
    typeof data === 'string'
      ? await openDatabase(data, { isServer: true, now: clock(), witness: options.witness })
      : data;
  const store = reportingDue(database.store, (item) => worker.hear(item));
  const senders = options.senders ?? createSenders(options);

  function giveUp(error: unknown): never {
    database.close();
    throw error instanceof StoreFault && typeof data === 'string' ? faultError(data, error) : error;
  }
  const keys = await localKeys(store).catch(giveUp);
  const server = await listen(host, options.port).catch(giveUp);
  const { port } = server.address() as AddressInfo;

  const services = createServices({
    features: FEATURES,
    store,
    keys,
    senders,
    clock,
    backups: options.backupsOf?.(database, clock),
    dealer: options.dealer,
    logger: options.logger ?? terminalLogger,
    settings: {
      address: publicUrl ?? addressOf(host, port),
      loopbackOnly: isLoopbackOnly(host, publicUrl),
      openSignUp: options.openSignUp ?? false,
      pushOrigins: options.pushOrigins ?? [],
      release: site.release,
    },
  });
  const worker = createLocalWorker(services, database);
  const app = createApp(services);
  const answer = getRequestListener((request) => {
    const { pathname } = new URL(request.url);
    return /^\/api(\/|$)/.test(pathname)
      ? app.fetch(request)
      : site.serve(request, services.settings.address);
  });
  const catchUp = catchingUp(services);
  server.on('request', (request, response) => void catchUp().then(() => answer(request, response)));
  await catchUp();

  const tick = (): void => void catchUp().then(worker.tick);
  const sweeper = sweepEvery === null ? undefined : setInterval(tick, sweepEvery);
  if (sweeper) worker.tick();

  return {
    port,
    services,
    worker,
    async close() {
      clearInterval(sweeper);
      worker.stop();
      const closed = new Promise((resolve) => server.close(resolve));
      // Whatever is cut short here is retried by its sender, or is still due at the next start.
      await Promise.race([
        Promise.all([closed, worker.idle()]),
        pause(2 * SECOND, null, { ref: false }),
      ]);
      server.closeAllConnections();
      database.close();
    },
  };
}

async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({ keepAliveTimeout: 65 * SECOND });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    const code = errorCode(error);
    throw new UserError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop the program that has it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`,
    );
  }
}
