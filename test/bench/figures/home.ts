import { gzipSync } from 'node:zlib';
import { putInFeed } from '../../../functions/features/families/feed';
import { familyStream } from '../../../functions/features/membership/stream';
import { playerStream } from '../../../functions/features/players/players';
import type { Item } from '../../../functions/platform/store/store';
import { localTime } from '../../../shared/kernel/calendar';
import { range } from '../../../shared/kernel/lists';
import { DAY } from '../../../shared/kernel/time';
import type { Client } from '../../support/client';
import { beginRun, startDuel } from '../../support/duels';
import { makeFamily } from '../../support/families';
import { peekingMove } from '../../support/moves';
import { makeTournament } from '../../support/tournaments';
import { separateDatabase, separateServer } from '../database';
import { headersOf, send } from '../moving';
import { untilDone } from '../processes';
import { bytes, timeRatio, type Row } from '../rows';
import { sideBySide, timed } from '../timing';
import { startWatched, type Watched } from '../watched';

const DAYS = 5 * 365;
const FEED_ITEMS_A_DAY = 8;

/** A family on its first day: each has played the daily table and left a note, and the first has a duel and a tournament behind them. */
async function firstDay(watched: Watched, size: number) {
  const players: Client[] = [];
  for (const number of range(size)) players.push(await watched.player(`Relative ${number}`));
  const family = await makeFamily(players);
  async function finish(player: Client, { id }: { id: string }) {
    for (let game = await watched.game(id); !game.end; game = await watched.game(id))
      await player.move(id, peekingMove(game, true));
  }
  const [viewer, other] = players;
  for (const player of players.slice(-5)) {
    await finish(player, await player.command('/api/daily'));
    await player.command(`${family.path}/notes`, { text: 'Good morning, everyone!' });
  }
  for (const isOver of [true, true, false]) {
    const duel = await startDuel([viewer, other], { even: true, pairs: 2, roundsToWin: 1 });
    for (const player of isOver ? [viewer, other] : [])
      await finish(player, await beginRun(player, duel));
  }
  const cup = await makeTournament(players.slice(0, 3), { format: 'knockout' });
  for (const player of players.slice(1, 3)) await player.command(`${cup.path}/withdraw`);
  await watched.followUp();
  return { ...family, viewer, last: players.at(-1)! };
}

/** Copies the first day's own rows back through five years: a duel and a daily table a day, and a tournament a month. */
async function addPast(
  { worker: { store } }: Watched,
  { id, viewer, last }: Awaited<ReturnType<typeof firstDay>>,
) {
  const firstOf = async (playerId: string, prefix: string) =>
    (await store.all(playerStream(playerId), prefix))[0];
  const [duel, run, cup] = await Promise.all(
    ['duels.past.', 'run.', 'tournament.'].map((it) => firstOf(viewer.id, it)),
  );
  const daily = await firstOf(last.id, 'daily#');
  const today = Math.floor(Date.now() / DAY);
  for (const day of range(DAYS).map((back) => today - 1 - back)) {
    const at = day * DAY;
    const dated = (row: Item) => ({
      ...row,
      sk: row.sk.replace(/\d{14}/, String(at).padStart(14, '0')),
    });
    await Promise.all([
      store.put(dated(duel)),
      store.put(dated(run)),
      store.put({ ...daily, pk: duel.pk, sk: `daily#${localTime(at, null).date}` }),
      day % 30 === 0 &&
        store.put({ ...cup, sk: `tournament.${day}`, summary: { ...cup.summary, since: at } }),
      ...range(FEED_ITEMS_A_DAY).map((number) =>
        putInFeed(store, id, {
          type: 'steal',
          at,
          source: `${number}`,
          playerIds: [viewer.id, last.id],
          treasure: 'zebra',
        }),
      ),
    ]);
  }
  const weeks = Object.fromEntries(
    range(DAYS / 7).map((week) => [localTime((today - 7 * week - 7) * DAY, null).date, 300]),
  );
  await store.put({ pk: familyStream(id), sk: 'nest.hoard', weeks });
  // The worst streak: one that breaks each week.
  const stretches = range(DAYS / 7).map((week) => [today - 7 * week - 5, today - 7 * week]);
  await store.put({ pk: familyStream(id), sk: 'streak', stretches, version: 1 });
}

export async function measure(): Promise<Row[]> {
  const database = await separateDatabase();
  const watched = untilDone(await startWatched(database));
  const api = await separateServer('api', database);
  const [old, young] = [await firstDay(watched, 60), await firstDay(watched, 5)];
  await addPast(watched, old);

  const homeOf = ({ viewer }: typeof old) => send(`${api}/api/me/home`, headersOf(viewer));
  const [slow, quick] = await sideBySide(
    [old, young].map((it) => () => timed(() => homeOf(it))),
    { warmUp: 30, samples: 100 },
  );
  const [large, small] = await Promise.all(
    [old, young].map(async (it) => gzipSync(await homeOf(it)).length),
  );
  const baseline = 'a family of 5 on its first day';
  return [
    timeRatio('Home, in a family of 60 with five years of play', slow, quick, baseline, 1.5),
    {
      figure: 'Its answer, gzipped',
      magpie: bytes(large),
      baseline: bytes(small),
      ratio: large / small,
      target: { text: 'within 1.5 ×', met: large / small <= 1.5 },
    },
  ];
}
