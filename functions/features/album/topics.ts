import { createTopic } from '../../platform/services/topics';

/** Someone has begun to add photos, and this is the first. It may be said twice. */
export const photosAdded = createTopic<{
  familyId: string;
  by: string;
  photo: { id: string; at: number };
}>();
