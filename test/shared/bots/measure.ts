// Prints how often each bot beats the others, in 1,000 seeded games through the real engine.

import { contest, type Player, type Rules } from './arena';

const GAMES = 1000;
const RULES: [string, Rules][] = [
  ['Memo Steal, `quick`', { game: 'steal', deck: 'quick' }],
  ['Memo Steal, `classic`', { game: 'steal' }],
  ['Memo Steal, `tricky`', { game: 'steal', deck: 'tricky' }],
  ['Memo Steal, `fiendish`', { game: 'steal', deck: 'fiendish' }],
  ['Memory Match, 8 pairs', { game: 'match' }],
  ['Memory Match, 18 pairs', { game: 'match', pairs: 18 }],
];

function print(rules: [string, Rules][], lineUps: Player[][]) {
  const percent = (count: number) => `${((100 * count) / GAMES).toFixed(1)}%`;
  const row = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  row(['Game', ...lineUps.map(([first, ...rest]) => `${first} against ${rest.join(' and ')}`)]);
  row(['---', ...lineUps.map(() => '---')]);
  for (const [name, each] of rules) {
    const tallies = lineUps.map((players) => contest(each, players, GAMES));
    row([
      name,
      ...tallies.map(
        ({ won, drawn }) => percent(won) + (drawn ? ` (${percent(drawn)} drawn)` : ''),
      ),
    ]);
  }
  console.log();
}

print(RULES, [
  ['medium', 'easy'],
  ['master', 'medium'],
]);
print(RULES.toSpliced(2, 2), [['master', 'medium', 'medium']]);
print(RULES.slice(0, 2), [
  ['easy', 'asker'],
  ['medium', 'asker'],
  ['master', 'asker'],
]);
