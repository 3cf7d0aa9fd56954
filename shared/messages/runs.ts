import type { GameKind } from '../game/modes/options';
import type { MessageKey } from '.';
import type { Values } from './format';

type Say<Key = MessageKey<'core' | 'runs'>> = (key: Key, values?: Values) => string;

/** "12 tries", "14 cards". */
export function scoreText(
  say: Say<MessageKey<'core'>>,
  game: GameKind,
  score: number | null,
): string {
  return score === null ? say('run.unfinished') : say(`run.${game}.count`, { count: score });
}

/** "2 better than usual", in both games. */
export function marginText(say: Say, margin: number): string {
  return margin === 0
    ? say('run.usual')
    : say(margin > 0 ? 'run.better' : 'run.worse', { count: Math.abs(margin) });
}

/** "12 tries, 2 better than usual" or, where there is no usual, "12 tries". */
export function resultText(
  say: Say,
  game: GameKind,
  { score, margin }: { score: number | null; margin: number | null },
): string {
  const count = scoreText(say, game, score);
  return margin === null
    ? count
    : say('run.result', { score: count, margin: marginText(say, margin) });
}
