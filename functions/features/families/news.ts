import { memberIn, type Family } from '../../../shared/family/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { DAY } from '../../../shared/kernel/time';
import { isKeeper, loadFamily } from '../membership';
import { teller, type Fact } from '../notices';
import { getPlayer } from '../players';

interface Newcomer {
  kind: 'newcomer';
  familyId: string;
  by: string;
  version: number;
}

/** Keepers hear of each newcomer of the last day whom they did not bring. */
export function newcomerFacts({ id: familyId, members }: Family, now: number): Fact<Newcomer>[] {
  return members.flatMap(({ playerId: by, broughtBy, since: { version, at } }) =>
    members
      .filter(
        (it) =>
          it.keeper &&
          (it.keeperSetIn ?? 0) < version &&
          ![it.playerId, SYSTEM].includes(broughtBy) &&
          at > now - DAY,
      )
      .map(({ playerId }) => ({
        playerId,
        news: { kind: 'newcomer' as const, familyId, by, version },
        at,
      })),
  );
}

export const newcomer = teller<Newcomer>(
  'news',
  async (services, { news: { familyId, by }, player }) => {
    const family = await loadFamily(services, familyId);
    if (
      !family ||
      !isKeeper(family, player.id) ||
      !memberIn(family, by) ||
      !(await getPlayer(services.store, by))
    )
      return null;
    return {
      people: [by],
      words: ({ say, nameOf }) => ({
        title: say('notice.newcomer', { name: nameOf(by) }),
        lines: [say('notice.newcomer.line')],
        button: 'notice.see',
        path: `/families/${familyId}/members`,
      }),
    };
  },
);
