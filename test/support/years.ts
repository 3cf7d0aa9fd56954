// What each route reads when a family has years behind it. Its first week is played, and then copied back through the others.
import { cp, rm } from 'node:fs/promises';
import fc from 'fast-check';
import { distinctKeys } from '../../functions/platform/store/adapter';
import type { Item, Store } from '../../functions/platform/store/store';
import { allRoutes } from '../../shared/contract/routes';
import { range } from '../../shared/kernel/lists';
import { DAY } from '../../shared/kernel/time';
import { CURRENT_VERSION, requestsTo } from '../faults/fuzz/requests';
import { buildWorld } from '../faults/fuzz/world';
import { startGame, type Client } from './client';
import { playRun, startDuel } from './duels';
import { playDaily } from './families';
import { scratchFolder, startMagpie, type Magpie } from './magpie';
import { uploadVoice } from './media';
import { startPushService } from './push';
import { startSmtp } from './smtp';
import { makeTournament } from './tournaments';

const WEEK = 7 * DAY;
const WEEKS = 5 * 52 + 1;
const NO_READS = { fifthYear: 0, firstWeek: 0 };
/** These are about everything that a player, or the server, has. */
const WHOLE = /\/me\/data|\/backups|^DELETE \/api\/players/;
export const WALKED = allRoutes().filter(({ name }) => !WHOLE.test(name));
const FILTERS = [
  'games?outcome=drawn',
  'duels?game=steal',
  'history?opponent=bot',
  'tournaments?player=bot:master:9',
];

/** Six play the daily table each day, and the first two a duel and a voice note. There is a game by turns and a tournament too. */
async function playWeek(magpie: Magpie, members: Client[], family) {
  const pair = members.slice(0, 2);
  for (const player of await magpie.players('Fay', 'Gus', 'Hal')) {
    await player.command(`${family.path}/join`, { invite: family.invite });
    members.push(player);
  }
  for (const day of range(7)) {
    for (const player of members) await playDaily(magpie, player);
    const duel = await startDuel(pair, { roundsToWin: 1, even: true, pairs: 3 });
    for (const [seat, player] of pair.entries()) {
      await playRun(magpie, player, duel, (day + seat) % 2);
      const { id } = await player.command(`${family.path}/notes`, {
        voice: await uploadVoice(player),
      });
      for (const reader of members) await reader.must('POST', '/api/me/seen', { noteIds: [id] });
    }
    if (day === 0) {
      await magpie.playOut(await startGame(pair, { game: 'match', pairs: 3 }), pair, pair[0]);
      const cup = await makeTournament(members.slice(0, 3), { format: 'knockout' });
      for (const player of members.slice(1, 3)) await player.command(`${cup.path}/withdraw`);
    }
    await magpie.advance(DAY);
  }
}

function weeksBefore(sk: string, weeks: number) {
  const back = (time: number) => time - weeks * WEEK;
  return sk
    .replace(
      /[\da-f]{20,}|[\da-f]{8}(?=-[\da-f]{4}-)/,
      (id) => id.slice(0, -3) + String(weeks).padStart(3, 'f'),
    )
    .replace(/\b\d{14}\b/, (at) => String(back(Number(at))).padStart(14, '0'))
    .replace(/\b\d{4}-\d\d-\d\d\b/, (date) =>
      new Date(back(Date.parse(date))).toISOString().slice(0, 10),
    );
}

/** Copies every lasting item that the week left with the first two players or the family, whatever kind it is. */
async function copyBack(magpie: Magpie, before: Item[], [anna, ben]: Client[], family) {
  const known = new Set(before.map(({ pk, sk }) => pk + sk));
  const all = await magpie.items();
  const people = all.flatMap(({ pk }) => /^player#(.*)/.exec(pk)?.[1] ?? []);
  const lasting = all.filter(
    ({ pk, sk, expires, due }) =>
      [anna, ben, family].some(({ id }) => pk.endsWith(id)) &&
      !known.has(pk + sk) &&
      !expires &&
      !due &&
      sk !== weeksBefore(sk, 1) &&
      ![...people, family.id].some((id) => sk.includes(id)),
  );
  for (const week of range(WEEKS - 1))
    await Promise.all(
      lasting.map((it) =>
        magpie.services.store.put({ ...it, sk: weeksBefore(it.sk, week + 1), isCopy: true }),
      ),
    );
  // The sums of long lists are made at the first readings, and not from the week alone.
  for (const item of all.filter(({ sk }) => sk.startsWith('rollup#')))
    await magpie.services.store.remove(item);
  for (const player of [anna, anna, ben, ben])
    for (const path of [`players/${player.id}/scores`, ...FILTERS.map((it) => `me/${it}`)])
      await player.must('GET', `/api/${path}`);
}

/** Counts as DynamoDB would: each key that is asked for, and each item of each page that is fetched. */
function countReads(store: Store) {
  const reads = { ...NO_READS };
  const { get, getMany, all, query, change } = store;
  function count<Found>(found: Found, asked = 1) {
    const items = [found ?? []].flat() as { isCopy?: true }[];
    const read = Math.max(items.length, asked);
    reads.fifthYear += read;
    reads.firstWeek += read - items.filter(({ isCopy }) => isCopy).length;
    return found;
  }
  Object.assign(store, {
    get: async (key) => count(await get(key)),
    getMany: async (keys) => count(await getMany(keys), distinctKeys(keys).length),
    all: async (...args) => count(await all(...args)),
    change: async (...args) => count(await change(...args)),
    async *query(pk, prefix, bounds) {
      const page = [];
      for await (const item of query(pk, prefix, bounds))
        if (page.push(item) === bounds?.pageSize) yield* count(page.splice(0));
      yield* count(page);
    },
  });
  return reads;
}

/** For each route, the items that its dearest request read with the worker's follow-up, and how many of those the first week already had. */
export async function readsOverYears() {
  const [push, smtp] = await Promise.all([startPushService(), startSmtp()]);
  const magpie = await startMagpie({ smtpUrl: smtp.url, pushOrigins: [push.origin] });
  const scratch = await scratchFolder();
  try {
    magpie.clock.now -= WEEK;
    const world = await buildWorld(magpie, push, async (members, family) => {
      const before = await magpie.items();
      await playWeek(magpie, members, family);
      await copyBack(magpie, before, members, family);
    });
    await magpie.settle();
    let copies = 0;
    let reads = NO_READS;
    /** Requests use things up, so the world is put back as it was. */
    async function startAfresh() {
      const data = `${scratch}/${++copies}`;
      // The files beside a closed database go when its statements are collected.
      await cp(magpie.folder, data, {
        recursive: true,
        filter: (file) => !/-(wal|shm)$/.test(file),
      });
      await magpie.restart({ data });
      await rm(`${scratch}/${copies - 1}`, { recursive: true, force: true });
      reads = countReads(magpie.services.store);
    }
    await magpie.restart({ data: `${scratch}/none` });
    await startAfresh();

    const dearest = new Map<string, typeof reads>();
    async function note(name: string, work: () => Promise<boolean>) {
      Object.assign(reads, NO_READS);
      const isDone = await work();
      await magpie.settle();
      const excess = ({ fifthYear, firstWeek }) => fifthYear - firstWeek;
      if (isDone && excess(reads) >= excess(dearest.get(name) ?? NO_READS))
        dearest.set(name, { ...reads });
      return isDone;
    }
    const send = async (method: string, { path, headers, body = undefined }) => {
      const gameId = world.values.games.find((id) => path.includes(id)) as string;
      const current =
        gameId && body?.includes?.(CURRENT_VERSION) && (await magpie.game(gameId)).latest.version;
      const sent = current ? body.replace(CURRENT_VERSION, current) : body;
      return (await magpie.client().send(method, path, sent, headers)).status < 400;
    };

    const [anna] = world.cookies;
    for (const filter of FILTERS)
      await note(`GET /api/me/${filter}`, () =>
        send('GET', { path: `/api/me/${filter}`, headers: { Cookie: anna } }),
      );
    await note('The worker, through a week', () => magpie.tick(WEEK).then(() => true));
    magpie.clock.now -= WEEK;
    await startAfresh();

    for (const [seed, route] of WALKED.entries()) {
      let successes = 0;
      for (let batch = 0; batch < 40 && successes === 0; batch++) {
        if (batch % 4 === 3) await startAfresh();
        for (const request of fc.sample(requestsTo(route, world), {
          seed: 100 * seed + batch,
          numRuns: 15,
          unbiased: true,
        })) {
          // Only these two have the years behind them.
          if (!route.forAnyone && !world.cookies.slice(0, 5).includes(request.headers.Cookie))
            continue;
          if ((await note(route.name, () => send(route.method, request))) && ++successes === 2)
            break;
        }
      }
    }
    if (magpie.logged.length > 0) throw new Error(magpie.logged[0]);
    // A first page is not full in the first week.
    const isPaged = (name: string) => WALKED.some((it) => it.name === name && it.query?.shape.next);
    return [...dearest].map(([name, counts]) => ({ name, ...counts, isPaged: isPaged(name) }));
  } finally {
    await Promise.all([magpie.stop(), push.stop(), smtp.stop()]);
    await rm(scratch, { recursive: true, force: true });
  }
}
