// Prints how fair duels are, for the games named or else for all.

import { GAMES, type GameKind } from '../../../shared/game/modes/options';
import { figuresOf, FULL_EFFORT } from './figures';

const percent = (share: number, error: number) =>
  `${(100 * share).toFixed(1)} ± ${(100 * error).toFixed(1)}`;

function print(head: string[], rows: string[][]) {
  for (const cells of [head, head.map(() => '---'), ...rows])
    console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

function report(game: GameKind) {
  const effort = FULL_EFFORT[game];
  const { pairings, rounds, visits, settled, thrown } = figuresOf(game, effort);
  console.log(`${game}: ${effort.batches * effort.duels} duels for each figure.`);
  console.log(
    `A duel with par takes ${rounds.toFixed(2)} rounds and ${visits.toFixed(2)} visits.\n`,
  );
  print(
    [
      'Weaker, better',
      'Weaker wins after 1 run, %',
      'After 15',
      'Better wins `even`, %',
      'Rounds after 1, 15',
    ],
    pairings.map(({ weaker, better, afterOne, afterFifteen, even }) => [
      `${weaker}, ${better}`,
      ...(weaker === better
        ? ['', '', '']
        : [
            percent(afterOne.share, afterOne.error),
            percent(afterFifteen.share, afterFifteen.error),
            percent(1 - even.share, even.error),
          ]),
      `${afterOne.rounds.toFixed(2)}, ${afterFifteen.rounds.toFixed(2)}`,
    ]),
  );
  print(
    ['Memory', 'Commonest size after 15 runs', 'Mean attempts then', 'Wins after a thrown run, %'],
    settled.map(({ name, usualSize: { pairs, deck, magpie }, attempts }, at) => [
      name,
      pairs ? `${pairs} pairs` : `\`${deck}\` against \`${magpie}\``,
      attempts.toFixed(1),
      percent(thrown[at].share, thrown[at].error),
    ]),
  );
}

const named = process.argv.slice(2);
const games = GAMES.filter((game) => named.length === 0 || named.includes(game));
if (games.length < named.length) throw new RangeError(`The games are ${GAMES.join(' and ')}`);
games.forEach(report);
