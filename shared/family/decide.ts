import { accept, refuse, SYSTEM, type Decision } from '../kernel/decision';
import { LIMITS } from '../kernel/limits';
import {
  formerIds,
  keeperIds,
  memberIds,
  memberIn,
  wasRemovedFrom,
  type Family,
  type FamilyEvent,
} from './state';

export type FamilyCommand =
  | { type: 'create'; id: string }
  /** `invitation` is the number on the link that was shown, if it is this family's. */
  | { type: 'join'; invitation: number | null }
  /** A helper's, for a relative whom the caller has found to be in their care. */
  | { type: 'bring'; playerId: string }
  /** `leaving` are the relatives who go with one who is removed. */
  | { type: 'remove'; playerId: string; leaving: readonly string[] }
  | { type: 'setKeeper'; playerId: string; keeper: boolean }
  | { type: 'replaceInvitation'; isOpen: boolean }
  /** Magpie's own, for members who have been deleted. `heirs` are the others, the fittest to keep it first. */
  | { type: 'catchUp'; deleted: readonly string[]; heirs: readonly string[] };

type Decided = Decision<FamilyEvent>;

export function decideFamily(family: Family | null, command: FamilyCommand, by: string): Decided {
  if (command.type === 'create') return family ? accept() : create(command.id, by);
  if (!family) return refuse('no-such-family');
  if (command.type === 'catchUp') return catchUp(family, command.deleted, command.heirs);
  if (command.type === 'join') {
    if (memberIn(family, by)) return accept();
    return isInvitation(family, command.invitation)
      ? admit(family, by, by)
      : refuse('invitation-invalid');
  }
  if (command.type === 'bring') return bring(family, command.playerId, by);

  const giver = memberIn(family, by);
  if (!giver) return refuse('no-such-family');
  if (command.type === 'remove' && command.playerId === by) return leave(family, by);
  if (!giver.keeper) return refuse('not-a-keeper');

  switch (command.type) {
    case 'remove':
      return command.leaving.includes(by)
        ? refuse('would-remove-you')
        : remove(family, command.playerId, command.leaving);
    case 'setKeeper':
      return setKeeper(family, command.playerId, command.keeper);
    case 'replaceInvitation':
      return accept({ type: 'invitationReplaced', isOpen: command.isOpen });
  }
}

/** A family that everyone has left admits nobody. */
export function isInvitation({ invitation, members }: Family, number: number | null): boolean {
  return invitation.isOpen && invitation.number === number && members.length > 0;
}

function create(id: string, by: string): Decided {
  return accept<FamilyEvent>(
    { type: 'familyCreated', id },
    { type: 'memberJoined', playerId: by, broughtBy: by },
    { type: 'keeperSet', playerId: by, keeper: true },
  );
}

function admit(family: Family, playerId: string, broughtBy: string): Decided {
  if (family.members.length >= LIMITS.familyMembers) return refuse('family-full');
  return accept({ type: 'memberJoined', playerId, broughtBy });
}

function bring(family: Family, playerId: string, by: string): Decided {
  const helper = memberIn(family, by);

  if (!helper && by !== SYSTEM) return refuse('no-such-family');
  // Magpie places a relative once, and never undoes their going.
  if (memberIn(family, playerId) || (by === SYSTEM && formerIds(family).includes(playerId)))
    return accept();
  if (helper && !helper.keeper && (wasRemovedFrom(family, playerId) || !family.invitation.isOpen))
    return refuse('not-a-keeper');
  return admit(family, playerId, by);
}

function isLastKeeper(family: Family, playerId: string): boolean {
  return keeperIds(family).every((id) => id === playerId);
}

function leave(family: Family, playerId: string): Decided {
  if (isLastKeeper(family, playerId) && family.members.length > 1) return refuse('last-keeper');
  return accept({ type: 'memberLeft', playerId, wasRemoved: false });
}

/** They may know the link, so it is replaced. Their relatives go first, and so are parted from nobody. */
function remove(family: Family, playerId: string, leaving: readonly string[]): Decided {
  if (!memberIn(family, playerId)) return accept();
  return accept<FamilyEvent>(
    ...leavings(family, leaving),
    { type: 'memberLeft', playerId, wasRemoved: true },
    { type: 'invitationReplaced', isOpen: family.invitation.isOpen },
  );
}

function leavings(family: Family, ids: readonly string[]): FamilyEvent[] {
  return memberIds(family)
    .filter((id) => ids.includes(id))
    .map((playerId) => ({ type: 'memberLeft', playerId, wasRemoved: false }));
}

function setKeeper(family: Family, playerId: string, keeper: boolean): Decided {
  const member = memberIn(family, playerId);
  if (!member) return refuse('no-such-member');
  if (member.keeper === keeper) return accept();
  if (!keeper && isLastKeeper(family, playerId)) return refuse('last-keeper');
  return accept({ type: 'keeperSet', playerId, keeper });
}

function catchUp(family: Family, deleted: readonly string[], heirs: readonly string[]): Decided {
  const left = memberIds(family).filter((id) => !deleted.includes(id));
  const heir = heirs.find((id) => left.includes(id)) ?? left[0];
  const events = leavings(family, deleted);
  if (heir && keeperIds(family).every((id) => deleted.includes(id)))
    events.push({ type: 'keeperSet', playerId: heir, keeper: true });
  return accept(...events);
}
