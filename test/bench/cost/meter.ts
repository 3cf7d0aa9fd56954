import { sweep } from '../../../functions/app/worker';
import { loadSite } from '../../../functions/hosts/local/site';
import type { Client } from '../../support/client';
import { startPushService } from '../../support/push';
import { seededDealer } from '../../support/random';
import { itemBytes } from '../calls';
import { separateDatabase } from '../database';
import { untilDone } from '../processes';
import { KB } from '../rows';
import { startWatched } from '../watched';
import { ASSUMED, runUsage, times, total, type Usage } from './prices';
import type { Stack } from './stack';

/** DynamoDB adds this to each item that it stores. */
const ITEM_OVERHEAD = 100;
/** The gateway counts a larger request or answer as several. */
const GATEWAY_UNIT = 512 * KB;

/** The real site, API and worker, with all that each request would use on AWS noted under its name. */
export async function startMeter(stack: Stack) {
  const push = untilDone(await startPushService());
  const site = await loadSite('dist/web');
  const clock = { now: Date.UTC(2027, 0, 4, 10) };
  const dealer = seededDealer(0);
  const inboxes = new Map<Client, Awaited<ReturnType<typeof push.subscribe>>>();
  let used: [string, Usage][] = [];

  // Calls can be told apart only while one thing happens at a time.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>) {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  }

  const served = (size: number) => ({
    cloudFrontRequests: 1,
    cloudFrontBytes: size + ASSUMED.responseHeaderBytes,
  });
  const noteFile = (size: number) => used.push(['files', { ...served(size), fileRequests: 1 }]);

  async function followUp() {
    for (const calls of await magpie.followUp())
      used.push(['the worker', runUsage(calls, stack.workerGigabytes)]);
  }

  async function answer(request: Request, api: () => Promise<Response>) {
    const { pathname } = new URL(request.url);
    const isApi = pathname.startsWith('/api/');
    let response!: Response;
    const calls = await magpie.during(
      async () =>
        (response = isApi ? await api() : site.serve(request, new URL(request.url).origin)),
    );
    const { byteLength: size } = await response.clone().arrayBuffer();
    if (!isApi) noteFile(size);
    else {
      const gateway = { gatewayRequests: Math.ceil((size + 1) / GATEWAY_UNIT) };
      const parts = [served(size), runUsage(calls, stack.apiGigabytes), gateway];
      const name = `${request.method} ${pathname.replace(/[\da-f]{20,}/g, '{id}')}`;
      used.push([name, total([...parts, { logBytes: ASSUMED.logLineBytes }])]);
      await followUp();
    }
    return response;
  }

  const magpie = untilDone(
    await startWatched(await separateDatabase(), {
      clock: () => clock.now,
      dealer,
      pushOrigins: [push.origin],
      around: (request, api) => inTurn(() => answer(request, api)),
    }),
  );

  async function storedBytes() {
    let size = 0;
    for await (const item of magpie.worker.store.scan()) size += itemBytes(item) + ITEM_OVERHEAD;
    return size;
  }
  const takePushes = () => [...inboxes.values()].flatMap((inbox) => inbox.take()).length;

  return {
    magpie,
    clock,
    inboxes,
    /** One who has push on. */
    async player(name: string) {
      const player = await magpie.player(name);
      inboxes.set(player, await push.subscribe(player));
      await player.must('PATCH', '/api/me', { timeZone: 'UTC' });
      return player;
    },
    /** Lets time pass, and has the worker do what has fallen due. */
    wait: (time: number) =>
      inTurn(async () => {
        clock.now += time;
        const calls = await magpie.during(() => sweep(magpie.worker));
        used.push(['the worker', runUsage(calls, stack.workerGigabytes)]);
        await followUp();
      }),
    /** Hours have passed, so the API starts cold: it reads its keys, two items, and whole logs. */
    coldStart() {
      magpie.forget();
      const lambdaGbSeconds = ASSUMED.coldStartSeconds * stack.apiGigabytes;
      used.push(['cold starts', { lambdaGbSeconds, keyDecryptions: 1, readUnits: 2 }]);
    },
    /** All that `work` uses, with a month's keeping of what it stores. */
    async count(work: () => Promise<unknown>) {
      const before = await inTurn(storedBytes);
      takePushes();
      used = [];
      await work();
      const stored = (await inTurn(storedBytes)) - before;
      const pushes = takePushes();
      const sending = { lambdaGbSeconds: ASSUMED.pushSeconds * stack.workerGigabytes };
      used.push(['the worker', times(pushes, sending)]);
      used.push(['storage', { tableByteMonths: stored, recoveryByteMonths: stored }]);
      return { usage: total(used.map(([, it]) => it)), parts: [...used], pushes, stored };
    },
    idleSweep: () => inTurn(() => magpie.during(() => sweep(magpie.worker))),
  };
}

export type Meter = Awaited<ReturnType<typeof startMeter>>;
export type Counted = Awaited<ReturnType<Meter['count']>>;
