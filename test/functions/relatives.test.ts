import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/kernel/limits';
import { range } from '../../shared/kernel/lists';
import { DAY } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { startPushService } from '../support/push';
import {
  actingFor,
  addRelative,
  linkFor,
  openLink,
  relativeOf,
  tokenIn,
} from '../support/relatives';
import { startSmtp } from '../support/smtp';

const [smtp, push] = await Promise.all([startSmtp(), startPushService()]);
afterAll(() => Promise.all([smtp.stop(), push.stop()]));

let magpie: Magpie, owner: Client, ada: Client;
eachWithMagpie(
  async (started) => {
    magpie = started;
    owner = await magpie.player('Olga');
    ada = await magpie.player('Ada', { language: 'de', timeZone: 'Europe/Berlin' });
  },
  { smtpUrl: smtp.url, pushOrigins: [push.origin] },
);

const DEAD_LINK = [403, 'link-invalid'];
const SIGNED_OUT = [401, 'not-signed-in'];
const tryLink = async (link: string) =>
  problemOf(await magpie.client().post('/api/sign-in', { token: tokenIn(link) }));
const relativesOf = async (helper: Client) =>
  (await helper.must('GET', '/api/me/relatives')).relatives;

describe('a helper', () => {
  test("adds a relative once, with the helper's language and time zone unless told", async () => {
    const body = { commandId: randomUUID(), name: 'Mia', avatar: 'owl', child: true };
    const [first, again] = await Promise.all(
      range(2).map(() => ada.post('/api/me/relatives', body)),
    );
    const mia = {
      id: first.body.id,
      name: 'Mia',
      avatar: 'owl',
      language: 'de',
      timeZone: 'Europe/Berlin',
      child: true,
      comfort: false,
      portrait: null,
      helperId: ada.id,
      awayUntil: null,
    };
    expect([first.status, first.body, again.body]).toEqual([201, mia, mia]);
    expect(await relativesOf(ada)).toEqual([{ ...mia, seenAt: null }]);

    const far = { language: 'zh', timeZone: 'Asia/Shanghai' };
    expect(await ada.command('/api/me/relatives', { name: '奶奶', ...far })).toMatchObject(far);
  });

  test('edits a relative, and sees when they last came', async () => {
    const nonna = await relativeOf(magpie, ada, 'Nona');
    await ada.must('PATCH', '/api/me', { name: 'Nonna', language: 'it' }, actingFor(nonna.id));
    await magpie.advance(DAY);
    await nonna.get('/api/session');
    expect(await relativesOf(ada)).toMatchObject([
      { name: 'Nonna', language: 'it', seenAt: magpie.clock.now },
    ]);
    expect((await nonna.must('GET', '/api/me/helper')).helper.name).toBe('Ada');
  });

  test('helps no more than the limit', async () => {
    for (const n of range(LIMITS.relativesPerHelper)) await addRelative(ada, `Cousin ${n}`);
    const answer = await ada.post('/api/me/relatives', { commandId: randomUUID(), name: 'More' });
    expect(problemOf(answer)).toEqual([422, 'too-many-relatives']);
  });

  test('makes a link that opens a game, and older links live on', async () => {
    const nonna = await addRelative(ada, 'Nonna');
    const older = await linkFor(ada, nonna);
    const { link: url } = await ada.must('POST', `/api/players/${nonna}/link`, { gameId: 'abc' });
    expect(url.split('#')[0]).toBe(`${magpie.url}/enter/games/abc`);
    for (const link of [older, url]) expect((await openLink(magpie, link)).id).toBe(nonna);
  });

  test('"lost phone" ends every old way in, and keeps the games', async () => {
    const link = await linkFor(ada, await addRelative(ada, 'Nonna'));
    const [phone, tablet] = [await openLink(magpie, link), await openLink(magpie, link)];
    const game = await startGame([phone, owner]);
    await magpie.playAttempt(game, [phone]);
    const before = await phone.view(game);
    const { endpoint } = (await push.subscribe(phone)).subscription;
    const { code } = await phone.must('POST', '/api/me/sign-in-codes');

    const { link: url } = await ada.must('POST', `/api/players/${phone.id}/lost-phone`);
    for (const device of [phone, tablet])
      expect(problemOf(await device.get('/api/me'))).toEqual(SIGNED_OUT);
    expect(await tryLink(link)).toEqual(DEAD_LINK);
    expect(problemOf(await phone.post('/api/sign-in/code', { code }))).toEqual([
      403,
      'code-invalid',
    ]);
    expect(JSON.stringify(await magpie.items())).not.toContain(endpoint);
    expect(await (await openLink(magpie, url)).view(game)).toEqual(before);
  });
});

describe('dismissing a helper', () => {
  test('ends all that the helper holds', async () => {
    const added = { commandId: randomUUID(), name: 'Nonna' };
    const link = await linkFor(ada, (await ada.post('/api/me/relatives', added)).body.id);
    const [nonna, adasSpare] = [await openLink(magpie, link), await openLink(magpie, link)];
    await ada.must('POST', '/api/sign-in', { token: tokenIn(link) });
    const game = await startGame([nonna, owner]);

    await nonna.must('DELETE', '/api/me/helper');
    expect(await nonna.must('GET', '/api/me/helper')).toEqual({ helper: null, isOwner: false });
    expect(await relativesOf(ada)).toEqual([]);
    expect(await tryLink(link)).toEqual(DEAD_LINK);
    expect(
      [
        await adasSpare.get('/api/me'),
        await ada.get('/api/me', actingFor(nonna.id)),
        await ada.get(`/api/games/${game}`),
        await ada.post(`/api/players/${nonna.id}/link`),
        await ada.post('/api/me/relatives', added),
      ].map(problemOf),
    ).toEqual([
      SIGNED_OUT,
      [403, 'not-your-player'],
      [404, 'no-such-game'],
      [403, 'not-your-relative'],
      [403, 'not-your-relative'],
    ]);
  });

  test.each([
    ["drops an address that is the helper's", 'ada@family.test', null],
    ['keeps an address of their own', 'nonna@family.test', 'nonna@family.test'],
  ])('%s, and no request to confirm another', async (_name, given, kept) => {
    const nonna = await relativeOf(magpie, ada, 'Nonna');
    await smtp.confirm(magpie, ada, 'ada@family.test');
    await smtp.confirm(magpie, nonna, given);
    await ada.must('PUT', '/api/me/address', { address: 'spare@family.test' }, actingFor(nonna.id));
    await nonna.must('DELETE', '/api/me/helper');
    expect((await nonna.must('GET', '/api/me/notices')).mail).toMatchObject({
      address: kept,
      pendingAddress: null,
    });
  });

  test('sent again, signs out nobody', async () => {
    const nonna = await relativeOf(magpie, ada, 'Nonna');
    await nonna.must('DELETE', '/api/me/helper');
    const tablet = await openLink(magpie, await linkFor(owner, nonna.id));
    await nonna.must('DELETE', '/api/me/helper');
    expect((await tablet.get('/api/me')).status).toBe(200);
  });

  test('is not for a child', async () => {
    const mia = await relativeOf(magpie, ada, 'Mia', { child: true });
    expect(problemOf(await mia.send('DELETE', '/api/me/helper'))).toEqual([
      422,
      'child-needs-helper',
    ]);
  });
});

describe('the owner', () => {
  test('sees who is on the server', async () => {
    await magpie.advance(DAY);
    await addRelative(ada, 'Mia');
    const { players } = await owner.must('GET', '/api/players');
    expect(players.map(({ name, helperId }) => [name, helperId])).toEqual([
      ['Ada', null],
      ['Olga', null],
      ['Mia', ada.id],
    ]);
  });

  test('gives anyone a link to a new address', async () => {
    await magpie.restart({ publicUrl: 'https://moved.example' });
    const link = await linkFor(owner, ada.id);
    expect(link.split('#')[0]).toBe('https://moved.example/enter');
    expect((await openLink(magpie, link)).id).toBe(ada.id);
  });
});
