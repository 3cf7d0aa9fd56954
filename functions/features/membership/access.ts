import { formerIds, keeperIds, memberIn, type Family } from '../../../shared/family/state';
import { serveWith, type Actor, type Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { loadFamily } from './stream';

/** The one rule of sight in a family. One who has gone does not get back in by playing for a relative. */
export function maySeeFamily(family: Family, { playerId, signedInAs }: Actor): boolean {
  return memberIn(family, playerId) !== undefined && !formerIds(family).includes(signedInAs);
}

export interface InFamily {
  services: Services;
  loaded: Family | null;
  caller: Caller;
}

/** For a route under `/api/families/{id}`: the family arrives as `loaded`. */
export const serveFamily = serveWith((services, { id }) => loadFamily(services, id));

/** The family of such a route, if its caller may see it. */
export function familyOf({ loaded, caller }: Omit<InFamily, 'services'>): Family {
  if (!loaded || !maySeeFamily(loaded, caller)) throw new Refusal('no-such-family');
  return loaded;
}

export function isKeeper(family: Family, playerId: string): boolean {
  return keeperIds(family).includes(playerId);
}
