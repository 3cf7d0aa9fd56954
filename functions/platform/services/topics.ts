import { together } from '../together';
import type { Feature, Services } from './services';

/** Something that a feature says to whichever features have declared that they hear it. */
export interface Topic<Said, Reply> {
  /** Answers each hearer's reply, once all have ended. */
  tell: (services: Services, said: Said) => Promise<Reply[]>;
  /** For a feature's `hears`. */
  heardBy: (
    hear: (services: Services, said: Said) => Promise<Reply>,
  ) => NonNullable<Feature['hears']>[number];
}

export function createTopic<Said, Reply = unknown>(): Topic<Said, Reply> {
  const topic: Topic<Said, Reply> = {
    tell: async (services, said) =>
      together(
        services.features
          .flatMap(({ hears = [] }) => hears.filter((it) => it.topic === topic))
          .map(({ hear }) => hear(services, said as never) as Promise<Reply>),
      ),
    heardBy: (hear) => ({ topic, hear }),
  };
  return topic;
}
