import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outagesUntil } from '../../../functions/platform/store/pulse';
import { familyIdsOf, rollOf } from '../../support/families';
import { ownMagpie } from '../../support/fixtures';
import { addRelative } from '../../support/relatives';
import { command, FIXTURE } from './support';

// Every later Magpie must pass this on the same file. Never make the fixture again: add one beside it.
test('a family plays on from a backup in format 1', async () => {
  const magpie = await ownMagpie();
  magpie.clock.now = Date.UTC(2026, 11, 1, 13);
  const { stdout } = await command('restore', '--data', magpie.folder, '--new-address', FIXTURE);
  await magpie.settle();

  const players = [];
  for (const [, token] of stdout.matchAll(/\t.+#(.+)/g)) {
    const player = magpie.client();
    Object.assign(player, await player.must('POST', '/api/sign-in', { token }));
    players.push(player);
  }
  const [ada, ben, cat] = players;
  expect(players.map(({ name, helperId }) => [name, helperId])).toEqual([
    ['Ada', null],
    ['Ben', null],
    ['Cat', null],
    ['奶奶', ada.id],
  ]);
  expect((await ben.must('GET', '/api/me/notices')).mail.address).toBe('ben@family.test');

  // The relative looks first, and finds the family that the helper then finds.
  const [familyId] = await familyIdsOf(players[3]);
  await addRelative(ada, 'Mia');
  expect([await familyIdsOf(ada), await familyIdsOf(ben), await rollOf(ada, familyId)]).toEqual([
    [familyId],
    [],
    ['Ada*', '奶奶', 'Mia'],
  ]);

  const gamesOf = async (query: string) =>
    (await ada.must('GET', `/api/me/games?${query}`)).games.filter((it) => !it.tournamentId);
  const [finished] = await gamesOf('status=finished');
  expect(finished).toMatchObject({ outcome: 'won', seats: [{ name: 'Ada' }, { name: 'Ben' }] });
  expect((await ben.must('GET', `/api/games/${finished.id}/record`)).rounds).toHaveLength(1);

  const running = await gamesOf('status=unfinished');
  expect(running.map(({ options }) => options.game).sort()).toEqual(['match', 'steal']);
  const steal = await ben.view(running.find(({ options }) => options.game === 'steal').id);
  expect([steal.version, steal.turn, steal.seats.map(({ cards }) => cards)]).toEqual([
    7,
    0,
    [2, 0],
  ]);
  // The backup was made with a card face up.
  await ada.move(steal.id, { type: 'flip', position: 3 });
  for (const { id } of running) await magpie.playOut(id, players);

  const [{ id }] = (await cat.must('GET', '/api/me/tournaments')).tournaments;
  const cup = () => cat.must('GET', `/api/tournaments/${id}`);
  for (let rounds = 0; rounds < 3; rounds++)
    for (const game of (await cup()).games) await magpie.playOut(game.id, players, cat);
  expect(await cup()).toMatchObject({ status: 'finished', winners: [cat.id] });
  expect([await gamesOf('status=unfinished'), magpie.logged]).toEqual([[], []]);
});

test('the time since a backup with no pulse was made counts as an outage', async () => {
  const magpie = await ownMagpie();
  await command('restore', '--data', magpie.folder, FIXTURE);
  const { madeAt } = JSON.parse(readFileSync(FIXTURE, 'utf8').split('\n')[0]);
  const { now } = magpie.clock;
  expect(await outagesUntil(magpie.services.store, now)).toEqual([
    { from: Date.parse(madeAt), until: now },
  ]);
});
