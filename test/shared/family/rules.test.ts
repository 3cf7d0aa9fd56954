import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decideFamily, type FamilyCommand } from '../../../shared/family/decide';
import { mayOfferRematch, mayReach, partedAt, type Tie } from '../../../shared/family/reach';
import { removalOf } from '../../../shared/family/removal';
import {
  evolveFamily,
  keeperIds,
  memberIds,
  wasRemovedFrom,
  type Family,
} from '../../../shared/family/state';
import { SYSTEM } from '../../../shared/kernel/decision';

type Step = [by: string, command: FamilyCommand, at?: number];

function after(steps: Step[], start: Family | null = null): Family {
  let family = start;
  for (const [by, command, at = 0] of steps) {
    const decision = decideFamily(family, command, by);
    const stamp = { at, version: (family?.version ?? 0) + 1 };
    for (const event of decision.ok ? decision.events : [])
      family = evolveFamily(family, event, stamp);
  }
  return family!;
}

const familyOf = (keeper: string, ...others: string[]) =>
  after([
    [keeper, { type: 'create', id: keeper }],
    ...others.map((id): Step => [id, { type: 'join', invitation: 0 }]),
  ]);
const remove = (playerId: string, ...leaving: string[]): FamilyCommand => ({
  type: 'remove',
  playerId,
  leaving,
});

describe('the rules of a family', () => {
  test.each<[string, string, FamilyCommand, string]>([
    ['a member removes', 'ben', remove('cat'), 'not-a-keeper'],
    ['a stranger removes', 'eve', remove('cat'), 'no-such-family'],
    ['the last keeper leaves', 'ada', remove('ada'), 'last-keeper'],
    [
      'the last keeper steps down',
      'ada',
      { type: 'setKeeper', playerId: 'ada', keeper: false },
      'last-keeper',
    ],
    ['a keeper would go with their helper', 'ada', remove('ben', 'ada'), 'would-remove-you'],
    ['someone shows another link', 'eve', { type: 'join', invitation: 1 }, 'invitation-invalid'],
    ['a stranger brings a relative', 'eve', { type: 'bring', playerId: 'kid' }, 'no-such-family'],
  ])('refuse it when %s', (_, by, command, code) => {
    expect(decideFamily(familyOf('ada', 'ben', 'cat'), command, by)).toEqual({ ok: false, code });
  });

  test('pass the family to the first heir who is still in it', () => {
    const catchUp: FamilyCommand = {
      type: 'catchUp',
      deleted: ['ada'],
      heirs: ['eve', 'cat', 'ben'],
    };
    expect(keeperIds(after([[SYSTEM, catchUp]], familyOf('ada', 'ben', 'cat')))).toEqual(['cat']);
  });

  const id = fc.constantFrom('ada', 'ben', 'cat', 'dan', 'eve');
  const step = fc.oneof(
    fc.tuple(id, fc.record({ type: fc.constant('join'), invitation: fc.nat(3) })),
    fc.tuple(id, fc.record({ type: fc.constant('bring'), playerId: id })),
    fc.tuple(
      id,
      fc.record({ type: fc.constant('remove'), playerId: id, leaving: fc.constant([]) }),
    ),
    fc.tuple(id, fc.record({ type: fc.constant('setKeeper'), playerId: id, keeper: fc.boolean() })),
    fc.tuple(id, fc.record({ type: fc.constant('replaceInvitation'), isOpen: fc.boolean() })),
    fc.tuple(
      fc.constant(SYSTEM),
      fc.record({
        type: fc.constant('catchUp'),
        deleted: fc.array(id, { maxLength: 1 }),
        heirs: fc.array(id),
      }),
    ),
  ) as fc.Arbitrary<Step>;

  test('always leave a keeper, list nobody twice, and let nobody who was removed back without a keeper', () => {
    fc.assert(
      fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
        let family = familyOf('ada', 'ben', 'cat');
        const linkAtRemoval = new Map<string, number>();
        for (const [by, command] of steps) {
          const next = after([[by, command]], family);
          const ids = memberIds(next);
          expect(new Set(ids).size).toBe(ids.length);
          expect(keeperIds(next).length > 0).toBe(ids.length > 0);
          for (const back of ids.filter((it) => wasRemovedFrom(family, it)))
            expect(
              command.type === 'join'
                ? command.invitation! > linkAtRemoval.get(back)!
                : keeperIds(family).includes(by),
            ).toBe(true);
          for (const gone of memberIds(family).filter((it) => wasRemovedFrom(next, it)))
            linkAtRemoval.set(gone, family.invitation.number);
          family = next;
        }
      }),
    );
  });
});

describe('a removal', () => {
  test('takes along those with no other helper, and theirs in turn', () => {
    const members = [
      { playerId: 'grandchild', helperIds: ['nonna'] },
      { playerId: 'nonna', helperIds: ['ben'] },
      { playerId: 'mia', helperIds: ['ben', 'ada'] },
      { playerId: 'leo', helperIds: ['ada', 'nonna'] },
      { playerId: 'ada' },
      { playerId: 'ben' },
    ];
    expect(removalOf(members, 'ben')).toEqual({
      leaving: ['nonna', 'grandchild'],
      staying: [
        { playerId: 'mia', loses: 'ben' },
        { playerId: 'leo', loses: 'nonna' },
      ],
    });
  });

  const removedAt5 = after(
    [['ada', remove('ben', 'kid'), 5]],
    familyOf('ada', 'ben', 'cat', 'kid'),
  );
  const other = familyOf('cat', 'ben');
  test.each<[string, Family[], string, string, number | null]>([
    ['parts from a member', [removedAt5], 'ben', 'cat', 5],
    ['parts both ways', [removedAt5], 'cat', 'ben', 5],
    [
      'still parts when that member leaves',
      [after([['cat', remove('cat'), 6]], removedAt5)],
      'ben',
      'cat',
      5,
    ],
    ['does not part a relative who goes too', [removedAt5], 'kid', 'cat', null],
    ['does not part from that relative', [removedAt5], 'ben', 'kid', null],
    ['does not part who share another family', [removedAt5, other], 'ben', 'cat', null],
    [
      'does not part them when they leave that one',
      [removedAt5, after([['ben', remove('ben'), 6]], other)],
      'ben',
      'cat',
      null,
    ],
    [
      'parts them if they had left it before',
      [removedAt5, after([['ben', remove('ben'), 4]], other)],
      'ben',
      'cat',
      5,
    ],
    [
      'is undone by coming back',
      [
        after(
          [
            ['ben', { type: 'join', invitation: 1 }, 6],
            ['ben', remove('ben'), 7],
          ],
          removedAt5,
        ),
      ],
      'ben',
      'cat',
      null,
    ],
  ])('%s', (_, families, one, another, at) => {
    expect(partedAt(families, one, another)).toBe(at);
  });
});

describe('reach', () => {
  const [over, underWay, linked] = [
    { isUnderWay: false, linkedAt: 1 },
    { isUnderWay: true, linkedAt: null },
    { isUnderWay: true, linkedAt: 9 },
  ];
  const stranger: Tie = {
    blocks: false,
    isBlocked: false,
    isClose: false,
    partedAt: null,
    isShutOut: false,
    isToChild: false,
    isFromChild: false,
    meetings: [],
  };
  test.each<[string, Partial<Tie>, boolean, boolean]>([
    ['a stranger', {}, false, false],
    ['a child of the family', { isClose: true, isToChild: true }, true, true],
    ['one who has blocked you', { isClose: true, isBlocked: true }, false, false],
    ['one whom you have blocked', { isClose: true, blocks: true }, false, false],
    ['a former opponent', { meetings: [over] }, true, true],
    ['a child, after the game', { meetings: [over], isToChild: true }, false, false],
    ['a child, during the game', { meetings: [underWay], isToChild: true }, true, false],
    ['one who is parted', { meetings: [over, underWay], partedAt: 5 }, false, false],
    ['one who sent a link since', { meetings: [linked], partedAt: 5 }, true, true],
    [
      'a child who sent a link since',
      { meetings: [linked], partedAt: 5, isToChild: true },
      false,
      false,
    ],
    [
      'one who sent a child a link since',
      { meetings: [linked], partedAt: 5, isFromChild: true },
      false,
      false,
    ],
  ])('to %s', (_, facts, reach, rematch) => {
    const tie = { ...stranger, ...facts };
    expect({ reach: mayReach(tie), rematch: mayOfferRematch(tie) }).toEqual({ reach, rematch });
  });
});
