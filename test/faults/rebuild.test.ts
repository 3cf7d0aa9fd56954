import { expect, test } from 'vitest';
import { FEATURES } from '../../functions/app/features';
import { games } from '../../functions/features/games';
import { claimsOn } from '../../functions/platform/services/feature';
import { MINUTE } from '../../shared/kernel/time';
import { playRun } from '../support/duels';
import { makeFamily } from '../support/families';
import { ownMagpie } from '../support/fixtures';

test("a repair that meets a player's runs out of order announces no false best", async () => {
  const magpie = await ownMagpie();
  const anna = await magpie.player('Anna');
  const family = await makeFamily([anna]);
  const runs = [];
  for (const misses of [0, 2, 1]) {
    const duel = await anna.command('/api/duels', { game: 'match', even: true, pairs: 3 });
    runs.push(await playRun(magpie, anna, duel.id, misses));
    await magpie.advance(MINUTE);
  }
  expect(await family.feed()).toEqual([]);

  for (const item of await magpie.items())
    if (claimsOn(item, FEATURES).some((claim) => claim.isDerived))
      await magpie.services.store.remove(item);
  for (const index of [1, 2, 0])
    await games.streams!.game.rebuild!(magpie.services, runs[index].id);
  expect(await family.feed()).toEqual([]);
});
