import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mondayOf, startOf } from '../../../shared/kernel/calendar';
import { DAY } from '../../../shared/kernel/time';
import { allTreasures, decideWeek, evolveWeek, treasuresOf } from '../../../shared/nest/week';

const setup = {
  familyId: 'f',
  monday: '2027-01-04',
  timeZone: null,
  until: Date.parse('2027-01-11'),
};
const MEMBERS = ['ada', 'ben', 'cat'].map((playerId) => ({ playerId, stay: 1 }));

const give = (week, command) =>
  decideWeek(week, { ...command, setup }).events.reduce(evolveWeek, week);

test.each([
  ['2027-01-04', 'Pacific/Kiritimati', '2027-01-03T10:00Z'],
  ['2027-01-04', 'Asia/Kathmandu', '2027-01-03T18:15Z'],
  ['2027-01-04', 'Etc/GMT+12', '2027-01-04T12:00Z'],
  ['2027-03-29', 'Europe/Rome', '2027-03-28T22:00Z'],
  // Its clocks go from midnight to one.
  ['2027-09-05', 'America/Santiago', '2027-09-05T04:00Z'],
])('%s begins in %s at %s', (date, zone, time) => {
  expect(startOf(date, zone)).toBe(Date.parse(time));
});

test('a week runs from Monday to Sunday', () => {
  expect(['2027-01-03', '2027-01-04', '2027-01-10'].map(mondayOf)).toEqual([
    '2026-12-28',
    '2027-01-04',
    '2027-01-04',
  ]);
});

test('whatever is played and repeated, no treasure is made or lost, no nest is emptied, and a closed week stays', () => {
  const member = fc.constantFrom(...MEMBERS);
  const result = fc.oneof(
    fc.record({
      type: fc.constant('find'),
      finder: member,
      treasures: fc.constantFrom(['cat'], ['zebra', 'bat']),
    }),
    fc
      .shuffledSubarray(MEMBERS, { minLength: 2 })
      .map(([thief, victim]) => ({ type: 'rob', thief, victim })),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(result, fc.nat(6)), { minLength: 1, maxLength: 40, size: 'max' }),
      (drawn) => {
        const results = drawn.map(([it, day], index) => ({
          ...it,
          source: `r${index}`,
          at: setup.until - (day + 1) * DAY,
        }));
        const week = results.reduce(give, null);
        expect(results.reduce(give, week)).toBe(week);
        const finds = results.filter(({ type }) => type === 'find');
        expect(allTreasures(week).sort()).toEqual(
          finds.flatMap(({ treasures }) => treasures).sort(),
        );
        for (const { finder } of finds) expect(treasuresOf(week, finder)).not.toEqual([]);
        expect(new Set(week.steals.map(({ by, from, date }) => by + from + date)).size).toBe(
          week.steals.length,
        );

        const closed = give(week, { type: 'close', members: MEMBERS });
        const most = Math.max(1, ...MEMBERS.map((it) => treasuresOf(week, it).length));
        expect(closed.end.crowned).toEqual(
          MEMBERS.filter((it) => treasuresOf(week, it).length === most).map(
            ({ playerId }) => playerId,
          ),
        );
        expect(give(closed, { ...results[0], source: 'late' })).toBe(closed);
      },
    ),
    { seed: 1 },
  );
});
