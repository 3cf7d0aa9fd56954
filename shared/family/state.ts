import type { Stamp } from '../kernel/decision';

export interface Membership {
  playerId: string;
  keeper: boolean;
  /** The version at which they last became a keeper, or stopped. */
  keeperSetIn?: number;
  since: Stamp;
  /** Who let them in: themselves, by the invitation; their helper; or Magpie itself. */
  broughtBy: string;
}

export interface Departure {
  playerId: string;
  wasRemoved: boolean;
  at: number;
  /** Who the other members were. */
  leftBehind: readonly string[];
}

/** Ids only. Its name and its feed live outside the log, where they can be erased. */
export interface Family {
  id: string;
  version: number;
  createdAt: number;
  /** In the order that they came. */
  members: readonly Membership[];
  /** Oldest first. */
  departures: readonly Departure[];
  /** An invitation carries the `number`, so a new number kills the old link. */
  invitation: { number: number; isOpen: boolean };
}

export type FamilyEvent =
  | { type: 'familyCreated'; id: string }
  | { type: 'memberJoined'; playerId: string; broughtBy: string }
  | { type: 'memberLeft'; playerId: string; wasRemoved: boolean }
  | { type: 'keeperSet'; playerId: string; keeper: boolean }
  | { type: 'invitationReplaced'; isOpen: boolean };

export function memberIn(family: Family, playerId: string): Membership | undefined {
  return family.members.find((member) => member.playerId === playerId);
}

export function memberIds({ members }: Family): string[] {
  return members.map(({ playerId }) => playerId);
}

export function keeperIds({ members }: Family): string[] {
  return members.flatMap(({ playerId, keeper }) => (keeper ? playerId : []));
}

/** Those who have gone and not come back. */
export function formerIds(family: Family): string[] {
  const gone = new Set(family.departures.map(({ playerId }) => playerId));
  return [...gone].filter((id) => !memberIn(family, id));
}

export function wasRemovedFrom(family: Family, playerId: string): boolean {
  const last = family.departures.findLast((it) => it.playerId === playerId);
  return !memberIn(family, playerId) && last?.wasRemoved === true;
}

export function evolveFamily(before: Family | null, event: FamilyEvent, stamp: Stamp): Family {
  const { version, at } = stamp;
  if (event.type === 'familyCreated') {
    const invitation = { number: 0, isOpen: true };
    return { id: event.id, version, createdAt: at, members: [], departures: [], invitation };
  }
  if (!before) throw new Error(`A family's log begins with ${event.type}`);
  const family = { ...before, version };
  const { members, departures, invitation } = family;

  switch (event.type) {
    case 'memberJoined': {
      const { playerId, broughtBy } = event;
      return {
        ...family,
        members: [...members, { playerId, keeper: false, since: stamp, broughtBy }],
      };
    }
    case 'memberLeft': {
      const { playerId, wasRemoved } = event;
      const leftBehind = memberIds(family).filter((id) => id !== playerId);
      return {
        ...family,
        members: members.filter((it) => it.playerId !== playerId),
        departures: [...departures, { playerId, wasRemoved, at, leftBehind }],
      };
    }
    case 'keeperSet':
      return {
        ...family,
        members: members.map((it) =>
          it.playerId === event.playerId
            ? { ...it, keeper: event.keeper, keeperSetIn: version }
            : it,
        ),
      };
    case 'invitationReplaced':
      return { ...family, invitation: { number: invitation.number + 1, isOpen: event.isOpen } };
  }
}
