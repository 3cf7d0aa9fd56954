import { format } from '../../shared/messages/format';
import { expect, test } from 'vitest';
import { fitsIn } from '../../shared/kernel/characters';
import { LIMITS } from '../../shared/kernel/limits';
import { nameAmong } from '../../shared/messages/names';
import { openLink } from '../support/relatives';
import { useWorld } from './notices/world';

const world = useWorld();

test.each([
  ['mum&dad@example.com', 'mum&dad@example.com'],
  ["O'Neil+cards=fun@Example.ie.", "o'neil+cards=fun@example.ie"],
  ['Ben Smith <Ben@example.org>', 'ben@example.org'],
  ['mailto:ben＠example.net', 'ben@example.net'],
  ['oma@müller.example', 'oma@müller.example'],
])('%j is the address %j', async (address, meant) => {
  const ben = await world.magpie.player('Ben');
  const { mail } = await ben.must('PUT', '/api/me/address', { address });
  await world.magpie.settle();
  expect([mail.pendingAddress, world.smtp.take(meant).length]).toEqual([meant, 1]);
});

test('what cannot be an address or a name gets its cause', async () => {
  const ben = await world.magpie.player('Ben');
  const answers = [
    await ben.send('PUT', '/api/me/address', { address: 'ben@family' }),
    await ben.send('PUT', '/api/me/address', { address: 'ben.family.test' }),
    await ben.send('PATCH', '/api/me', { name: '\u200b\u3164' }),
  ];
  expect(answers.map(({ body }) => [body.code, body.reason])).toEqual(
    ['address-domain', 'address', 'blank'].map((reason) => ['malformed', reason]),
  );
});

test.each([
  ['40 letters', 'a'.repeat(40), true],
  ['41 letters', 'a'.repeat(41), false],
  ['40 letters between spaces', ` ${'a'.repeat(40)} `, true],
  ['40 families', '👩‍👩‍👧‍👦'.repeat(40), true],
  ['41 flags', '🇮🇹'.repeat(41), false],
  ['40 letters with their accents apart', 'e\u0301'.repeat(40), true],
  ['a tower of accents', `a${'\u0301'.repeat(20)}`, false],
])('a form and the server agree about a name of %s', async (_, name, fits) => {
  const { status } = await world.magpie.client().post('/api/players', { name });
  expect({ form: fitsIn(LIMITS.nameLength, name), server: status < 400 }).toEqual({
    form: fits,
    server: fits,
  });
});

test('a change of address that fails blames the new one, costs nothing, and can be cancelled', async () => {
  const ben = await world.magpie.player('Ben');
  const { address } = await world.mailbox(ben);
  for (let tries = 0; tries <= LIMITS.confirmationsPerAddressADay; tries++) {
    world.smtp.refusals.push(550);
    await ben.must('PUT', '/api/me/address', { address: 'typo@family.test' });
    await world.magpie.settle();
  }
  expect((await ben.must('GET', '/api/me/notices')).mail).toMatchObject({
    works: true,
    last: { failure: null },
    pendingLast: { failure: 'address-refused' },
  });
  expect((await ben.must('DELETE', '/api/me/address/pending')).mail).toMatchObject({
    address,
    pendingAddress: null,
    pendingLast: null,
  });
});

test.each(['.', ').', '。', '%20thanks', '. See you'])(
  'a link works with %j after it',
  async (rest) => {
    const { magpie } = world;
    const ada = await magpie.player('Ada');
    const { id, invite } = await ada.command('/api/games', { game: 'steal', seats: 2 });
    const { link, code } = await ada.must('POST', '/api/me/sign-in-codes');
    expect((await ada.must('POST', '/api/invitations/game', { token: invite + rest })).id).toBe(id);
    expect((await openLink(magpie, link + rest)).id).toBe(ada.id);
    expect(
      (await ada.must('POST', '/api/sign-in/code', { code: `${code.replaceAll('-', '.')}.` })).id,
    ).toBe(ada.id);
  },
);

test.each([
  ['+03:00', 'Etc/GMT-3'],
  ['GMT-0800', 'Etc/GMT+8'],
  ['Mars/Base', null],
])('a device in the zone %s signs up with %s', async (timeZone, kept) => {
  expect(
    (await world.magpie.client().must('POST', '/api/players', { name: 'Ada', timeZone })).timeZone,
  ).toBe(kept);
});

test('a name cannot reorder its sentence, and namesakes are told apart', () => {
  expect(format('en', '{name} won 2', { name: 'שרה' })).toBe('\u2068שרה\u2069 won 2');
  const bens = (['fox', 'owl', 'owl'] as const).map((avatar, id) => ({
    id: String(id),
    name: 'Ben',
    avatar,
  }));
  expect(bens.map((it) => nameAmong(it, bens))).toEqual(['Ben 🦊', 'Ben 2', 'Ben 3']);
  expect(nameAmong(bens[0], [bens[0]])).toBe('Ben');
});
