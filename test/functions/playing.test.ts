import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { gameView } from '../../shared/game/schemas';
import { DAY, HOUR } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';

let magpie: Magpie, ada: Client, ben: Client, cat: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
});

const flip = (position: number, expectedVersion: number) => ({
  commandId: randomUUID(),
  expectedVersion,
  move: { type: 'flip', position },
});

describe('a whole game', () => {
  test.each([
    ['steal', 2, { deck: 'quick' }],
    ['steal', 3, { deck: 'quick' }],
    ['match', 1, { pairs: 3 }],
    ['match', 3, { pairs: 4, roundsToWin: 2 }],
  ])('%s for %i is played to its end across a restart', async (game, seats, options) => {
    const players = [ada, ben, cat].slice(0, seats);
    const id = await startGame(players, { game, ...options });
    await magpie.playAttempt(id, players);
    const before = await ada.view(id);
    await magpie.restart();
    expect(await ada.view(id)).toEqual(before);

    await magpie.playOut(id, players, ada);
    const view = await ada.view(id);
    expect([view.status, view.winners, view.turn]).toEqual(['finished', [0], null]);
    expect(gameView.parse(view)).toEqual(view);
  });

  test('a two-player classic view stays under 3 KB all through a series', async () => {
    const id = await startGame([ada, ben]);
    let largest = 0;
    for (let attempt = 0; (await magpie.game(id)).turn; attempt++) {
      await magpie.playAttempt(id, [ada, ben], attempt % 5 !== 0);
      for (const player of [ada, ben])
        largest = Math.max(largest, Buffer.byteLength((await player.get(`/api/games/${id}`)).text));
    }
    expect(largest).toBeLessThan(3000);
  });
});

describe('each command takes effect once', () => {
  test('a move sent again, even much later, answers the current view', async () => {
    const id = await startGame([ada, ben]);
    const first = flip(0, 2);
    await ada.must('POST', `/api/games/${id}/moves`, first);
    await ada.move(id, { type: 'flip', position: 1 });
    await magpie.playAttempt(id, [ada, ben]);
    await magpie.playAttempt(id, [ada, ben]);
    await magpie.restart();
    expect(await ada.must('POST', `/api/games/${id}/moves`, first)).toEqual(await ada.view(id));
    expect((await ada.view(id)).version).toBe(8);
  });

  test('a double tap', async () => {
    const id = await startGame([ada, ben]);
    const tap = flip(3, 2);
    const answers = await Promise.all(
      [1, 2, 3, 4].map(() => ada.post(`/api/games/${id}/moves`, tap)),
    );
    expect(answers.map(({ status, body }) => [status, body.version])).toEqual(
      Array(4).fill([200, 3]),
    );
  });

  test('of two tabs racing, one wins and the other learns no face', async () => {
    const id = await startGame([ada, ben]);
    const answers = await Promise.all(
      [0, 1, 2, 3].map((position) => ada.post(`/api/games/${id}/moves`, flip(position, 2))),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect(Object.keys(answers.find(({ status }) => status === 409)!.body)).toEqual([
      'type',
      'title',
      'status',
      'code',
    ]);
    expect((await ada.view(id)).recap.filter((entry) => entry.type === 'flipped')).toHaveLength(1);
  });

  test('a commandId counts per player', async () => {
    const id = await startGame([ada, ben]);
    const first = flip(0, 2);
    await ada.must('POST', `/api/games/${id}/moves`, first);
    await ada.move(id, { type: 'flip', position: 1 });
    expect(
      (
        await ben.must('POST', `/api/games/${id}/moves`, {
          ...flip(20, 4),
          commandId: first.commandId,
        })
      ).version,
    ).toBe(5);
  });

  test('a repeated create finds its game', async () => {
    const request = { commandId: randomUUID(), game: 'match', seats: 2 };
    const answers = await Promise.all(
      [ada, ada, ada, ben].map((player) => player.post('/api/games', request)),
    );
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201, 201]);
    expect(answers.map(({ body }) => body.id === answers[0].body.id)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('a repeated join takes one seat, and of two who race for the last seat one gets it', async () => {
    const { id, invite } = await ada.command('/api/games', { game: 'steal', seats: 3 });
    await Promise.all([1, 2, 3].map(() => ben.command(`/api/games/${id}/join`, { invite })));
    expect((await ada.view(id)).seats.map((seat) => seat.playerId)).toEqual([ada.id, ben.id, null]);

    const dan = await magpie.player('Dan');
    const answers = await Promise.all(
      [cat, dan].map((player) =>
        player.post(`/api/games/${id}/join`, { commandId: randomUUID(), invite }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('a command that did nothing does nothing when it is sent again', async () => {
    const id = await startGame([ada, ben]);
    const lower = { commandId: randomUUID(), seat: 1, recall: 'standard' };
    await ben.must('POST', `/api/games/${id}/recall`, lower);
    await ada.command(`/api/games/${id}/recall`, { seat: 1, recall: 'open' });
    expect((await ben.must('POST', `/api/games/${id}/recall`, lower)).seats[1].recall).toBe('open');
  });
});

describe('bad requests', () => {
  test('get the right error, and store nothing', async () => {
    const id = await startGame([ada, ben]);
    await magpie.settle();
    const before = await magpie.items();
    const moves = `/api/games/${id}/moves`;
    const make = (options: object) =>
      ada.post('/api/games', { commandId: randomUUID(), game: 'steal', seats: 2, ...options });

    const cases: [Promise<{ status: number }>, number, string][] = [
      [ada.post(moves, '{"commandId":'), 400, 'malformed'],
      [ada.post(moves, 'null'), 400, 'malformed'],
      [ada.post(moves, { ...flip(0, 2), commandId: 'one' }), 400, 'malformed'],
      [ada.post(moves, flip(1.5, 2)), 400, 'malformed'],
      [ada.post(moves, { ...flip(0, 2), padding: 'x'.repeat(16 * 1024) }), 413, 'body-too-large'],
      [magpie.client().post(moves, flip(0, 2)), 401, 'not-signed-in'],
      [ada.post(moves, flip(0, 2), { Cookie: 'magpie=guess' }), 401, 'not-signed-in'],
      [ada.post(moves, flip(0, 2), { Origin: 'https://elsewhere.example' }), 403, 'foreign-origin'],
      [ada.post(moves, flip(0, 2), { Origin: 'null' }), 403, 'foreign-origin'],
      [ben.post(moves, flip(0, 2), { 'Magpie-Player': ada.id }), 403, 'not-your-player'],
      [cat.post(moves, flip(0, 1)), 404, 'no-such-game'],
      [cat.get(`/api/games/${id}`), 404, 'no-such-game'],
      [
        cat.post(`/api/games/${id}/join`, { commandId: randomUUID(), invite: 'guess' }),
        403,
        'invitation-invalid',
      ],
      [ada.get('/api/games/none'), 404, 'no-such-game'],
      [ada.get('/api/nothing'), 404, 'no-such-route'],
      [ada.get('/api/me/games?next=%00'), 400, 'malformed'],
      [ada.post(moves, flip(0, 1)), 409, 'stale-version'],
      [ada.post(moves, flip(0, 9)), 409, 'stale-version'],
      [ben.post(moves, flip(0, 2)), 409, 'not-your-turn'],
      [ada.post(moves, flip(21, 2)), 422, 'no-such-position'],
      [make({ seats: 5 }), 422, 'wrong-seat-count'],
      [make({ pairs: 8 }), 422, 'option-of-other-game'],
      [make({ starter: 2 }), 422, 'no-such-seat'],
      [make({ bots: ['easy', 'easy'] }), 422, 'too-many-for-seats'],
      [make({ turnHours: 23 }), 400, 'malformed'],
      [make({ players: [{ playerId: cat.id }] }), 403, 'unknown-player'],
    ];
    const answers = await Promise.all(cases.map(([answer]) => answer));
    expect(answers.map(problemOf)).toEqual(cases.map(([, status, code]) => [status, code]));
    expect(await magpie.items()).toEqual(before);
  });

  test('a body of no stated length is held to the limit too', async () => {
    const body = new Blob([JSON.stringify({ name: 'Ada', padding: 'x'.repeat(20_000) })]).stream();
    const response = await fetch(`${magpie.url}/api/players`, {
      method: 'POST',
      body,
      duplex: 'half',
    });
    expect([response.status, response.headers.get('Content-Type')]).toEqual([
      413,
      'application/problem+json',
    ]);
  });
});

describe('polling', () => {
  test('the ETag covers the version, the viewer and what is shown from outside the log', async () => {
    const id = await startGame([ada, ben]);
    const path = `/api/games/${id}`;
    const statusAfter = async (change: () => Promise<unknown>, reader = ada) => {
      const etag = (await ada.get(path)).headers.get('ETag')!;
      await change();
      return (await reader.get(path, { 'If-None-Match': `W/${etag}` })).status;
    };
    expect(await statusAfter(async () => {})).toBe(304);
    expect(await statusAfter(async () => {}, ben)).toBe(200);
    expect(await statusAfter(() => ada.move(id, { type: 'flip', position: 0 }))).toBe(200);
    expect(await statusAfter(() => ben.must('PATCH', '/api/me', { name: 'Benjamin' }))).toBe(200);
    expect(await statusAfter(() => ben.command(`${path}/notes`, { sticker: 'heart' }))).toBe(200);
    expect((await ada.get(path)).headers.get('Cache-Control')).toBe('no-store');
  });

  test('a player counts as at the table for a short while after saying so', async () => {
    const id = await startGame([ada, ben]);
    await ben.must('POST', `/api/games/${id}/here`);
    expect((await ada.view(id)).seats.map((seat) => seat.here)).toEqual([false, true]);
    await magpie.advance(60_000);
    expect((await ada.view(id)).seats.map((seat) => seat.here)).toEqual([false, false]);
    await ben.must('GET', `/api/games/${id}`, undefined, { 'Magpie-Here': 'yes' });
    expect((await ada.view(id)).seats.map((seat) => seat.here)).toEqual([false, true]);
  });
});

describe('after the game', () => {
  test('a rematch is one game, whoever asks and however often', async () => {
    const id = await startGame([ada, ben], { deck: 'quick' });
    expect(
      problemOf(await ada.post(`/api/games/${id}/rematch`, { commandId: randomUUID() })),
    ).toEqual([409, 'not-over']);
    await ben.command(`/api/games/${id}/resign`);

    const offered = await ben.command(`/api/games/${id}/rematch`);
    expect([offered.status, offered.invited]).toMatchObject([
      'waiting',
      [{ playerId: ada.id, name: 'Ada', seat: 0 }],
    ]);
    expect((await ada.view(id)).rematch).toEqual({ seat: 1, gameId: offered.id, state: 'offered' });
    expect(
      problemOf(
        await cat.post(`/api/games/${offered.id}/join`, {
          commandId: randomUUID(),
          invite: offered.invite,
        }),
      ),
    ).toEqual([409, 'seats-reserved']);

    const views = await Promise.all(
      [ada, ada, ben].map((player) => player.command(`/api/games/${id}/rematch`)),
    );
    expect(views.map((view) => view.id)).toEqual(Array(3).fill(offered.id));
    expect(await ada.view(offered.id)).toMatchObject({
      status: 'playing',
      you: 0,
      options: { deck: 'quick' },
    });
  });

  test('a cancelled rematch can be offered again, but not by its old command', async () => {
    const id = await startGame([ada, ben]);
    await ben.command(`/api/games/${id}/resign`);
    const offer = { commandId: randomUUID() };
    const first = await ada.command(`/api/games/${id}/rematch`, offer);
    await ada.command(`/api/games/${first.id}/cancel`);
    expect(await ada.command(`/api/games/${id}/rematch`, offer)).toMatchObject({
      id: first.id,
      ending: 'cancelled',
    });

    const second = await ben.command(`/api/games/${id}/rematch`);
    expect((await ada.view(id)).rematch).toEqual({ seat: 1, gameId: second.id, state: 'offered' });
    expect(await ada.command(`/api/games/${id}/rematch`)).toMatchObject({
      id: second.id,
      status: 'playing',
    });
  });

  test('someone played with is invited with no link, and may decline', async () => {
    await startGame([ada, ben]);
    await magpie.settle();
    expect((await ada.must('GET', '/api/me/people')).people.map((person) => person.name)).toEqual([
      'Ben',
    ]);

    const { id } = await ada.command('/api/games', {
      game: 'match',
      seats: 2,
      players: [{ playerId: ben.id }],
    });
    await magpie.settle();
    const invitations = async () =>
      (await ben.must('GET', '/api/me/games')).games
        .filter((game) => game.invited)
        .map((game) => game.id);
    expect(await invitations()).toEqual([id]);
    const leave = { commandId: randomUUID() };
    await ben.command(`/api/games/${id}/leave`, leave);
    expect(await ben.command(`/api/games/${id}/leave`, leave)).toEqual({});
    await magpie.settle();
    expect(await invitations()).toEqual([]);
    expect((await ben.get(`/api/games/${id}`)).status).toBe(404);
  });
});

describe('deadlines', () => {
  test('act with nobody looking', async () => {
    const id = await startGame([ada, ben], { turnHours: 24 });
    await magpie.advance(24 * HOUR - 1);
    expect((await magpie.game(id)).turn!.seat).toBe(0);
    await magpie.advance(1);
    expect((await magpie.game(id)).turn!.seat).toBe(1);
  });

  test('are off by default', async () => {
    const id = await startGame([ada, ben]);
    await magpie.advance(400 * DAY);
    expect(await ada.view(id)).toMatchObject({ version: 2, turn: 0, deadline: null });
  });
});

describe('a second card that does not wait for the first', () => {
  async function attempt() {
    const id = await startGame([ada, ben], { game: 'match' });
    const { version } = await ada.view(id);
    const first = flip(0, version);
    const second = { ...flip(1, version), after: { commandId: first.commandId, position: 0 } };
    const send = (body: object, by = ada) => by.send('POST', `/api/games/${id}/moves`, body);
    const added = async () => (await ada.view(id)).version - version;
    return { id, first, second, send, added };
  }

  test.each(['first second', 'second first', 'second second first'])(
    'makes each flip once: %s',
    async (order) => {
      const { id, send, added, ...bodies } = await attempt();
      for (const name of order.split(' ')) expect((await send(bodies[name])).status).toBe(200);
      expect(await added()).toBe(2);
      expect((await ada.view(id)).recap.flatMap(({ position }) => position ?? [])).toEqual([0, 1]);
    },
  );

  test('and when both arrive at once', async () => {
    const { first, second, send, added } = await attempt();
    const answers = await Promise.all([send(second), send(first)]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect(await added()).toBe(2);
  });

  test('is stale if another card was flipped in place of the first', async () => {
    const { first, second, send, added } = await attempt();
    await send(flip(2, first.expectedVersion));
    expect(problemOf(await send(second))).toEqual([409, 'stale-version']);
    expect(await added()).toBe(1);
  });

  test("cannot follow someone else's flip", async () => {
    const { first, second, send, added } = await attempt();
    await send(first);
    expect(problemOf(await send(second, ben))).toEqual([409, 'stale-version']);
    expect(await added()).toBe(1);
  });
});
