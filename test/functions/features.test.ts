import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../functions/app/features';
import { readBackup } from '../../functions/cli/backups/read';
import { gameStream } from '../../functions/features/contests';
import { playerDataOf } from '../../functions/features/players/export';
import { listedPlayers, ownerId, rosterKey } from '../../functions/features/players/players';
import { deletePlayer } from '../../functions/features/relatives/deletion';
import { claimsOn } from '../../functions/platform/services/feature';
import { logKey } from '../../functions/platform/store/log';
import { unpack } from '../../functions/platform/store/packing';
import { keyOf, type Key } from '../../functions/platform/store/store';
import { HOUR } from '../../shared/kernel/time';
import { buildWorld } from '../faults/fuzz/world';
import { startGame } from '../support/client';
import { ownMagpie, unclaimed } from '../support/fixtures';
import { startPushService } from '../support/push';
import { startSmtp } from '../support/smtp';

const CLAIMS = FEATURES.flatMap(({ items }) => Object.entries(items));

async function livedIn() {
  const [push, smtp] = await Promise.all([startPushService(), startSmtp()]);
  onTestFinished(async () => void (await Promise.all([push.stop(), smtp.stop()])));
  const magpie = await ownMagpie({ smtpUrl: smtp.url, pushOrigins: [push.origin] });
  await buildWorld(magpie, push);
  await magpie.settle();
  return magpie;
}

test('an item of a kind that no feature claims is found out', () => {
  const items = [
    { pk: 'player#1', sk: 'profile' },
    { pk: 'player#1', sk: 'diary#1' },
  ];
  expect(unclaimed(items)).toEqual(['player#1 diary#1']);
});

test('every item of a backup in format 1 is claimed', async () => {
  const items = [];
  await readBackup('test/fixtures/backup-format-1.jsonl', (item) => items.push(item));
  expect([items.length > 100, unclaimed(items)]).toEqual([true, []]);
});

test('the download and the deletion do what the claims say', async () => {
  const magpie = await livedIn();
  const { services } = magpie;
  const before = await magpie.items();
  expect(unclaimed(before)).toEqual([]);

  const ids = (await listedPlayers(services.store, rosterKey(''))).map(({ id }) => id);
  const parts = [...Object.keys(await playerDataOf(services, ids[0])), 'games', 'duels', 'runs'];
  expect(CLAIMS.filter(([, { exported }]) => exported && !parts.includes(exported))).toEqual([]);

  const owner = (await ownerId(services.store))!;
  for (const id of [...ids.filter((it) => it !== owner), owner])
    await deletePlayer(services, owner, id);
  await magpie.advance(HOUR);
  const fate = (item: Key) => claimsOn(item, FEATURES)[0].erased;
  const after = await magpie.items();
  expect(new Set(before.map(fate))).toEqual(new Set(['removed', 'emptied', 'kept']));
  expect(after.filter((item) => fate(item) === 'removed')).toEqual([]);
  const emptied = after.filter((item) => fate(item) === 'emptied');
  expect(emptied).toEqual(emptied.map(keyOf));
});

test('a game by rules that this Magpie does not know is refused by their name', async () => {
  const magpie = await ownMagpie();
  const ada = await magpie.player('Ada');
  const id = await startGame([ada], { game: 'match', pairs: 2 });
  await magpie.settle();
  const { store } = magpie.services;
  const { packedEvents, ...first } = (await store.get(logKey(gameStream(id), 1)))!;
  const events = unpack({ packedEvents, ...first });
  events[0].rulesVersion = 7;
  await store.put({ ...first, events: JSON.stringify(events) });
  await magpie.restart();

  const { status, body } = await ada.get(`/api/games/${id}`);
  expect([status, body.code, body.detail]).toEqual([409, 'unknown-rules', 'rulesVersion: 7']);
});
