import { HOUR, MINUTE } from '../../../shared/kernel/time';
import { errorFields, type Services } from '../../platform/services/services';
import type { Database } from './database';
import { UserError } from './user-error';

/** What AWS does for a stack by itself. The answer does each chore whose time has come. */
export function createChores(services: Services, database: Database): () => Promise<void> {
  const { clock, logger, backups } = services;
  const chores = [
    // So that what is deleted is gone from the files within the hour, though a backup may put one try off.
    { name: 'Tidying the database', every: 10 * MINUTE, work: () => database.tidy?.(clock()) },
    { name: 'The daily backup', every: HOUR, work: () => backups?.keepUp() },
  ].map((chore) => ({ ...chore, lastAt: -Infinity }));

  return async () => {
    const ripe = chores.filter(({ every, lastAt }) => Math.abs(clock() - lastAt) >= every);
    for (const chore of ripe) chore.lastAt = clock();
    for (const { name, work } of ripe) {
      try {
        if (!(await services.isRestoring())) await work();
      } catch (error) {
        const fields = error instanceof UserError ? { error: error.message } : errorFields(error);
        logger.error(`${name} failed`, fields);
      }
    }
  };
}
