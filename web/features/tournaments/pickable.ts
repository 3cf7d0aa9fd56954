import type { Accessor } from 'solid-js';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Person } from '../../../shared/kernel/person';
import { actingId } from '../../lib/api';
import { createLoaded } from '../../lib/loaded';
import { distinct } from '../../lib/pages';
import { session } from '../../lib/session';

/** Those whom the player helps, and the rest of their families. It is empty until all are known, so that no face moves under a finger. */
export function createPickable(): Accessor<Person[]> {
  const fellows = createLoaded('GET /api/me/fellows', () => ({}));
  const helped = (): Person[] => session().relatives.filter((it) => isHelpedBy(it, actingId()));
  return () =>
    (fellows.value() ?? fellows.error())
      ? distinct([...helped(), ...(fellows.value()?.people ?? [])])
      : [];
}
