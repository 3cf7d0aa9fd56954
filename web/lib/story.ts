import type { ContestKind } from '../../shared/contest/contest';
import type { DuelView } from '../../shared/duel/schemas';
import type { ContestView, Sitter } from '../../shared/game/schemas';
import { tell, type Voice } from '../../shared/messages/story';
import { actingId } from './api';
import { nameOf } from './names';
import { listOf } from './phrases';
import { t } from './words';

type Peopled = Pick<ContestView, 'left'> & { seats: readonly Sitter[]; invited?: unknown };

/** Speaks of the people of one contest to the player at the screen. */
export function voiceIn({ seats, invited, left = [] }: Peopled, readerId = actingId()): Voice {
  const people = [...seats, ...(Array.isArray(invited) ? (invited as Sitter[]) : []), ...left];
  const named = (id: string | null): string =>
    nameOf(people.find(({ playerId }) => playerId === id) ?? { playerId: id });
  return {
    // Only a run's result needs more words than `core` has, and whoever shows one loads them.
    say: t as Voice['say'],
    isReader: (id) => id !== null && id === readerId,
    nameOf: named,
    namesOf: (ids) => listOf(ids.map(named)),
  };
}

export function awaitedIds({ awaited, seats }: ContestView): (string | null)[] {
  return awaited.map((seat) => seats[seat]?.playerId ?? null);
}

export function pathOf({ kind, id }: { kind: ContestKind; id: string }): string {
  return `/${kind}s/${id}`;
}

export function isInvited({ invited }: ContestView): boolean {
  return invited.some(({ playerId }) => playerId === actingId());
}

export function verdictOf(
  view: DuelView,
  { number: round, winner, isVoid }: DuelView['rounds'][number],
  readerId = actingId(),
): string {
  return tell(voiceIn(view, readerId), {
    type: isVoid ? 'lost' : 'roundEnded',
    round,
    who: [view.seats[winner ?? -1]?.playerId ?? []].flat(),
  });
}
