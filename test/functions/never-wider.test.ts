import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadFamily } from '../../functions/features/membership';
import { getPlayer, getPlayers } from '../../functions/features/players';
import { outOfReach } from '../../functions/features/reach';
import { keeperIds } from '../../shared/family/state';
import { helpersOf } from '../../shared/kernel/helpers';
import { range } from '../../shared/kernel/lists';
import { MINUTE } from '../../shared/kernel/time';
import type { Client } from '../support/client';
import { makeFamily } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import { howMany } from '../support/long';
import { seededLot } from '../support/random';
import { actingFor, relativeOf } from '../support/relatives';

// After any history, taking something away never widens what anyone can see or reach.

const STEPS = 60;

test.each(range(howMany(2, 30)))('history %i', async (seed) => {
  const magpie = await ownMagpie();
  const lot = seededLot(seed + 1);
  const any = <Item>(items: Item[]) => items[lot(items.length)];
  const [owner, ...adults] = await magpie.players('Owner', 'Ada', 'Ben', 'Cat', 'Dan');
  const families = [await makeFamily(adults), await makeFamily([adults[1], adults[2]])];
  const relatives = [
    await relativeOf(magpie, adults[0], 'Mia', { child: true }),
    await relativeOf(magpie, adults[2], 'Leo', { child: true }),
    await relativeOf(magpie, adults[3], 'Nonna'),
  ];
  const everyone = [...adults, ...relatives];
  const tables: string[] = [];
  const send = (by: Client, path: string, body = {}, method = 'POST') =>
    by.send(method, path, { commandId: randomUUID(), ...body });
  const helpersOfRelative = async (relative: Client) =>
    helpersOf(await getPlayer(magpie.services.store, relative.id));
  const byId = (id: string) => everyone.find((it) => it.id === id) ?? owner;
  const keeperOf = async ({ id }) => byId(keeperIds((await loadFamily(magpie.services, id))!)[0]);

  async function play() {
    const [kind, relative, guest] = [any(['games', 'duels']), any(relatives), any(everyone)];
    const [helper] = await helpersOfRelative(relative);
    const [maker, sitter, more] =
      helper && lot(2)
        ? [byId(helper), relative, { makerPlays: false, players: [{ playerId: relative.id }] }]
        : [any(everyone), null, {}];
    const { body } = await send(maker, `/api/${kind}`, { game: 'steal', seats: 2, ...more });
    if (!body.id) return;
    const path = `/api/${kind}/${body.id}`;
    await send(guest, `${path}/join`, { invite: body.invite });
    for (const by of [guest, sitter ?? maker]) await send(by, `${path}/notes`, { text: 'Hello' });
    tables.push(path);
  }
  const giving = [
    play,
    play,
    async () => {
      const family = any(families);
      const { invite } = (await (await keeperOf(family)).get(family.path)).body;
      await send(any(everyone), `${family.path}/join`, { invite });
    },
    async () => {
      const relative = any(relatives);
      const [first] = await helpersOfRelative(relative);
      await send(
        byId(first),
        `/api/players/${relative.id}/helpers`,
        { helperIds: [first, any(adults).id] },
        'PUT',
      );
    },
    () => send(any(everyone), `/api/me/blocked/${any(everyone).id}`, {}, 'DELETE'),
  ];
  const taking = {
    remove: async (family = any(families)) =>
      send(await keeperOf(family), `${family.path}/remove`, { playerId: any(everyone).id }),
    leave: (by = any(everyone)) => send(by, `${any(families).path}/remove`, { playerId: by.id }),
    block: () => send(any(everyone), `/api/me/blocked/${any(everyone).id}`, {}, 'PUT'),
    dismiss: () => send(any(relatives), '/api/me/helper', {}, 'DELETE'),
    async handOver(relative = any(relatives)) {
      const [first, second] = await helpersOfRelative(relative);
      return send(
        byId(first),
        `/api/players/${relative.id}/helpers`,
        { helperIds: [second] },
        'PUT',
      );
    },
    decline: () => send(any(everyone), `${any(tables) ?? '/api/games/none'}/leave`),
    resign: () => send(any(everyone), `${any(tables) ?? '/api/games/none'}/resign`),
    delete: (who = any(everyone)) =>
      send(lot(3) ? who : owner, `/api/players/${lot(2) ? who.id : 'nobody'}`, {}, 'DELETE'),
  };

  /** All that each device can see and reach, as its own player and for each relative. */
  async function access() {
    const found: string[] = [];
    for (const device of everyone) {
      const { players, relatives: helped } = await device.must('GET', '/api/session');
      for (const { id } of [...players, ...helped]) {
        const has = (what: string) => found.push(`${device.id} as ${id}: ${what}`);
        const ids = everyone.map((it) => it.id).filter((it) => it !== id);
        const paths = [
          ...families.map(({ path }) => path),
          ...tables.map((it) => `${it}/notes`),
          ...ids.map((it) => `/api/players/${it}/scores`),
        ];
        for (const path of paths) {
          const { status, body } = await device.get(path, actingFor(id));
          if (status === 200) has(path);
          if (body.memory) has(`${path} memory`);
          for (const note of body.notes ?? []) has(`note ${note.id}`);
        }
        const living = [...(await getPlayers(magpie.services.store, ids)).keys()];
        const out = await outOfReach(
          magpie.services,
          { playerId: id, signedInAs: device.id },
          living,
        );
        for (const other of living) if (!out.includes(other)) has(`reaches ${other}`);
      }
    }
    return found;
  }

  let narrowed = 0;
  let before: string[] | null = null;
  for (let step = 0; step < STEPS; step++) {
    // Runs of each kind, so that one look serves as the "after" of a step and the "before" of the next.
    if (step % 15 < 8) {
      await any(giving)();
      await magpie.advance(MINUTE);
      before = null;
      continue;
    }
    before ??= await access();
    const [name, take] = any(Object.entries(taking));
    if ((await take()).status >= 300) continue;
    await magpie.advance(MINUTE);
    const after = await access();
    expect({ step, name, gained: after.filter((it) => !before!.includes(it)) }).toEqual({
      step,
      name,
      gained: [],
    });
    if (after.length < before.length) narrowed++;
    before = after;
  }
  expect({ logged: magpie.logged, hasNarrowed: narrowed > 0 }).toEqual({
    logged: [],
    hasNarrowed: true,
  });
});
