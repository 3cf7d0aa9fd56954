import { expect, test } from 'vitest';
import {
  eraseNoticeData,
  exportNoticeData,
} from '../../../functions/features/channels/player-data';
import { DAY, HOUR, MINUTE } from '../../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../../support/client';
import { startMagpie } from '../../support/magpie';
import { relativeOf } from '../../support/relatives';
import { actingFor, tokenIn, useWorld } from './world';

const world = useWorld();
const propose = (player: Client, address: string) =>
  player.send('PUT', '/api/me/address', { address });

test('an address gets nothing but the request to confirm it, until it is confirmed', async () => {
  const { magpie, smtp } = world;
  const { ben, play } = await world.pair();
  await propose(ben, ' Ben@Family.test ');
  await play();
  const mails = smtp.take('ben@family.test');
  expect(mails.map(({ subject }) => subject)).toEqual([
    'Shall Magpie tell you when it is your turn?',
  ]);

  const phone = magpie.client();
  await phone.must('POST', '/api/confirm-address', { token: tokenIn(mails[0].link) });
  expect((await ben.must('GET', '/api/me/notices')).mail).toMatchObject({
    works: true,
    address: 'ben@family.test',
    pendingAddress: null,
    testReceivedAt: magpie.clock.now,
  });
});

test('a request to confirm dies when another address is given, and after a week', async () => {
  const { magpie, smtp } = world;
  const ben = await magpie.player('Ben');
  const tokens = [];
  for (const address of ['typo@family.test', 'right@family.test']) {
    await propose(ben, address);
    await magpie.settle();
    tokens.push(tokenIn(smtp.take(address)[0].link));
  }
  const confirm = async (token: string) =>
    problemOf(await magpie.client().post('/api/confirm-address', { token }));
  expect(await confirm(tokens[0])).toEqual([403, 'confirmation-invalid']);
  await magpie.advance(7 * DAY);
  expect(await confirm(tokens[1])).toEqual([403, 'confirmation-invalid']);
});

test('without push, mail goes at once, in text and HTML, and its button signs in', async () => {
  const { magpie } = world;
  const { id, ben, play } = await world.pair();
  const mailbox = await world.mailbox(ben);
  await play();
  const [mail, ...more] = mailbox.take();
  expect([mail.from, mail.subject, more]).toEqual([
    'magpie@family.test',
    'Your turn in Memo Steal',
    [],
  ]);
  expect(mail.link.split('#')[0]).toBe(`${magpie.url}/enter/games/${id}`);
  expect(mail.text).toContain(
    `Anna turned two cards, and found no pair.\n\nPlay now\n${mail.link}`,
  );

  const phone = magpie.client();
  await phone.must('POST', '/api/sign-in', { token: tokenIn(mail.link) });
  expect((await phone.view(id)).you).toBe(1);
});

test('with push, mail goes only if the turn is still theirs an hour later', async () => {
  const { magpie, push } = world;
  const { ben, play } = await world.pair();
  const [mailbox] = [await world.mailbox(ben), await push.subscribe(ben)];
  await play();
  await magpie.advance(HOUR - MINUTE);
  await play();
  await magpie.advance(HOUR);
  await play();
  await magpie.advance(HOUR - MINUTE);
  expect(mailbox.take()).toEqual([]);
  await magpie.advance(MINUTE);
  expect(mailbox.take()).toHaveLength(1);
});

test('mail goes at once when push fails', async () => {
  const { ben, play } = await world.pair();
  const mailbox = await world.mailbox(ben);
  (await world.push.subscribe(ben)).answers.push(410);
  await play();
  expect(mailbox.take()).toHaveLength(1);
});

test('one click stops the mail, and merely opening the link does not', async () => {
  const { magpie } = world;
  const { ben, play } = await world.pair();
  const mailbox = await world.mailbox(ben);
  await play();
  const [{ headers }] = mailbox.take();
  expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
  const url = /^<(\S+)>$/.exec(headers['list-unsubscribe'])![1];

  expect((await fetch(url, { redirect: 'manual' })).status).toBe(303);
  await magpie.advance(DAY);
  expect(mailbox.take()).toHaveLength(1);

  const click = { method: 'POST', body: new URLSearchParams('List-Unsubscribe=One-Click') };
  expect((await fetch(`${url}0`, click)).status).toBe(403);
  expect((await fetch(url, { ...click, redirect: 'manual' })).status).toBe(200);
  await magpie.advance(2 * DAY);
  expect(mailbox.take()).toEqual([]);

  await ben.must('PATCH', '/api/me/notices', { mailSubscribed: true });
  await magpie.advance(4 * DAY);
  expect(mailbox.take()).toHaveLength(1);
});

/** Nonna has unsubscribed, and `helper` acts for her. */
async function unsubscribedRelative() {
  const { magpie } = world;
  const ada = await magpie.player('Ada');
  const nonna = await relativeOf(magpie, ada, 'Nonna');
  const mailbox = await world.mailbox(ada, actingFor(nonna.id));
  await nonna.must('PATCH', '/api/me/notices', { mailSubscribed: false });
  const helper = (method: string, path: string, body?: object) =>
    ada.send(method, path, body, actingFor(nonna.id));
  const mail = async () => (await nonna.must('GET', '/api/me/notices')).mail;
  return { nonna, mailbox, helper, mail };
}

test.each([
  { way: 'typing the address again', removesFirst: false },
  { way: 'removing the address and adding it', removesFirst: true },
])('by $way, a helper only asks one who has unsubscribed', async ({ removesFirst }) => {
  const { mailbox, helper, mail } = await unsubscribedRelative();
  const { address } = mailbox;
  if (removesFirst) await helper('DELETE', '/api/me/address');
  await helper('PUT', '/api/me/address', { address });
  await world.magpie.settle();
  expect(await mail()).toMatchObject({ works: false, subscribed: false, pendingAddress: address });

  const [request, ...more] = mailbox.take();
  expect(more).toEqual([]);
  await world.magpie
    .client()
    .must('POST', '/api/confirm-address', { token: tokenIn(request.link) });
  expect(await mail()).toMatchObject({ works: true, address, pendingAddress: null, signsIn: true });
});

test('only the relative in person switches their mail on again', async () => {
  const { nonna, mailbox, helper, mail } = await unsubscribedRelative();
  const refused = await helper('PATCH', '/api/me/notices', { mailSubscribed: true });
  expect(problemOf(refused)).toEqual([403, 'only-in-person']);
  await helper('PUT', '/api/me/address', { address: mailbox.address });
  expect(await mail()).toMatchObject({ subscribed: false });

  await nonna.must('PATCH', '/api/me/notices', { mailSubscribed: true });
  expect(await mail()).toMatchObject({ subscribed: true, pendingAddress: null });
});

test.each(['<a href="x">&amp;</a>', '=?utf-8?q?a=0D=0ABcc:_x?=', '{game} $& 奶奶'])(
  'the name %s stays text in the subject and in both parts',
  async (name) => {
    const { magpie } = world;
    const players = await magpie.players(name, 'Ben');
    const id = await startGame(players);
    await players[0].command(`/api/games/${id}/resign`);
    await magpie.settle();
    const mailbox = await world.mailbox(players[1]);
    await players[0].command(`/api/games/${id}/rematch`);
    await magpie.settle();

    const [{ subject, text, html, to }] = mailbox.take();
    const title = `${name} offers a rematch of Memo Steal`;
    expect(subject.replace('\u2060', '')).toBe(title);
    expect([text.split('\n')[0], to]).toEqual([title, [mailbox.address]]);
    expect(html.match(/<a /g)).toHaveLength(2);
  },
);

test.each(['a@b.test, c@d.test', 'a@b.test\r\nBcc: c@d.test', 'a..b@c.test', 'ben', ''])(
  '%j is not an address',
  async (address) => {
    const ben = await world.magpie.player('Ben');
    expect(problemOf(await propose(ben, address))).toEqual([400, 'malformed']);
  },
);

test('a test goes by each channel, and its reader can say that it came', async () => {
  const { magpie, push } = world;
  const ben = await magpie.player('Ben');
  expect(problemOf(await ben.post('/api/me/notices/test'))).toEqual([409, 'nothing-to-test']);
  const [mailbox, inbox] = [await world.mailbox(ben), await push.subscribe(ben)];
  await ben.must('POST', '/api/me/notices/test', {});
  await magpie.settle();
  expect([inbox.take().length, mailbox.take().length]).toEqual([1, 1]);

  expect((await ben.must('GET', '/api/me/notices')).push.testReceivedAt).toBeNull();
  const status = await ben.must('POST', '/api/me/notices/received', { channel: 'push' });
  expect(status.push.testReceivedAt).toBe(magpie.clock.now);
});

test('erasing leaves no address or endpoint anywhere in the table', async () => {
  const { magpie, push } = world;
  const { ben, play } = await world.pair();
  const [{ address }, { subscription }] = [await world.mailbox(ben), await push.subscribe(ben)];
  await propose(ben, 'next@family.test');
  await play();
  expect(await exportNoticeData(magpie.services, ben.id)).toMatchObject({
    address,
    pendingAddress: 'next@family.test',
    pushSubscriptions: [{ service: new URL(push.origin).host }],
  });

  const secrets = [address, 'next@family.test', subscription.keys.auth];
  const stored = async () => {
    const table = JSON.stringify(await magpie.items());
    return secrets.filter((it) => table.includes(it));
  };
  expect(await stored()).toEqual(secrets);
  await eraseNoticeData(magpie.services, ben.id);
  expect(await stored()).toEqual([]);
});

test('strangers cannot be mailed in bulk: by one address, one sender, or the whole server', async () => {
  const { magpie, smtp } = world;
  await magpie.advance(DAY);
  // The allowances are under test, so nothing need be sent.
  magpie.stopWorker();
  smtp.mails.length = 0;
  const senders = await magpie.players('A', 'B', 'C', 'D', 'E');
  const firstRefusal = async (sender: Client, addressOf: (count: number) => string) => {
    for (let count = 0; count < 50; count++) {
      const answer = await propose(sender, addressOf(count));
      if (answer.status !== 200) return [count, ...problemOf(answer)];
    }
    return null;
  };
  const each = (sender: Client) => firstRefusal(sender, (n) => `${sender.id}.${n}@strangers.test`);

  const same = await firstRefusal(senders[0], () => 'one@strangers.test');
  expect(same).toEqual([3, 429, 'address-asked-too-often']);
  for (const sender of senders.slice(1, 4))
    expect(await each(sender)).toEqual([30, 429, 'too-many-addresses']);
  expect(await each(senders[4])).toEqual([7, 429, 'too-many-confirmations']);
});

test('a server with no mail says so', async () => {
  const plain = await startMagpie();
  const ben = await plain.player('Ben');
  const answers = [
    (await ben.must('GET', '/api/me/notices')).mail.available,
    await ben.must('GET', '/api/sign-in/ways'),
    problemOf(await propose(ben, 'ben@family.test')),
  ];
  await plain.stop();
  expect(answers).toEqual([false, { mail: false }, [409, 'mail-is-off']]);
});
