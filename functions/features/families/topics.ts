import type { Family } from '../../../shared/family/state';
import { createTopic } from '../../platform/services/topics';

/** The worker has nothing more to do in this family for now. It may be said twice. */
export const familySettled = createTopic<Family>();

/** A relative who stays in a family loses a helper who is about to go from it. It may be said twice. */
export const helperLost = createTopic<{
  playerId: string;
  loses: string;
  askingDeviceId: string;
}>();
