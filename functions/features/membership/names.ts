import type { FamilyHeading } from '../../../shared/contract/families';
import { keeperIds, type Family } from '../../../shared/family/state';
import type { Item, Store } from '../../platform/store/store';
import { playerKey, type Player } from '../players';
import { familyStream } from './stream';

interface NameItem extends Item {
  name: string;
}

export function nameItem(id: string, name = ''): NameItem {
  return { pk: familyStream(id), sk: 'name', name };
}

/** A family that was made for a helper goes by its first keeper, until someone names it. */
export async function headingOfFamily(store: Store, family: Family): Promise<FamilyHeading> {
  const { id } = family;
  const keeper = keeperIds(family).slice(0, 1).map(playerKey);
  const items = await store.getMany<NameItem | Player>([nameItem(id), ...keeper]);
  const given = items.find(({ sk }) => sk === 'name');
  return { id, name: (given ?? items[0])?.name ?? '', isNamed: given !== undefined };
}
