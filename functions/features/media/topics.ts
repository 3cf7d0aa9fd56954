import type { Caller } from '../../platform/http/endpoint';
import { createTopic } from '../../platform/services/topics';
import type { Place } from './items';

/** Whether a player who did not send it may have what is attached at this place. */
export const mediaWanted = createTopic<
  { place: Place; senderId: string; caller: Caller },
  boolean
>();

/** What is attached at this place is about to go. It may be said twice. */
export const mediaDeleted = createTopic<{ mediaId: string; place: Place }>();
