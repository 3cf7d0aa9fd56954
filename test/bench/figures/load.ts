import { randomUUID } from 'node:crypto';
import { gameStream } from '../../../functions/features/contests';
import { openDatabase } from '../../../functions/hosts/local/database';
import type { LogItem } from '../../../functions/platform/store/log';
import type { GameView } from '../../../shared/game/schemas';
import { range, type Lot } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import { newClient, startGame } from '../../support/client';
import { seededLot } from '../../support/random';
import { passingFolder } from '../database';
import { magpieOf } from '../earlier';
import { headersOf, send } from '../moving';
import { serveProbed } from '../probed';
import { startProgram, untilDone } from '../processes';
import { ms, whole, type Row } from '../rows';
import { CLASSIC } from '../series';
import { median, percentile, sum, timed } from '../timing';

const GAMES = 200;
const SPELLS = 6;
const SPELL = 10 * SECOND;

function anyMove({ round, turn }: GameView, lot: Lot) {
  const down = round!.table.flatMap((cell, position) => (cell === 'down' ? [position] : []));
  const face = round!.table[round!.faceUp ?? -1];
  return face && (down.length === 0 || lot(2) === 0)
    ? { type: 'ask', seat: 1 - turn!, picture: face[lot(2)] }
    : { type: 'flip', position: down[lot(down.length)] };
}

/** How many of the acknowledged commands are not in their game's log exactly once. */
async function countLost(folder: string, acknowledged: Map<string, string[]>) {
  const database = await openDatabase(folder);
  const { store } = database;
  const lost = [];
  for (const [id, commandIds] of acknowledged) {
    const log = await store.all<LogItem>(gameStream(id), 'log#');
    const times = (commandId: string) => log.filter((it) => it.commandId === commandId).length;
    lost.push(commandIds.filter((commandId) => times(commandId) !== 1).length);
  }
  database.close();
  return sum(lost);
}

/** One server with its games. Each `spell` has every game move as fast as it is answered. */
async function startLoad(bin?: string) {
  const folder = await passingFolder();
  const server = await serveProbed(folder, bin);
  const { url } = server;
  const lot = seededLot(1);
  const acknowledged = new Map<string, string[]>();
  const [times, errors, memory]: [number[], unknown[], number[]] = [[], [], []];
  const used = { time: 0 };

  const tables = [];
  for (let number = 0; number < GAMES; number++) {
    const players = await Promise.all(['Ada', 'Ben'].map((it) => newClient(() => url).signUp(it)));
    tables.push({ players, view: await players[0].view(await startGame(players, CLASSIC)) });
  }
  await server.idle();

  async function play(table, until: number) {
    const { players } = table;
    while (performance.now() < until) {
      if (table.view.turn === null)
        table.view = await players[0].view(await startGame(players, CLASSIC));
      const { id, version, turn } = table.view;
      const move = anyMove(table.view, lot);
      const body = { commandId: randomUUID(), expectedVersion: version, move };
      const sentAt = performance.now();
      const answer = await send(`${url}/api/games/${id}/moves`, headersOf(players[turn]), body);
      times.push(performance.now() - sentAt);
      table.view = JSON.parse(answer);
      acknowledged.set(id, [...(acknowledged.get(id) ?? []), body.commandId]);
    }
  }

  return {
    async spell() {
      const first = server.readings().length - 1;
      const until = performance.now() + SPELL;
      const time = await timed(async () => {
        await Promise.all(tables.map((it) => play(it, until).catch((error) => errors.push(error))));
        await server.idle();
      });
      // Its last second showed that the worker had finished.
      used.time += time - SECOND;
      const readings = server.readings().slice(first);
      memory.push(median(readings.map((it) => it.memory)));
    },
    async end() {
      errors.push(...server.output.stderr.split(/^(?=\S)/m).filter(Boolean));
      await server.stop();
      if (errors.length > 0) console.error(errors[0]);
      const moves = times.length;
      const rate = (SECOND * moves) / used.time;
      const lost = await countLost(folder, acknowledged);
      return {
        moves,
        rate,
        memory,
        lost,
        errors: errors.length,
        p99: percentile(times, 0.99),
      };
    },
  };
}

async function startBare() {
  const { ready } = untilDone(
    await startProgram<{ url: string }>('bare-insert', await passingFolder()),
  );
  const used = { moves: 0, time: 0, memory: 0 };
  async function play(until: number) {
    for (; performance.now() < until; used.moves++) {
      const body = {
        commandId: randomUUID(),
        expectedVersion: 1,
        move: { type: 'flip', position: 1 },
      };
      used.memory = JSON.parse(await send(`${ready.url}/moves`, {}, body)).memory;
    }
  }
  return {
    async spell() {
      const until = performance.now() + SPELL / 2;
      used.time += await timed(() => Promise.all(range(GAMES).map(() => play(until))));
    },
    end: () => ({ rate: (SECOND * used.moves) / used.time, memory: used.memory }),
  };
}

export async function measure(): Promise<Row[]> {
  const commit = process.env.MAGPIE_BENCH_AGAINST;
  const [today, bare, earlier] = [
    await startLoad(),
    await startBare(),
    commit && (await startLoad(magpieOf(commit))),
  ];
  for (let spells = 0; spells < SPELLS; spells++)
    for (const load of [today, bare, earlier || []].flat()) await load.spell();
  const [ours, floor, theirs] = [await today.end(), bare.end(), earlier && (await earlier.end())];

  const beside = (figure: string, { rate }, what: string) => ({
    figure,
    magpie: `${whole(ours.rate)}; p99 ${ms(ours.p99)}; ${ours.errors} errors, and ${ours.lost} of ${whole(ours.moves)} lost`,
    beside: `${whole(rate)}, ${what}`,
    ratio: ours.rate / rate,
  });
  return [
    beside(
      `Moves a second through \`magpie serve\`, ${GAMES} games at once`,
      floor,
      'a bare Hono handler with one synced insert',
    ),
    ...(theirs ? [beside('The same', theirs, `commit \`${commit}\``)] : []),
    {
      figure: "That server's memory, in each sixth of the run",
      magpie: `${ours.memory.map(whole).join(', ')} MB`,
      beside: `${whole(floor.memory)} MB, the bare handler`,
      ratio: Math.max(...ours.memory) / floor.memory,
    },
  ];
}
