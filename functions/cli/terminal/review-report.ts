import { botName } from '../../../shared/game/bot-ids';
import { placeName } from '../../../shared/game/grid';
import { itemAt } from '../../../shared/kernel/lists';
import type { GameRecord } from '../../../shared/record/schema';
import type { Attempt } from '../../../shared/review/attempts';
import type { Review, RoundReview } from '../../../shared/review/review';
import { memoryScore, type Tally } from '../../../shared/review/tally';

/** What `magpie review --json` prints. docs/engineering/formats.md describes it, so its fields must last. */
export function jsonReport({ rounds, tallies }: Review): object {
  return {
    rounds: rounds.map((round) => ({
      number: round.played.result.number,
      winner: round.played.result.winner,
      attempts: round.attempts.map(({ seat, verdict }) => ({ seat, verdict })),
      turningPoint: round.turningPoint,
      seats: round.tallies.map(scored),
    })),
    seats: tallies.map(scored),
  };
}

function scored(tally: Tally): object {
  const { attempts, remembered, chances, guessed, lucky, luckExpected, steals, longest } = tally;
  const score = memoryScore(tally);
  return { score, attempts, remembered, chances, guessed, lucky, luckExpected, steals, longest };
}

export function textReport(record: GameRecord, { rounds, tallies }: Review): string {
  if (rounds.length === 0) return 'The record is consistent. It holds no finished round.';
  // A name from a file could hold codes that a terminal would obey.
  const names = record.players.map(({ playerId, name, bot }, seat) =>
    (name ?? (bot ? botName(playerId, `${bot} bot`) : `former player ${seat}`)).replace(
      /\p{Cc}/gu,
      ' ',
    ),
  );
  const width = Math.max(...names.map((name) => name.length));
  const column = names.map((name) => name.padEnd(width));
  return [
    'The record is consistent: every deal matches its commitment, and every move the rules.',
    ...rounds.map((round) => roundText(round, names, column)),
    tallies.map((tally, seat) => `${column[seat]}  ${tallyText(tally)}`).join('\n'),
  ].join('\n\n');
}

function roundText(round: RoundReview, names: string[], column: string[]): string {
  const { number, winner, cards, size } = round.played.result;
  const outcome = winner === null ? 'no winner' : `won by ${names[winner]}`;
  const lines = round.attempts.map((attempt, index) => {
    const remarks = [
      attempt.verdict === 'missed' ? sureWinText(attempt, size, names) : '',
      index === round.turningPoint ? '(the turning point)' : '',
    ];
    const row = [String(index + 1).padStart(4), itemAt(column, attempt.seat), attempt.verdict];
    return [...row, ...remarks.filter(Boolean)].join('  ');
  });
  return [`Round ${number}: ${outcome}, cards ${cards.join('-')}`, ...lines].join('\n');
}

function sureWinText({ sureWin }: Attempt, size: number, names: string[]): string {
  if (!sureWin) return '';
  const first = placeName(size, sureWin.first);
  return sureWin.type === 'pair'
    ? `${sureWin.picture} at ${first} and ${placeName(size, sureWin.second)}`
    : `${sureWin.picture} at ${first} and in the pile of ${names[sureWin.from]}`;
}

function tallyText(tally: Tally): string {
  return [
    `memory score ${memoryScore(tally) ?? 'none'}`,
    `sure wins ${tally.remembered} of ${tally.chances} (guessing: ${tally.guessed.toFixed(1)})`,
    `lucky pairs ${tally.lucky} (expected: ${tally.luckExpected.toFixed(1)})`,
    `steals ${tally.steals}`,
  ].join(', ');
}
