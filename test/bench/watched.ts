import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { FEATURES } from '../../functions/app/features';
import { createApp } from '../../functions/app/router';
import { settle } from '../../functions/app/worker';
import { loadGame } from '../../functions/features/contests';
import { localKeys } from '../../functions/hosts/local/keys';
import { terminalLogger } from '../../functions/hosts/local/server';
import { reportingDue } from '../../functions/hosts/local/worker';
import { createSenders } from '../../functions/platform/senders/senders';
import { createServices } from '../../functions/platform/services/services';
import { dynamoStore } from '../../functions/platform/store/dynamodb';
import type { Item } from '../../functions/platform/store/store';
import type { Dealer } from '../../shared/game/dealer';
import { newClient } from '../support/client';
import { clientAt, databaseAt, TABLE_NAME, type Endpoint } from '../support/dynamodb';
import { watchCalls } from './calls';
import { listen } from './processes';

/** The API and the worker with their database calls watched. As on AWS they share no cache, and the worker runs only when told. */
export async function startWatched(
  database: Endpoint,
  {
    clock = Date.now,
    dealer = undefined as Dealer | undefined,
    pushOrigins = [] as string[],
    around = (_: Request, api: () => Promise<Response>) => api(),
  } = {},
) {
  const client = clientAt(database);
  const during = watchCalls(client);
  const written: Item[] = [];
  const store = reportingDue(dynamoStore(client, TABLE_NAME), (item) => written.push(item));
  const server = createServer(
    { keepAliveTimeout: 0 },
    getRequestListener((request) => around(request, async () => app.fetch(request))),
  );
  const url = await listen(server);
  const provisions = {
    features: FEATURES,
    store,
    clock,
    dealer,
    keys: await localKeys(store),
    senders: createSenders({}),
    logger: terminalLogger,
    settings: { address: url, loopbackOnly: true, openSignUp: true, pushOrigins, release: '1' },
  };
  let app = createApp(createServices(provisions));
  const worker = createServices(provisions);
  const peeker = createServices({ ...provisions, store: databaseAt(database).store });

  return {
    url,
    during,
    worker,
    peeker,
    player: (name: string) => newClient(() => url).signUp(name),
    /** The secret state. */
    game: async (id: string) => (await loadGame(peeker, id))!,
    /** As a new process would, the API starts again with nothing in memory. */
    forget: () => void (app = createApp(createServices(provisions))),

    /** Runs the worker once for each new item with a due time, as the table's stream would. Answers each run's calls. */
    async followUp() {
      const runs = [];
      for (let item; (item = written.shift());)
        runs.push(await during(() => item.due! <= clock() && settle(worker, item.pk, [item])));
      return runs;
    },

    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export type Watched = Awaited<ReturnType<typeof startWatched>>;
