import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/kernel/limits';
import { IS_ON_DYNAMODB } from '../support/magpie';
import { readsOverYears, WALKED } from '../support/years';

/** The history fills a page from each of four lists. */
const FULL_PAGES = 4 * (LIMITS.pageSize + 1);

// It copies data folders.
test.skipIf(IS_ON_DYNAMODB)(
  'no route reads much more in the fifth year than in the first week, but to fill a page',
  async () => {
    const reads = await readsOverYears();
    const untried = WALKED.filter(({ name }) => !reads.some((it) => it.name === name));
    const heavier = reads.filter(
      ({ firstWeek, fifthYear, isPaged }) =>
        fifthYear > (isPaged ? firstWeek + FULL_PAGES : Math.max(1.5 * firstWeek, firstWeek + 5)),
    );
    expect({ untried: untried.map(({ name }) => name), heavier }).toEqual({
      untried: [],
      heavier: [],
    });
    // The years are there to be read.
    const history = reads.find(({ name }) => name === 'GET /api/me/history')!;
    expect(history.fifthYear).toBeGreaterThan(history.firstWeek + LIMITS.pageSize);
  },
);
