import { causerOf, type Contest } from '../../../shared/contest/contest';
import { MINUTE } from '../../../shared/kernel/time';
import type { Fact } from '../notices';

export interface StealNews {
  kind: 'steal';
  source: string;
}

/** Whoever's own tap ended the contest has seen the steal. For the other it rides on the notice of the result. */
export function stealFacts(contest: Contest, now: number): Fact<StealNews>[] {
  const { version, at } = contest.end ?? contest.latest;
  return contest.seats.flatMap(({ playerId, resigned }) =>
    playerId && playerId !== causerOf(contest, version) && resigned !== 'choice'
      ? // The result's own fact follows at once. This waits for it, and goes alone only if that has gone.
        {
          playerId,
          news: { kind: 'steal', source: contest.setup.id },
          at: Math.min(at, now) + 5 * MINUTE,
        }
      : [],
  );
}
