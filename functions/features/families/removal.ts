import { decideFamily } from '../../../shared/family/decide';
import { removalOf } from '../../../shared/family/removal';
import { memberIds, type Family } from '../../../shared/family/state';
import { helpersOf } from '../../../shared/kernel/helpers';
import type { Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { commandFamily, FAMILIES, familiesOf, isKeeper } from '../membership';
import { getPlayers } from '../players';
import { helperLost } from './topics';

/** The caller leaves or, as a keeper, removes someone. */
export async function removeMember(
  services: Services,
  family: Family,
  caller: Caller,
  { commandId, playerId }: { commandId: string; playerId: string },
): Promise<void> {
  const by = caller.playerId;
  const people = await getPlayers(services.store, by === playerId ? [] : memberIds(family));
  const members = [...people.values()].map((player) => ({
    playerId: player.id,
    helperIds: helpersOf(player).filter((id) => people.has(id)),
  }));
  const { leaving, staying } = removalOf(members, playerId);
  const order = { by, commandId, command: { type: 'remove', playerId, leaving } } as const;
  // Helpers go first, so that a kill never shows one removed while they can still sign in as a member.
  if (decideFamily(family, order.command, by).ok && !FAMILIES.hasRun(services, family.id, order))
    for (const relative of staying)
      await helperLost.tell(services, { ...relative, askingDeviceId: caller.deviceId });
  await commandFamily(services, family.id, order);
}

/** Who must name another keeper before they can delete themselves. */
export async function checkNotLastKeeper(services: Services, playerId: string): Promise<void> {
  for (const family of await familiesOf(services, playerId)) {
    const people = await getPlayers(services.store, memberIds(family));
    const others = [...people.values()].filter(({ id }) => id !== playerId);
    if (others.some(({ child }) => !child) && !others.some(({ id }) => isKeeper(family, id)))
      throw new Refusal('last-keeper');
  }
}
