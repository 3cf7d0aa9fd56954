import { onTestFinished } from 'vitest';
import {
  startServer,
  type RunningServer,
  type ServerOptions,
} from '../../functions/hosts/local/server';
import type { Item } from '../../functions/platform/store/store';
import { MINUTE } from '../../shared/kernel/time';
import { newClient } from '../support/client';
import { databaseAt, startTable } from '../support/dynamodb';
import { startProxy, type Proxy } from '../support/proxy';

export interface Instance extends RunningServer {
  url: string;
  proxy: Proxy;
}

/** Servers for the running test, on one DynamoDB table and one clock, each behind a proxy of its own. */
export async function startCluster(
  size: number,
  options: Partial<ServerOptions> = {},
  { items = [] as Item[], now = Date.UTC(2027, 0, 4, 12) } = {},
) {
  const database = await startTable();
  const direct = databaseAt(database);
  await Promise.all(items.map((item) => direct.store.put(item)));
  direct.close();
  const clock = { now };
  const logged: string[] = [];
  const proxies: Proxy[] = [];

  async function startInstance(): Promise<Instance> {
    const proxy = await startProxy(database);
    proxies.push(proxy);
    const server = await startServer({
      data: databaseAt(proxy),
      port: 0,
      sweepEvery: null,
      clock: () => clock.now,
      logger: {
        info: () => {},
        warn: () => {},
        error: (message, fields) => logged.push(`${message} ${JSON.stringify(fields)}`),
      },
      ...options,
    });
    return { ...server, proxy, url: `http://127.0.0.1:${server.port}` };
  }

  const instances: Instance[] = [];
  while (instances.length < size) instances.push(await startInstance());
  onTestFinished(async () => {
    await Promise.all(instances.map((it) => it.close()));
    await Promise.all(proxies.map((it) => it.stop()));
    await database.stop();
  });

  const cluster = {
    instances,
    /** Those of dead instances too. */
    proxies,
    clock,
    logged,
    client: (index = 0) => newClient(() => instances[index].url),
    player: (name: string) => cluster.client().signUp(name),

    async idle() {
      await Promise.all(instances.map((it) => it.worker.idle()));
      await Promise.all(proxies.map((it) => it.idle()));
    },
    /** Waits for the work under way, has every instance sweep at once, and waits again. */
    async settle() {
      await cluster.idle();
      for (const { worker } of instances) worker.sweep();
      await cluster.idle();
    },
    async advance(minutes: number) {
      await cluster.idle();
      clock.now += minutes * MINUTE;
      await cluster.settle();
    },
    /** To the table an instance dies in mid-step, API and worker alike. A cold one takes its place. */
    async replace(index: number) {
      const dead = instances[index];
      dead.proxy.rule = () => 'drop';
      dead.worker.stop();
      instances[index] = await startInstance();
      await dead.close();
    },
  };
  return cluster;
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
