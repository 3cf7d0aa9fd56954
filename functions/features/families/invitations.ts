import { sitterOf } from '../../../shared/contest/view';
import type { AnswerOf } from '../../../shared/contract/routes';
import { isInvitation } from '../../../shared/family/decide';
import { keeperIds, memberIds, type Family } from '../../../shared/family/state';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Keys } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { FAMILIES, familyStream, headingOfFamily, loadFamily } from '../membership';
import { getPlayers, type Admission } from '../players';

export function familyInvite(keys: Keys, { id, invitation }: Family): string | undefined {
  return invitation.isOpen ? FAMILIES.invite(keys, id, String(invitation.number)) : undefined;
}

/** Null unless `invite` is to this family. */
export function numberOn(keys: Keys, invite: string, familyId: string): number | null {
  const [id, number] = FAMILIES.readInvite(keys, invite);
  return id === familyId ? Number(number) : null;
}

async function invitedFamily(services: Services, invite: string): Promise<Family | null> {
  const [id, number] = FAMILIES.readInvite(services.keys, invite);
  const family = id ? await loadFamily(services, id) : null;
  return family && isInvitation(family, Number(number)) ? family : null;
}

export async function familyAdmission(
  services: Services,
  invite: string,
): Promise<Admission | null> {
  const family = await invitedFamily(services, invite);
  if (!family) return null;
  if (family.members.length >= LIMITS.familyMembers) throw new Refusal('family-full');
  // Each link has a count of its own, so replacing one that is used up admits newcomers again.
  return {
    stream: `${familyStream(family.id)}#${family.invitation.number}`,
    places: LIMITS.familySignUps - LIMITS.spareSignUps,
  };
}

export async function describeFamilyInvitation(
  services: Services,
  invite: string,
): Promise<AnswerOf<'POST /api/invitations/family'>> {
  const family = await invitedFamily(services, invite);
  if (!family) throw new Refusal('invitation-invalid');
  const [heading, people] = await Promise.all([
    headingOfFamily(services.store, family),
    getPlayers(services.store, memberIds(family)),
  ]);
  return {
    ...heading,
    keeper: sitterOf(keeperIds(family)[0] ?? null, people),
    avatars: [...new Set([...people.values()].map(({ avatar }) => avatar))].sort(),
  };
}
