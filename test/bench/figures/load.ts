import { randomUUID } from 'node:crypto';
import { gameStream } from '../../../functions/features/contests';
import { openDatabase } from '../../../functions/hosts/local/database';
import type { LogItem } from '../../../functions/platform/store/log';
import type { GameView } from '../../../shared/game/schemas';
import type { Lot } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import { newClient, startGame } from '../../support/client';
import { seededLot } from '../../support/random';
import { passingFolder } from '../database';
import { headersOf, send } from '../moving';
import { serveProbed } from '../probed';
import { RELEASED, releasedMagpie } from '../released';
import { ms, whole, type Row } from '../rows';
import { CLASSIC } from '../series';
import { median, percentile, sum, timed } from '../timing';

const GAMES = 200;
const SPELLS = 4;
const SPELL = 12 * SECOND;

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
  const used = { time: 0, cpu: 0 };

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
      used.time += await timed(() =>
        Promise.all(tables.map((it) => play(it, until).catch((error) => errors.push(error)))),
      );
      await server.idle();
      const readings = server.readings().slice(first);
      used.cpu += readings.at(-1)!.cpu - readings[0].cpu;
      memory.push(median(readings.map((it) => it.memory)));
    },
    async end() {
      errors.push(...server.output.stderr.split(/^(?=\S)/m).filter(Boolean));
      await server.stop();
      if (errors.length > 0) console.error(errors[0]);
      const moves = times.length;
      const rate = (SECOND * moves) / used.time;
      const lost = await countLost(folder, acknowledged);
      const cpu = used.cpu / moves;
      return {
        moves,
        rate,
        cpu,
        memory,
        lost,
        errors: errors.length,
        p99: percentile(times, 0.99),
      };
    },
  };
}

export async function measure(): Promise<Row[]> {
  const loads = [await startLoad(), await startLoad(releasedMagpie())];
  for (let spells = 0; spells < SPELLS; spells++) for (const load of loads) await load.spell();
  const [ours, theirs] = [await loads[0].end(), await loads[1].end()];

  const speed = ({ rate, p99 }) => `${whole(rate)}, p99 ${ms(p99)}`;
  const growth = ours.memory.at(-1)! / ours.memory.at(-2)!;
  return [
    {
      figure: `Moves a second through \`magpie serve\`, ${GAMES} games at once`,
      magpie: speed(ours),
      baseline: `${speed(theirs)}, \`${RELEASED}\``,
      ratio: ours.rate / theirs.rate,
      target: { text: 'at least 4 ×', met: ours.rate >= 4 * theirs.rate },
    },
    {
      figure: "The server's CPU time for each of those moves, follow-up included",
      magpie: ms(ours.cpu),
      baseline: `${ms(theirs.cpu)}, \`${RELEASED}\``,
      ratio: ours.cpu / theirs.cpu,
    },
    {
      figure: 'Errors and lost moves in that run',
      magpie: `${ours.errors} errors, ${ours.lost} of ${whole(ours.moves)} moves lost`,
      target: { text: 'none', met: ours.errors === 0 && ours.lost === 0 },
    },
    {
      figure: "The server's memory in each quarter of that run",
      magpie: `${ours.memory.map(whole).join(', ')} MB`,
      baseline: 'the third quarter',
      ratio: growth,
      target: { text: 'the last within 1.05 ×', met: growth <= 1.05 },
    },
  ];
}
