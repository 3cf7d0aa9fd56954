import { PAIRS, type GameKind } from '../../../shared/game/modes/options';
import { startGame, type Client } from '../../support/client';
import { peekingMove } from '../../support/moves';
import { itemBytes, tripsOf, writesOf, type Call } from '../calls';
import { separateDatabase } from '../database';
import { sendMove } from '../moving';
import { peerSizes } from '../peer/peer';
import { untilDone } from '../processes';
import { bytes, digits, type Row } from '../rows';
import { CLASSIC } from '../series';
import { median, sum } from '../timing';
import { startWatched, type Watched } from '../watched';

const LARGEST = { game: 'match', seats: 2, pairs: PAIRS.max, roundsToWin: 2 };

/** Each move of a run but its last, with all the follow-up that it caused. */
async function movesInRun(watched: Watched, player: Client, game: GameKind) {
  const { id } = await player.command('/api/practice', { game });
  await watched.followUp();
  const moves: Call[][] = [];
  for (let run = await watched.game(id); run.turn; run = await watched.game(id)) {
    const move = peekingMove(run, moves.length > 4);
    const calls = await watched.during(() => sendMove(watched.url, run, [player], move));
    moves.push([...calls, ...(await watched.followUp()).flat()]);
  }
  return moves.slice(0, -1);
}

export async function measure(): Promise<Row[]> {
  const watched = untilDone(await startWatched(await separateDatabase()));
  const players = [await watched.player('Ada'), await watched.player('Ben')];
  const [warm, cold, worker]: Call[][][] = [[], [], []];

  for (const options of [CLASSIC, LARGEST]) {
    const id = await startGame(players, options);
    await watched.followUp();
    for (let game = await watched.game(id); game.turn; game = await watched.game(id)) {
      const isCold = game.latest.version % 5 === 0;
      if (isCold) watched.forget();
      const move = () => sendMove(watched.url, game, players, peekingMove(game));
      const calls = await watched.during(move);
      // The last move's answer also says whether a rematch is within reach.
      if (!(await watched.game(id)).end) (isCold ? cold : warm).push(calls);
      const runs = await watched.followUp();
      if (runs.length > 0) worker.push(runs.flat());
    }
  }

  const most = (all: Call[][], of: (calls: Call[]) => number) => Math.max(...all.map(of));
  const callsRow = (figure: string, all: Call[][]) => {
    const [trips, writes] = [most(all, tripsOf), most(all, (calls) => writesOf(calls).length)];
    return {
      figure,
      magpie: `${trips} round trips, ${writes} write, ${most(all, (it) => it.length)} calls`,
    };
  };
  const sizes = writesOf([...warm, ...cold].flat()).map(({ input }) => itemBytes(input.Item));
  const largest = Math.max(...sizes);
  const { written } = await peerSizes();
  const mean = (of: (calls: Call[]) => number) => digits(sum(worker.map(of)) / worker.length, 2);
  const inRun = await movesInRun(watched, players[0], 'match');
  const [runCalls, runWrites] = [
    most(inRun, (it) => it.length),
    most(inRun, (it) => writesOf(it).length),
  ];
  const answered = await movesInRun(watched, players[0], 'steal');
  return [
    {
      figure: 'Database calls for a flip inside a run, follow-up included',
      magpie: `${runCalls} calls, ${runWrites} write`,
    },
    {
      figure: "The same in Memo Steal, with the Magpie's answer",
      magpie: `${most(answered, (it) => it.length)} calls, ${most(answered, (it) => writesOf(it).length)} write`,
    },
    callsRow('Database calls before a warm flip by turns is answered', warm),
    callsRow('Database calls before a cold flip is answered', cold),
    {
      figure: "A flip's write, at its largest",
      magpie: `${bytes(largest)}; median ${bytes(median(sizes))}`,
      beside: `${bytes(written)}, the peer at move 100`,
      ratio: largest / written,
    },
    {
      figure: "The worker's calls after a turn, its notice included",
      magpie: `${mean((it) => it.length)}, of which ${mean((it) => writesOf(it).length)} writes`,
    },
  ];
}
