import { highest } from '../kernel/lists';
import { memberIn, type Family } from './state';

/** A game, duel or tournament that two people both joined. */
export interface Meeting {
  isUnderWay: boolean;
  /** When it was made, if one of the two made it. People who are parted can only have come in by its link. */
  linkedAt: number | null;
}

/** All that decides whether one person may reach another. */
export interface Tie {
  blocks: boolean;
  isBlocked: boolean;
  /** They share a family, or one helps the other. */
  isClose: boolean;
  partedAt: number | null;
  /** The one was removed from a family that the other is in. */
  isShutOut: boolean;
  isToChild: boolean;
  isFromChild: boolean;
  /** They decide nothing for two who are close, and are then left out. */
  meetings: readonly Meeting[];
}

/** When a removal ended the last family that these two shared. Null if they share one, never did, or one of them left. */
export function partedAt(families: readonly Family[], one: string, other: string): number | null {
  if (families.some((family) => memberIn(family, one) && memberIn(family, other))) return null;
  const separations = families.flatMap(
    ({ departures }) =>
      departures.findLast(
        ({ playerId, leftBehind }) =>
          (playerId === one && leftBehind.includes(other)) ||
          (playerId === other && leftBehind.includes(one)),
      ) ?? [],
  );
  return highest(separations, ({ at }) => at).find(({ wasRemoved }) => wasRemoved)?.at ?? null;
}

export function isParted({ isClose, partedAt, isToChild, isFromChild, meetings }: Tie): boolean {
  if (isClose || partedAt === null) return false;
  return isToChild || isFromChild || !meetings.some(({ linkedAt }) => (linkedAt ?? 0) > partedAt);
}

export function isApart(tie: Tie): boolean {
  return tie.blocks || tie.isBlocked || isParted(tie);
}

/** To reach someone is to invite them by name, offer a rematch, remind them, or leave a note that they get. */
export function mayReach(tie: Tie): boolean {
  if (isApart(tie)) return false;
  return tie.isClose || tie.meetings.some(({ isUnderWay }) => isUnderWay || !tie.isToChild);
}

export function mayOfferRematch(tie: Tie): boolean {
  return mayReach(tie) && (tie.isClose || !tie.isToChild);
}

/** Whether a helper with this tie to someone may use a relative's reach to them. */
export function mayBorrowReach(helpers: Tie): boolean {
  return helpers.isShutOut ? mayReach(helpers) : !isApart(helpers);
}
