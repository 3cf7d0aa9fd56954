import { createTopic } from '../../platform/services/topics';

/** Someone is leaving a note. It may never come, or come with a later try that says this again. */
export const noteLeft = createTopic<{ noteId: string; at: number; by: string; stream: string }>();
