import { expect, onTestFinished, test } from 'vitest';
import { wake } from '../../functions/platform/store/due';
import { MINUTE } from '../../shared/kernel/time';
import { buildWorld } from '../faults/fuzz/world';
import { makeFamily, playDaily } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import { startPushService } from '../support/push';
import { startSmtp } from '../support/smtp';

// An outage wakes every stream that has a timer, so being settled is no sign that a time has come.
test('no kind of stream acts early when it is woken', async () => {
  const [push, smtp] = await Promise.all([startPushService(), startSmtp()]);
  onTestFinished(async () => void (await Promise.all([push.stop(), smtp.stop()])));
  const magpie = await ownMagpie({ smtpUrl: smtp.url, pushOrigins: [push.origin] });
  await buildWorld(magpie, push);
  const [reader, leaver] = await magpie.players('Rita', 'Leo');
  await makeFamily([reader]);
  await playDaily(magpie, reader);
  await reader.must('PATCH', '/api/me/notices', { dailyHour: 18 });
  await leaver.must('DELETE', `/api/players/${leaver.id}`);
  await magpie.advance(5 * MINUTE);
  await magpie.settle();

  const { store, features } = magpie.services;
  const kinds = features.flatMap(({ streams = {} }) => Object.keys(streams));
  const kindOf = (stream: string) => stream.split('#')[0];
  const before = await magpie.items();
  const streams = new Set(before.map(({ pk }) => pk).filter((pk) => kinds.includes(kindOf(pk))));
  expect(new Set([...streams].map(kindOf))).toEqual(new Set(kinds));

  for (const stream of streams) await wake(store, stream, magpie.clock.now);
  await magpie.settle();
  // Settling may set a timer again, but must leave none out.
  const after = await magpie.items();
  expect(after).toEqual(expect.arrayContaining(before));
  const lasting = (items: typeof before) => items.filter(({ due }) => due === undefined);
  expect(lasting(after)).toEqual(lasting(before));
  expect(magpie.logged).toEqual([]);
});
