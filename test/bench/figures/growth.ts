import { commandGame } from '../../../functions/features/contests/streams';
import { playerStream } from '../../../functions/features/players';
import { derivedId } from '../../../functions/platform/keys';
import { range } from '../../../shared/kernel/lists';
import { startGame, type Client } from '../../support/client';
import { startMagpie } from '../../support/magpie';
import { peekingMove } from '../../support/moves';
import { separateDatabase, separateServer } from '../database';
import { headersOf, send, sendMove } from '../moving';
import { untilDone } from '../processes';
import { timeRatio, whole, type Row } from '../rows';
import { CLASSIC, copyOf, playUsualSeries, usualSeries } from '../series';
import { sideBySide, timed } from '../timing';
import { startWatched, type Watched } from '../watched';

const PAST = { short: 300, long: 3000 };
const USUAL_LIST = { unfinished: 5, finished: 15 };

async function longGame(watched: Watched, api: string, players: Client[]) {
  const { length } = usualSeries().moves;
  let long = await watched.game(await startGame(players, CLASSIC));
  while (long.latest.version < 10 * length) {
    const order = { by: players[long.turn!.seat].id, command: peekingMove(long, false) };
    long = await commandGame(watched.worker, long.setup.id, order, long);
  }
  let usual = await startGame(players, CLASSIC);

  // Every attempt is a mismatch, on both sides: nothing else makes a game so long.
  async function flipIn(id: string) {
    const game = await watched.game(id);
    const move = peekingMove(game, false);
    return timed(() => sendMove(api, game, players, move));
  }
  let flips = 0;
  async function flipInUsual() {
    if (++flips % length === 0) usual = await startGame(players, CLASSIC);
    return flipIn(usual);
  }
  const [ten, one] = await sideBySide([() => flipIn(long.setup.id), flipInUsual], {
    warmUp: 50,
    samples: 2 * length,
  });
  const figure = `A warm flip after move ${whole(10 * length)}`;
  return timeRatio(figure, ten, one, `up to move ${length}`, 1.25);
}

async function longList(watched: Watched, api: string, opponents: Client[]) {
  const { unfinished, finished } = USUAL_LIST;
  async function listOf(times: number) {
    const player = await watched.player('Cleo');
    for (const number of range(times * (unfinished + finished))) {
      const id = await startGame([player, opponents[number % opponents.length]], CLASSIC);
      if (number < times * finished) await player.command(`/api/games/${id}/resign`);
    }
    await watched.followUp();
    return () => timed(() => send(`${api}/api/me/games`, headersOf(player)));
  }
  const [ten, one] = await sideBySide([await listOf(10), await listOf(1)], {
    warmUp: 50,
    samples: 200,
  });
  const figure = `The game list, with ${10 * unfinished} unfinished and ${10 * finished} finished games`;
  return timeRatio(figure, ten, one, `with ${unfinished} and ${finished}`, 1.25);
}

/** A player whose lists hold the rows of one real series, over and over. */
async function longPast(watched: Watched, api: string) {
  const series = await playUsualSeries(untilDone(await startMagpie()));
  const [ada, ben] = series.players;
  const rows = series.items.filter(({ pk }) => pk === playerStream(ada.id));
  const opponents = await Promise.all(range(7).map(() => watched.player('Dan')));

  async function playerWith(count: number) {
    const player = await watched.player('Cleo');
    const copies = range(count).flatMap((number) =>
      rows.map((row) => {
        const copy = copyOf(copyOf(row, ada.id, player.id), ben.id, opponents[number % 7].id);
        const sk = row.sk.replace(/\d{14}/, (at) => String(Number(at) + number).padStart(14, '0'));
        return copyOf({ ...copy, sk }, series.id, derivedId(String(number)));
      }),
    );
    while (copies.length > 0)
      await Promise.all(copies.splice(0, 50).map((it) => watched.worker.store.put(it)));
    const { games } = await player.must('GET', `/api/players/${player.id}/scores`);
    if (games !== count) throw new Error(`The results count ${games} games of ${count}`);
    return player;
  }
  const players = [await playerWith(PAST.long), await playerWith(PAST.short)];

  async function row(figure: string, pathOf: (player: Client) => string) {
    const sides = players.map((it) => () => timed(() => send(api + pathOf(it), headersOf(it))));
    const [long, short] = await sideBySide(sides, { warmUp: 30, samples: 100 });
    const many = `${figure}, after ${whole(PAST.long)} games`;
    return timeRatio(many, long, short, `after ${PAST.short}`, 1.5);
  }
  return [
    await row("A player's results", ({ id }) => `/api/players/${id}/scores`),
    await row('A filter that matches no past game', () => '/api/me/games?game=match'),
  ];
}

export async function measure(): Promise<Row[]> {
  const database = await separateDatabase();
  const watched = untilDone(await startWatched(database));
  const api = await separateServer('api', database);
  const players = [await watched.player('Ada'), await watched.player('Ben')];
  const list = await longList(watched, api, players);
  return [await longGame(watched, api, players), list, ...(await longPast(watched, api))];
}
