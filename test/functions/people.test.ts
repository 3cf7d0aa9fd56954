import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ownerLink, revokeLinks, signInLink } from '../../functions/features/players/links';
import { getPlayer, playerKey } from '../../functions/features/players/players';
import { spend } from '../../functions/platform/store/counter';
import { amend } from '../../functions/platform/store/store';
import { LIMITS } from '../../shared/kernel/limits';
import { range } from '../../shared/kernel/lists';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { problemOf, type Client } from '../support/client';
import { ownMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { actingFor, relativeOf } from '../support/relatives';

const PRIVATE = { publicUrl: 'https://magpie.example' };

const signUp = (client: Client, body: object) => client.post('/api/players', body);
const signIn = (client: Client, token: string) => client.post('/api/sign-in', { token });
const namesOn = async (client: Client) =>
  (await client.must('GET', '/api/session')).players.map(({ name }) => name);

async function tokenFor({ services }: Magpie, { id }: Client) {
  return signInLink(services, (await getPlayer(services.store, id))!).split('#')[1];
}

async function privateMagpie(options = {}) {
  const magpie = await ownMagpie({ ...PRIVATE, ...options });
  return { magpie, owner: await magpie.player('Ada', { invite: magpie.ownerToken() }) };
}

describe('signing up', () => {
  test('a name may be in any script, and comes back as it was meant', async () => {
    const magpie = await ownMagpie();
    const kept = [
      '王奶奶',
      'Бабушка',
      'جدّتي',
      'סבתא',
      'दादी',
      'คุณยาย',
      'می\u200cخواهم',
      "Zoë O'Brien-Müller",
      '<b>{name}</b> & "co"',
      '🦊',
      '👩🏽‍❤️‍💋‍👨🏻'.repeat(LIMITS.nameLength),
      '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
    ];
    const tidied = [
      ['  Ada\u00a0', 'Ada'],
      ['Rene\u0301e', 'Renée'],
    ];
    for (const [typed, name] of [...kept.map((name) => [name, name]), ...tidied]) {
      const player = await magpie.player(typed);
      expect((await player.must('GET', '/api/me')).name).toBe(name);
    }
  });

  test('a bad name is refused by name, and nothing is stored', async () => {
    const magpie = await ownMagpie();
    const before = await magpie.items();
    const blank = ['', '   ', '\u200b', '\u3164', '\u2800', '\u0301'];
    const unsafe = ['a\nb', 'a\0b', 'a\u202eb', 'a\ud800', `a${'\u0301'.repeat(50)}`];
    const tooLong = 'x'.repeat(LIMITS.nameLength + 1);
    for (const name of [...blank, ...unsafe, tooLong, 7, null, ['Ada'], undefined]) {
      const answer = await signUp(magpie.client(), { name });
      expect([name, ...problemOf(answer)]).toEqual([name, 400, 'malformed']);
      expect(answer.body.detail).toMatch(/^name: /);
    }
    expect(await magpie.items()).toEqual(before);
  });

  test('a profile takes only known values, and never a helper or an id', async () => {
    const magpie = await ownMagpie();
    const [ada, ben] = await magpie.players('Ada', 'Ben');
    for (const change of [{ avatar: 'crown' }, { language: 'xx' }, { timeZone: 'Mars/Base' }]) {
      expect(problemOf(await ada.send('PATCH', '/api/me', change))).toEqual([400, 'malformed']);
    }
    const change = { name: 'Adele', avatar: 'owl', language: 'it', timeZone: 'Europe/Rome' };
    expect(await ada.must('PATCH', '/api/me', { ...change, id: 'x', helperId: ben.id })).toEqual({
      ...change,
      id: ada.id,
      portrait: null,
      child: false,
      comfort: false,
      helperId: null,
      awayUntil: null,
    });
  });

  test('comfort mode is set by a helper or the player, and is off in a profile from before it', async () => {
    const magpie = await ownMagpie();
    const ada = await magpie.player('Ada');
    const rose = await relativeOf(magpie, ada, 'Rose', { comfort: true });
    const comfort = async () => (await rose.must('GET', '/api/session')).players[0].comfort;
    expect(await comfort()).toBe(true);
    await rose.must('PATCH', '/api/me', { comfort: false });
    expect(await comfort()).toBe(false);
    await ada.must('PATCH', '/api/me', { comfort: true }, actingFor(rose.id));
    expect(await comfort()).toBe(true);

    await amend(magpie.services.store, playerKey(rose.id), { comfort: undefined });
    expect(await comfort()).toBe(false);
  });

  test('a repeated sign-up gives the same player, for a few minutes', async () => {
    const magpie = await ownMagpie();
    const body = { name: 'Ada', commandId: randomUUID() };
    const answers = await Promise.all(range(3).map(() => signUp(magpie.client(), body)));
    await magpie.advance(4 * MINUTE);
    const again = magpie.client();
    answers.push(await signUp(again, { ...body, commandId: body.commandId.toUpperCase() }));
    expect(answers.map((it) => [it.status, it.body.id])).toEqual(
      range(4).map(() => [201, answers[0].body.id]),
    );
    expect(await namesOn(again)).toEqual(['Ada']);

    const other = await signUp(magpie.client(), { ...body, name: 'Other' });
    expect([other.body.name, other.body.id === answers[0].body.id]).toEqual(['Other', false]);

    await magpie.advance(2 * MINUTE);
    expect(problemOf(await signUp(magpie.client(), body))).toEqual([409, 'sign-up-repeated-late']);
    expect((await signUp(again, body)).body.id).toBe(answers[0].body.id);
  });

  test('a repeated sign-up does not bring a deleted player back', async () => {
    const magpie = await ownMagpie();
    const commandId = randomUUID();
    const ada = await magpie.player('Ada', { commandId });
    await ada.must('DELETE', `/api/players/${ada.id}`);
    expect(problemOf(await signUp(ada, { name: 'Ada', commandId }))).toEqual([
      409,
      'sign-up-repeated-late',
    ]);
  });
});

describe('the cookie', () => {
  const attributesOf = ({ headers }: { headers: Headers }) =>
    headers.get('Set-Cookie')?.split('; ').slice(1).sort();
  const ATTRIBUTES = ['HttpOnly', 'Max-Age=34560000', 'Path=/', 'SameSite=Lax'];

  test('is closed to scripts, renewed by a visit, and stored only as a hash', async () => {
    const magpie = await ownMagpie();
    const ada = magpie.client();
    expect(attributesOf(await signUp(ada, { name: 'Ada' }))).toEqual(ATTRIBUTES);
    const { cookie } = ada;
    await magpie.advance(300 * DAY);
    expect(attributesOf(await ada.get('/api/session'))).toEqual(ATTRIBUTES);
    expect(ada.cookie).toBe(cookie);
    expect(JSON.stringify(await magpie.items())).not.toContain(cookie.split('=')[1]);
  });

  test('is Secure under https', async () => {
    const { owner } = await privateMagpie();
    expect(attributesOf(await owner.get('/api/session'))).toEqual([...ATTRIBUTES, 'Secure']);
  });

  test('is never one that the browser chose', async () => {
    const magpie = await ownMagpie();
    const [ada, other] = [magpie.client(), magpie.client()];
    ada.cookie = other.cookie = 'magpie=chosen';
    expect(attributesOf(await ada.get('/api/session'))).toBeUndefined();
    await ada.signUp('Ada');
    expect(problemOf(await other.get('/api/me'))).toEqual([401, 'not-signed-in']);
  });
});

describe('a device', () => {
  test('holds several players, acts as its first, and loses one at a time', async () => {
    const magpie = await ownMagpie();
    const tablet = await magpie.player('Ada');
    const asBen = { 'Magpie-Player': (await tablet.signUp('Ben')).id };
    expect(await namesOn(tablet)).toEqual(['Ada', 'Ben']);
    expect((await tablet.get('/api/me')).body.name).toBe('Ada');
    expect((await tablet.get('/api/me', asBen)).body.name).toBe('Ben');

    await tablet.post('/api/sign-out');
    expect((await tablet.get('/api/me')).body.name).toBe('Ben');
    await tablet.post('/api/sign-out', {}, asBen);
    expect(problemOf(await tablet.get('/api/me'))).toEqual([401, 'not-signed-in']);
    expect((await magpie.items()).filter(({ pk, sk }) => /device#/.test(pk + sk))).toEqual([]);
  });

  test('holds no more than its limit, and a refused sign-up makes nobody', async () => {
    const magpie = await ownMagpie();
    const [tablet, other] = await magpie.players('Ada', 'Ben');
    for (const n of range(LIMITS.playersPerDevice - 1)) await tablet.signUp(`Player ${n}`);
    const full = [422, 'too-many-players'];
    expect(problemOf(await signUp(tablet, { name: 'Surplus' }))).toEqual(full);
    expect(problemOf(await signIn(tablet, await tokenFor(magpie, other)))).toEqual(full);
    expect((await signIn(tablet, await tokenFor(magpie, tablet))).status).toBe(200);
    expect(JSON.stringify(await magpie.items())).not.toContain('Surplus');
  });

  test('one more than a player may have signs out the stalest', async () => {
    const magpie = await ownMagpie();
    const first = await magpie.player('Ada');
    const token = await tokenFor(magpie, first);
    const others = range(LIMITS.devicesPerPlayer).map(() => magpie.client());
    for (const device of others) {
      magpie.clock.now += MINUTE;
      if (device === others.at(-1)) await first.get('/api/session');
      await signIn(device, token);
    }
    expect(await Promise.all([first, others[0], others[1]].map(namesOn))).toEqual([
      ['Ada'],
      [],
      ['Ada'],
    ]);
  });
});

describe('a server that others can reach', () => {
  test('admits nobody without a real invitation', async () => {
    const { magpie, owner } = await privateMagpie();
    const { invite } = await owner.command('/api/games', { game: 'steal', seats: 2 });
    const forged = invite.replace(/.$/, (last: string) => (last === '0' ? '1' : '0'));
    for (const [given, code] of [
      [undefined, 'invitation-needed'],
      ['nonsense', 'invitation-invalid'],
      [forged, 'invitation-invalid'],
      [await tokenFor(magpie, owner), 'invitation-invalid'],
    ]) {
      const answer = await signUp(magpie.client(), { name: 'Eve', invite: given });
      expect(problemOf(answer)).toEqual([403, code]);
    }
    expect(problemOf(await signIn(magpie.client(), invite))).toEqual([403, 'link-invalid']);
  });

  test('an invitation admits twenty more than it has free seats, even all at once', async () => {
    const { magpie, owner } = await privateMagpie();
    const { invite } = await owner.command('/api/games', { game: 'steal', seats: 3 });
    const answers = await Promise.all(
      range(25).map((n) => signUp(magpie.client(), { name: `Guest ${n}`, invite })),
    );
    expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([
      ...range(22).map(() => 201),
      ...range(3).map(() => 'invitation-used-up'),
    ]);
  });

  test("the server's limit on open sign-ups turns away nobody who was invited", async () => {
    const magpie = await ownMagpie({ publicUrl: 'http://magpie.test', openSignUp: true });
    const { invite } = await (
      await magpie.player('Ada')
    ).command('/api/games', { game: 'steal', seats: 2 });
    const all = { name: 'sign-ups', most: LIMITS.signUpsPerHour, period: HOUR };
    await Promise.all(
      range(all.most).map(() => spend(magpie.services.store, all, magpie.clock.now)),
    );
    const answers = [
      await signUp(magpie.client(), { name: 'Eve' }),
      await signUp(magpie.client(), { name: 'Ben', invite }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([429, 201]);
  });

  test('an invitation dies when its game starts or is cancelled', async () => {
    const { magpie, owner } = await privateMagpie();
    const make = () => owner.command('/api/games', { game: 'steal', seats: 2 });
    const [first, started, cancelled] = [await make(), await make(), await make()];
    const ben = await magpie.player('Ben', { invite: first.invite });
    await ben.command(`/api/games/${started.id}/join`, { invite: started.invite });
    await owner.command(`/api/games/${cancelled.id}/cancel`);
    for (const { invite } of [started, cancelled]) {
      const answer = await signUp(magpie.client(), { name: 'Eve', invite });
      expect(problemOf(answer)).toEqual([403, 'invitation-invalid']);
    }
  });

  test("the owner's link makes the first player, and then signs them back in", async () => {
    const magpie = await ownMagpie(PRIVATE);
    const [laptop, phone] = [magpie.client(), magpie.client()];
    const token = magpie.ownerToken();
    expect(problemOf(await signIn(laptop, token))).toEqual([409, 'no-owner-yet']);
    const ada = await magpie.player('Ada', { invite: token });
    await magpie.restart();
    await magpie.advance(400 * DAY);

    expect((await signIn(laptop, magpie.ownerToken())).body.id).toBe(ada.id);
    await phone.signUp('Someone else', { invite: token });
    expect((await phone.must('GET', '/api/session')).players).toMatchObject([
      { id: ada.id, name: 'Ada', owner: true },
    ]);
  });

  test('open sign-up admits so many an hour, and makes none of them the owner', async () => {
    const magpie = await ownMagpie({ ...PRIVATE, openSignUp: true });
    const first = await magpie.player('First');
    expect((await first.must('GET', '/api/session')).players[0].owner).toBe(false);
    await magpie.players(...range(LIMITS.signUpsPerHour - 1).map(String));
    const late = () => signUp(magpie.client(), { name: 'Late' });
    expect(problemOf(await late())).toEqual([429, 'too-many-sign-ups']);
    await magpie.advance(HOUR);
    expect((await late()).status).toBe(201);
  });
});

describe('a sign-in link', () => {
  test('works again and again until it expires', async () => {
    const magpie = await ownMagpie();
    const ada = await magpie.player('Ada');
    const token = await tokenFor(magpie, ada);
    expect((await signIn(magpie.client(), token)).body.id).toBe(ada.id);
    await magpie.advance(LIMITS.linkDays * DAY - 1);
    expect((await signIn(magpie.client(), token)).body.id).toBe(ada.id);
    await magpie.advance(1);
    expect(problemOf(await signIn(magpie.client(), token))).toEqual([403, 'link-expired']);
  });

  test('cannot be altered, and dies when revoked', async () => {
    const magpie = await ownMagpie();
    const [ada, ben] = await magpie.players('Ada', 'Ben');
    const token = await tokenFor(magpie, ada);
    await revokeLinks(magpie.services.store, ada.id);
    for (const bad of [token, token.replace(ada.id, ben.id), token.replace('.0.', '.1.')]) {
      expect(problemOf(await signIn(magpie.client(), bad))).toEqual([403, 'link-invalid']);
    }
    expect((await signIn(magpie.client(), await tokenFor(magpie, ada))).body.id).toBe(ada.id);
  });
});
test("the owner's link dies with the owner's other links, and the operator gets a new one", async () => {
  const { magpie, owner } = await privateMagpie();
  await owner.must('POST', `/api/players/${owner.id}/lost-phone`);
  const stranger = magpie.client();
  const old = magpie.ownerToken();
  expect(problemOf(await stranger.post('/api/sign-in', { token: old }))).toEqual([
    403,
    'link-invalid',
  ]);
  expect(problemOf(await signUp(stranger, { name: 'Eve', invite: old }))).toEqual([
    403,
    'invitation-invalid',
  ]);
  const token = (await ownerLink(magpie.services)).split('#')[1];
  expect((await magpie.client().must('POST', '/api/sign-in', { token })).id).toBe(owner.id);
});

test.each([
  ['games', { seats: 3 }, 'leave'],
  ['tournaments', { size: 3, format: 'knockout' }, 'withdraw'],
])('a place given up in one of the %s goes to another newcomer', async (kind, options, leave) => {
  const { magpie, owner } = await privateMagpie();
  const { id, invite } = await owner.command(`/api/${kind}`, { game: 'steal', ...options });
  for (const name of ['Ben', 'Cat', 'Dan']) {
    const newcomer = await magpie.player(name, { invite });
    await newcomer.command(`/api/${kind}/${id}/join`, { invite });
    await newcomer.command(`/api/${kind}/${id}/${leave}`);
  }
  expect((await signUp(magpie.client(), { name: 'Eve', invite })).status).toBe(201);
});
