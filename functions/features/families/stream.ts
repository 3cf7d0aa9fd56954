import { decideFamily, type FamilyCommand } from '../../../shared/family/decide';
import { evolveFamily, type Family, type FamilyEvent } from '../../../shared/family/state';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { streamOf, type Order, type PlayerOrder, type StreamKind } from '../../platform/store/log';

const FAMILY: StreamKind<Family, FamilyEvent> = {
  name: 'family',
  evolve: evolveFamily,
  needsFollowUp: () => true,
};

export function familyStream(id: string): string {
  return streamOf(FAMILY, id);
}

export async function loadFamily({ log }: Services, id: string): Promise<Family | null> {
  return (await log.load(FAMILY, id)).state;
}

export async function commandFamily(
  { log }: Services,
  id: string,
  order: Order<FamilyCommand>,
): Promise<Family> {
  const { state } = await log.run(FAMILY, id, order, (family, by) =>
    decideFamily(family, order.command, by),
  );
  if (!state) throw new Refusal('no-such-family');
  return state;
}

export function hasRunInFamily(
  { log }: Services,
  id: string,
  order: PlayerOrder<FamilyCommand>,
): boolean {
  return log.hasRun(FAMILY, id, order);
}
