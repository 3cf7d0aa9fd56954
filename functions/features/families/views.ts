import type { FamilyView, MemberView } from '../../../shared/contract/families';
import {
  memberIds,
  memberIn,
  wasRemovedFrom,
  type Family,
  type Membership,
} from '../../../shared/family/state';
import { helpersOf } from '../../../shared/kernel/helpers';
import type { Services } from '../../platform/services/services';
import { headingOfFamily, isKeeper } from '../membership';
import { getPlayers, personOf, type Player } from '../players';
import { familyInvite } from './invitations';

/** Those of `members` who have not been deleted. */
export function memberViews(
  members: readonly Membership[],
  people: ReadonlyMap<string, Player>,
): MemberView[] {
  return members.flatMap(({ playerId, keeper }) => {
    const player = people.get(playerId);
    if (!player) return [];
    const { id, ...person } = personOf(player);
    return { playerId, ...person, keeper, portrait: player.portrait ?? null };
  });
}

export async function presentFamily(
  { store, keys }: Services,
  family: Family,
  viewer: string,
): Promise<FamilyView> {
  const [heading, people] = await Promise.all([
    headingOfFamily(store, family),
    getPlayers(store, memberIds(family)),
  ]);
  const helpOf = (playerId: string): Partial<FamilyView['members'][number]> => {
    const helpers = helpersOf(people.get(playerId));
    return {
      helperIds: helpers.filter((id) => memberIn(family, id)),
      ...(helpers.some((id) => wasRemovedFrom(family, id)) && { hasRemovedHelper: true }),
    };
  };
  return {
    ...heading,
    invite: isKeeper(family, viewer) ? familyInvite(keys, family) : undefined,
    members: memberViews(family.members, people).map((it) => ({
      ...it,
      ...(isKeeper(family, viewer) && helpOf(it.playerId)),
    })),
  };
}
