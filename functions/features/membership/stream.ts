import { decideFamily, type FamilyCommand } from '../../../shared/family/decide';
import { evolveFamily, type Family, type FamilyEvent } from '../../../shared/family/state';
import { defineStream } from '../../platform/services/streams';

export const FAMILIES = defineStream<Family, FamilyCommand, FamilyEvent>({
  name: 'family',
  missing: 'no-such-family',
  evolve: evolveFamily,
  needsFollowUp: () => true,
  decide: (family, command, { by }) => decideFamily(family, command, by),
});

export const { streamOf: familyStream, load: loadFamily, command: commandFamily } = FAMILIES;
