import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { openDatabase } from '../../../functions/hosts/local/database';
import { localKeys } from '../../../functions/hosts/local/keys';
import { derivedId } from '../../../functions/platform/keys';
import { range } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import { startMagpie } from '../../support/magpie';
import { runMagpie } from '../../support/process';
import { passingFolder } from '../database';
import { PROBED, readingsIn, serveProbed } from '../probed';
import { untilDone } from '../processes';
import { digits, whole, type Row } from '../rows';
import { copyOf, playUsualSeries } from '../series';
import { timed } from '../timing';

const GAMES = 3000;

/** A folder with all the items of `count` finished series. */
async function folderWith(count: number, { id, items }) {
  const folder = await passingFolder();
  const database = await openDatabase(folder);
  const { store } = database;
  for (const number of range(count))
    await Promise.all(items.map((it) => store.put(copyOf(it, id, derivedId(String(number))))));
  database.close();
  return folder;
}

async function backUp(folder: string) {
  const server = await serveProbed(folder);
  await server.idle();
  const before = server.readings().length;
  const args = ['backup', '--data', folder, join(folder, 'copy.jsonl.gz')];
  let ended;
  const time = await timed(
    async () => (ended = await runMagpie(args, { env: PROBED, timeout: 900 * SECOND })),
  );
  await server.stop();
  if (ended.code !== 0) throw new Error(ended.stderr);
  const peak = (readings) => Math.max(...readings.map(({ memory }) => memory));
  return {
    time,
    items: Number(/Saved (\S+) items/.exec(ended.stdout)![1].replaceAll(',', '')),
    memory: peak(readingsIn(ended.stdout)),
    serverMemory: peak(server.readings().slice(before - 1)),
  };
}

/** The peak memory of restoring a backup that holds this many photos of 200 KB. */
async function restoring(photos: number) {
  const [folder, target] = [await passingFolder(), await passingFolder()];
  const database = await openDatabase(folder);
  await localKeys(database.store);
  for (const number of range(photos))
    await database.store.put({ pk: `media#${number}`, sk: 'bytes', bytes: randomBytes(200_000) });
  database.close();
  const file = join(folder, 'copy.jsonl.gz');
  await runMagpie(['backup', '--data', folder, file]);
  const { code, stdout, stderr } = await runMagpie(['restore', '--data', target, file], {
    env: PROBED,
  });
  if (code !== 0) throw new Error(stderr);
  return Math.max(...readingsIn(stdout).map(({ memory }) => memory));
}

export async function measure(): Promise<Row[]> {
  const series = await playUsualSeries(untilDone(await startMagpie()));
  const [third, folder] = [await folderWith(GAMES / 3, series), await folderWith(GAMES, series)];

  const [small, ours] = [await backUp(third), await backUp(folder)];
  const packing = await timed(async () =>
    gzipSync(gunzipSync(await readFile(join(folder, 'copy.jsonl.gz')))),
  );
  const stored = GAMES * series.items.length;
  if (ours.items < stored) throw new Error('A backup is not whole');

  const [few, many] = [await restoring(200), await restoring(2000)];
  const seconds = ({ time }) => `${digits(time / SECOND)} s`;
  const memory = (it) => `${whole(it.memory)} MB, and ${whole(it.serverMemory)} MB in the server`;
  const growth = (ours.memory + ours.serverMemory) / (small.memory + small.serverMemory);
  return [
    {
      figure: `Backing up a running server with ${whole(GAMES)} games, ${whole(ours.items)} items`,
      magpie: seconds(ours),
      beside: `${seconds({ time: packing })}, unpacking and packing that file`,
      ratio: ours.time / packing,
    },
    {
      figure: "That backup's memory, at its peak",
      magpie: memory(ours),
      beside: `${memory(small)}, with ${whole(GAMES / 3)} games`,
      ratio: growth,
    },
    {
      figure: "A restore's memory, at its peak, with 2,000 photos",
      magpie: `${whole(many)} MB`,
      beside: `${whole(few)} MB, with 200`,
      ratio: many / few,
    },
  ];
}
