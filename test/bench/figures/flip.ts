import { logKey } from '../../../functions/platform/store/log';
import type { Game } from '../../../shared/game/state';
import { seededLot } from '../../support/random';
import { startGame } from '../../support/client';
import { peekingMove, randomMove } from '../../support/moves';
import { separateDatabase, separateServer } from '../database';
import { send, sendMove } from '../moving';
import { startProgram, untilDone } from '../processes';
import { ms, timeRatio, type Row } from '../rows';
import { CLASSIC, usualSeries } from '../series';
import { median, sideBySide, timed } from '../timing';
import { startWatched } from '../watched';

export async function measure(): Promise<Row[]> {
  const database = await separateDatabase();
  const watched = untilDone(await startWatched(database));
  const [api, bare] = await Promise.all(['api', 'bare'].map((it) => separateServer(it, database)));
  const players = [await watched.player('Ada'), await watched.player('Ben')];
  const lot = seededLot(1);
  const newGame = async () => watched.game(await startGame(players, CLASSIC));

  const newRun = async () =>
    watched.game((await players[0].command('/api/practice', { game: 'match' })).id);
  let lastWritten;
  let version = 0;

  /** Each call plays on to the next flip, and times it. */
  function flipsOf(begin: () => Promise<Game>) {
    let game: Game | undefined;
    return async function flip(): Promise<number> {
      game = game && (await watched.game(game.setup.id));
      if (!game?.turn) game = await begin();
      const [now, move] = [game, randomMove(game, lot)];
      const time = await timed(() => sendMove(api, now, players, move));
      if (move.type !== 'flip') return flip();
      const key = logKey(`game#${game.setup.id}`, game.latest.version + 1);
      lastWritten = await watched.worker.store.get(key);
      return time;
    };
  }
  async function bareFlip() {
    // Each side's timed request follows an untimed read.
    await watched.game('none');
    const { due, dueShard, ...item } = { ...lastWritten, ...logKey('bare#1', ++version) };
    return timed(() => send(`${bare}/flip`, {}, item));
  }
  const [inRun, byTurns, floor] = await sideBySide([flipsOf(newRun), flipsOf(newGame), bareFlip], {
    warmUp: 200,
    samples: 400,
  });

  const { length } = usualSeries().moves;
  const play = (url: string, now: Game) => sendMove(url, now, players, peekingMove(now, false));
  const { id } = (await newGame()).setup;
  for (let moves = 0; moves < length; moves++) await play(api, await watched.game(id));
  const cold = [];
  for (let sample = 0; sample < 5; sample++) {
    const fresh = await startProgram<{ url: string }>('api', database);
    const now = await watched.game(id);
    cold.push(await timed(() => play(fresh.ready.url, now)).finally(fresh.stop));
  }

  return [
    timeRatio('A warm flip in a run, over HTTP', inRun, floor, 'one conditional write'),
    timeRatio('The same by turns', byTurns, floor, 'one conditional write'),
    {
      figure: `A cold flip: a new process's first request, at move ${length}`,
      magpie: ms(median(cold)),
    },
  ];
}
