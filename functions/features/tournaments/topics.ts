import type { Tournament } from '../../../shared/tournament/state';
import { createTopic } from '../../platform/services/topics';

/** Write what you derive from this tournament's log. A rebuild says it too, so tell nobody anything. */
export const tournamentRead = createTopic<Tournament>();
