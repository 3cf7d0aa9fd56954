/** A member, and those of their helpers who are members too. */
export interface Helped {
  playerId: string;
  helperIds?: readonly string[];
}

export interface Removal {
  /** Relatives with no helper left in the family. */
  leaving: string[];
  /** Relatives who stay, and the helper whom each loses. */
  staying: { playerId: string; loses: string }[];
}

/**
 * What removing a member does to the others. A helper can always sign in as their relative, and from there as
 * that one's relatives, so none of them may stay in the helper's hands.
 */
export function removalOf(members: readonly Helped[], removedId: string): Removal {
  const gone = [removedId];
  const isStranded = ({ playerId, helperIds = [] }: Helped): boolean =>
    !gone.includes(playerId) && helperIds.length > 0 && helperIds.every((id) => gone.includes(id));
  for (let next; (next = members.find(isStranded));) gone.push(next.playerId);
  return {
    leaving: gone.slice(1),
    staying: members
      .filter(({ playerId }) => !gone.includes(playerId))
      .flatMap(({ playerId, helperIds = [] }) =>
        helperIds.filter((id) => gone.includes(id)).map((loses) => ({ playerId, loses })),
      ),
  };
}
