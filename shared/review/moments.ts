import { botLevel } from '../game/bot-ids';
import { highest } from '../kernel/lists';
import { SECOND } from '../kernel/time';
import type { Attempt } from './attempts';
import type { RoundReview } from './review';
import { isForced } from './tally';

export type MomentKind = 'turn' | 'memory' | 'luck' | 'steal' | 'pair';

/** An attempt that is worth seeing again, and why. */
export interface Moment {
  kind: MomentKind;
  round: RoundReview;
  attempt: Attempt;
}

const MOMENTS = 3;
/** A card that was shown just now is no feat of memory. */
const A_WHILE = 15 * SECOND;

/**
 * Up to three attempts, in the order played: where the last round turned, the longest-held memory
 * and the luckiest pair. The latest steal and pair stand in for those that are lacking. No two are of a kind, and none is a bot's.
 */
export function momentsOf(rounds: readonly RoundReview[]): Moment[] {
  const all = rounds.flatMap((round) => round.attempts.map((attempt) => ({ round, attempt })));
  const isOfPerson = ({ round, attempt }: (typeof all)[number]): boolean =>
    !botLevel(round.played.start.seats[attempt.seat]?.playerId ?? null);
  const such = (kind: MomentKind, fits: (attempt: Attempt) => boolean): Moment[] =>
    all.flatMap((it) => (fits(it.attempt) && isOfPerson(it) ? { ...it, kind } : []));

  const last = rounds.findLast(({ turningPoint }) => turningPoint !== null);
  const feats = such(
    'memory',
    (it) => it.verdict === 'remembered' && it.guessed < 1 && (it.age ?? 0) >= A_WHILE,
  );
  const gambles = such('luck', (it) => it.verdict === 'lucky' && !isForced(it));
  const isWon = ({ verdict }: Attempt): boolean => verdict === 'remembered' || verdict === 'lucky';
  const candidates = [
    ...such('turn', (it) => it === last?.attempts[last.turningPoint ?? -1]),
    ...highest(feats, ({ attempt }) => attempt.age ?? 0).slice(0, 1),
    ...highest(gambles, ({ attempt }) => -attempt.luckExpected).slice(0, 1),
    ...such('steal', (it) => isWon(it) && it.sureWin?.type === 'steal').reverse(),
    ...such('pair', isWon).reverse(),
  ];

  const place = ({ attempt }: Moment): number => all.findIndex((it) => it.attempt === attempt);
  return candidates
    .filter((it, index) => candidates.findIndex(({ attempt }) => attempt === it.attempt) === index)
    .filter((it, index, kept) => kept.findIndex(({ kind }) => kind === it.kind) === index)
    .slice(0, MOMENTS)
    .sort((a, b) => place(a) - place(b));
}
