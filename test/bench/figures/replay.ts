import { evolve } from '../../../shared/game/evolve';
import { PAIRS } from '../../../shared/game/modes/options';
import type { Game } from '../../../shared/game/state';
import { range } from '../../../shared/kernel/lists';
import { loadPeer, sharedGame } from '../peer/peer';
import { digits, type Row } from '../rows';
import { sideBySide, sum } from '../timing';

const SAMPLE_MS = 100;

export async function measure(): Promise<Row[]> {
  const peer = loadPeer();
  const games = range(20).map((seed) => sharedGame(peer, PAIRS.usual, seed));
  const moves = sum(games.map(({ actions }) => actions.length));
  const logs = games.map(({ ours }) => ours.log);
  const stored = logs.map((log) => log.map(({ at, events }) => [at, JSON.stringify(events)]));

  function fold(log, eventsOf) {
    let game: Game | null = null;
    for (let index = 0; index < log.length; index++) {
      const stamp = { at: 0, version: index + 1 };
      for (const event of eventsOf(log[index])) game = evolve(game, event, stamp);
    }
    return game!.status === 'finished';
  }
  const eventsOf = (entry) => entry.events;
  const parsedOf = (entry) => JSON.parse(entry[1]);
  const reduce = ({ start, actions }) =>
    actions.reduce((state, action) => peer.reducer(state, action), start).ctx.gameover;

  const rateOf = (replayAll: () => boolean) => () => {
    const start = performance.now();
    let passes = 0;
    for (; performance.now() - start < SAMPLE_MS; passes++)
      if (!replayAll()) throw new Error('A replay did not reach the end');
    return (1000 * passes * moves) / (performance.now() - start);
  };
  const [folded, parsed, theirs] = await sideBySide(
    [
      rateOf(() => logs.every((log) => fold(log, eventsOf))),
      rateOf(() => stored.every((log) => fold(log, parsedOf))),
      rateOf(() => games.every(reduce)),
    ],
    { warmUp: 4, samples: 11 },
  );
  return [
    {
      figure: 'Moves replayed a second',
      magpie: digits(folded),
      beside: `${digits(theirs)}, the peer's reducer`,
      ratio: folded / theirs,
    },
    { figure: 'The same, parsing the stored text too', magpie: digits(parsed) },
  ];
}
