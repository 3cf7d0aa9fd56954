import { decideFamily, type FamilyCommand } from '../../../shared/family/decide';
import { memberIds, memberIn, type Family } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { SYSTEM } from '../../../shared/kernel/decision';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Actor } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { withRoom, type Capacity } from '../../platform/store/capacity';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Order } from '../../platform/store/log';
import type { Key, Store } from '../../platform/store/store';
import { getPlayer, playerStream } from '../players';
import { maySeeFamily } from './access';
import { nameItem } from './names';
import { commandFamily, loadFamily } from './stream';

const ROW = 'family#';

/** A row of the list of the families that a player has ever been in. It is a hint: the family's log decides. */
export function familyRow(playerId: string, id: string): Key {
  return { pk: playerStream(playerId), sk: `${ROW}${id}` };
}

export async function everyFamilyOf(services: Services, playerId: string): Promise<Family[]> {
  const rows = await services.store.all(playerStream(playerId), ROW);
  const loaded = rows.map(({ sk }) =>
    loadFamily(services, sk.slice(ROW.length)).catch(nullIfDamaged),
  );
  return (await Promise.all(loaded)).filter((it) => it !== null);
}

/** Those that a player is in, the oldest first. */
export async function familiesOf(services: Services, playerId: string): Promise<Family[]> {
  return (await everyFamilyOf(services, playerId))
    .filter((family) => memberIn(family, playerId))
    .sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
}

export async function familiesSeenBy(services: Services, caller: Actor): Promise<Family[]> {
  return (await familiesOf(services, caller.playerId)).filter((it) => maySeeFamily(it, caller));
}

export function fellowsIn(families: readonly Family[], playerId: string): string[] {
  return [...new Set(families.flatMap(memberIds))].filter((id) => id !== playerId);
}

/** Gives a command by which `playerId` comes in. Their row goes first, and a new family's `name`, so that a kill leaves neither out. */
export async function enter(
  services: Services,
  id: string,
  playerId: string,
  order: Order<FamilyCommand>,
  name?: string,
): Promise<Family> {
  const decision = decideFamily(await loadFamily(services, id), order.command, order.by ?? SYSTEM);
  if (!decision.ok || decision.events.length === 0) return commandFamily(services, id, order);
  const capacity: Capacity = {
    name: `families#${playerId}`,
    most: LIMITS.familiesPerPlayer,
    refusal: 'too-many-families',
    entries: () => familiesOf(services, playerId),
  };
  return withRoom(services, capacity, { id }, async () => {
    await services.store.put(familyRow(playerId, id));
    if (name) await services.store.putNew(nameItem(id, name));
    return commandFamily(services, id, order);
  });
}

/** Those of which every person among `ids` was a member by `time`, and still is. So no family learns of another's people. */
export async function familiesSharedBy(
  services: Services,
  ids: readonly string[],
  time: number,
): Promise<Family[]> {
  const people = ids.filter(isPerson);
  const families = people[0] ? await familiesOf(services, people[0]) : [];
  return families.filter((family) =>
    people.every((id) => (memberIn(family, id)?.since.at ?? Infinity) <= time),
  );
}

/** That of its longest-standing keeper. */
export async function zoneOf(store: Store, family: Family): Promise<string | null> {
  const [keeper] = family.members
    .filter((it) => it.keeper)
    .sort((a, b) => (a.keeperSetIn ?? 0) - (b.keeperSetIn ?? 0));
  return (await getPlayer(store, keeper?.playerId ?? ''))?.timeZone ?? null;
}
