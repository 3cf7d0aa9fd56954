import { expect, test } from 'vitest';
import { planDelivery } from '../../../functions/features/notices/plan';
import { HOUR, MINUTE } from '../../../shared/kernel/time';

const NOON = Date.UTC(2027, 0, 4, 12);
const READER = {
  timeZone: 'UTC',
  quietHours: { from: 21 * 60, to: 8 * 60 },
  hasDigest: false,
  lateSent: [],
  toldNotes: [],
};

/** Each fact is `role place`, with how long before `now` it fell due. */
function plan(facts: string[], { now = NOON, ago = 0, reader = {}, more = {} } = {}) {
  const inbox = facts.map((name) => {
    const [role, place] = name.split(' ');
    return { name, role, place, playerId: 'ada', at: now - ago, isBegun: false, ...more };
  });
  const { send, drop, lookAgainAt, isOverflowing } = planDelivery(
    inbox,
    { ...READER, ...reader },
    now,
  );
  const names = (entries) => entries.map(({ name }) => name).join(', ');
  return {
    send: send.map(({ entries }) => names(entries)),
    drop: names(drop),
    lookAgainAt,
    isOverflowing,
  };
}

test.each([
  [
    'a note rides on the turn of its table',
    ['note a', 'turn a', 'turn b'],
    {},
    { send: ['turn a, note a', 'turn b'] },
  ],
  [
    'quiet hours hold a turn',
    ['turn a'],
    { now: NOON + 10 * HOUR },
    { send: [], lookAgainAt: NOON + 20 * HOUR },
  ],
  ['but not what was asked for', ['asked a'], { now: NOON + 10 * HOUR }, { send: ['asked a'] }],
  [
    'nor a warning past its last moment',
    ['warning a'],
    { now: NOON + 10 * HOUR, more: { notAfter: NOON + 11 * HOUR } },
    { lookAgainAt: NOON + 11 * HOUR },
  ],
  [
    'turns that waited out a night make one',
    ['turn a', 'turn b'],
    { now: NOON + 20 * HOUR, ago: 9 * HOUR },
    { send: ['turn a, turn b'] },
  ],
  [
    'one message a day holds all else',
    ['turn a', 'warning b'],
    { reader: { hasDigest: true } },
    { send: ['warning b'], drop: '' },
  ],
  [
    'and then carries it',
    ['turn a', 'digest d'],
    { reader: { hasDigest: true } },
    { send: ['digest d, turn a'] },
  ],
  [
    'a note soon after one that was told sends none',
    ['note a'],
    { reader: { toldNotes: [{ place: 'a', at: NOON - MINUTE }] } },
    { send: [], drop: 'note a' },
  ],
  [
    'after an outage, three go and one stands for the rest',
    ['news a', 'news b', 'news c', 'news d'],
    { ago: 2 * HOUR },
    { send: ['news a', 'news b', 'news c'], drop: 'news d', isOverflowing: true },
  ],
])('%s', (_, facts, options, expected) => {
  expect(plan(facts, options)).toMatchObject(expected);
});
