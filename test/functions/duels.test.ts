import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { commandGame, duelStream } from '../../functions/features/contests/streams';
import type { LogItem } from '../../functions/platform/store/log';
import { unpack } from '../../functions/platform/store/packing';
import type { DuelEvent } from '../../shared/duel/events';
import { HOUR, MINUTE } from '../../shared/kernel/time';
import { problemOf, type Client } from '../support/client';
import { beginRun, duelSeenBy, finishRun, playRun, startDuel } from '../support/duels';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { peekingMove } from '../support/moves';
import { startPushService } from '../support/push';
import { relativeOf } from '../support/relatives';
import { makeTournament } from '../support/tournaments';

const push = await startPushService();
afterAll(() => push.stop());

let magpie: Magpie, anna: Client, ben: Client, pair: Client[];
eachWithMagpie(
  async (started) => {
    magpie = started;
    pair = [anna, ben] = await magpie.players('Anna', 'Ben');
  },
  { pushOrigins: [push.origin] },
);

/** No warm-up, and two attempts to a perfect run. */
const TINY = { even: true, pairs: 2 };

/** Their tables are the smallest that have a par. */
const children = () =>
  Promise.all(['Ada', 'Bo'].map((name) => relativeOf(magpie, anna, name, { child: true })));

/** Each run ends at a time of its own, as it does for people. */
function play(player: Client, id: string, misses = 0) {
  magpie.clock.now += 1000;
  return playRun(magpie, player, id, misses);
}

async function eventsOf(id: string, type: DuelEvent['type']) {
  const log = await magpie.services.store.all<LogItem>(duelStream(id), 'log#');
  return log.flatMap((item) => unpack<DuelEvent>(item)!).filter((event) => event.type === type);
}

const tryCommand = async (player: Client, path: string) =>
  problemOf(await player.post(path, { commandId: randomUUID() }))[1];

describe('a best of three', () => {
  test.each(['match', 'steal'])('of %s is won against par, after warm-ups', async (game) => {
    const [ada, bo] = await children();
    const { id, invite } = await ada.command('/api/duels', { game });
    expect((await play(ada, id, 3)).run).toMatchObject({ kind: 'warm-up', par: null, round: null });
    const first = await play(ada, id);
    expect(first.run).toMatchObject({ kind: 'round', par: expect.any(Number), round: 1 });
    expect(await tryCommand(ada, `/api/duels/${id}/runs`)).toBe('no-run-to-play');

    const { score, margin } = (await ada.view(first.id)).run;
    const { toBeat } = await magpie
      .client()
      .must('POST', '/api/invitations/duel', { token: invite });
    expect(toBeat).toMatchObject({ score, margin, by: { name: 'Ada' } });
    await bo.command(`/api/duels/${id}/join`, { invite });
    expect((await play(bo, id)).run!.kind).toBe('warm-up');
    const answer = await play(bo, id, 6);
    const { rival } = await bo.must('GET', `/api/games/${answer.id}/run`);
    expect(rival).toMatchObject({ gameId: first.id, score, margin });

    // The Magpie's luck differs from server to server, so Memo Steal may take more rounds.
    let duel = await duelSeenBy(bo, id);
    while (duel.status === 'playing') {
      await play(bo, id, 12);
      await play(ada, id);
      duel = await duelSeenBy(bo, id);
    }
    if (game === 'match') expect(duel.rounds.map(({ winner }) => winner)).toEqual([0, 0]);
    for (const { runs, winner } of duel.rounds) {
      const margins = runs.map(
        (run) => (run!.par! - run!.score!) * (game === 'match' ? 1 : -1) || 0,
      );
      expect(runs.map((run) => run!.margin)).toEqual(margins);
      expect(winner).toBe(margins[0] === margins[1] ? null : margins[0] > margins[1] ? 0 : 1);
    }
    const [winner] = duel.winners;
    expect([duel.ending, duel.seats[winner].roundsWon]).toEqual(['played', 2]);
    await magpie.settle();
    expect(
      (await [ada, bo][winner].must('GET', '/api/me/duels?status=finished')).duels,
    ).toMatchObject([{ id, kind: 'duel', outcome: 'won' }]);
    expect((await ada.must('GET', '/api/me/games')).games).toEqual([]);
  });

  test('gives a tied round to nobody, and has one rematch', async () => {
    const id = await startDuel(pair, TINY);
    await Promise.all(pair.map((player) => play(player, id)));
    expect((await duelSeenBy(anna, id)).rounds).toMatchObject([
      { isDecided: true, winner: null },
      { isDecided: false },
    ]);
    await ben.command(`/api/duels/${id}/resign`);
    const [one, other] = await Promise.all(
      pair.map((player) => player.command(`/api/duels/${id}/rematch`)),
    );
    expect(other.id).toBe(one.id);
    expect(await duelSeenBy(anna, one.id)).toMatchObject({ status: 'playing', even: true });
  });
});

describe('faults', () => {
  test('two devices of one player get one run', async () => {
    const id = await startDuel(pair);
    const runs = await Promise.all([1, 2, 3].map(() => beginRun(anna, id)));
    expect(new Set(runs.map((run) => `${run.id} ${run.round!.commitment}`)).size).toBe(1);
    expect(await eventsOf(id, 'runBegun')).toHaveLength(1);
  });

  test('both finishing at once decide the round once', async () => {
    const id = await startDuel(pair, TINY);
    const runs = await Promise.all(pair.map((player) => beginRun(player, id)));
    await magpie.playAttempt(runs[1].id, pair, false);
    for (const [seat, run] of runs.entries()) {
      await magpie.playAttempt(run.id, pair);
      await pair[seat].move(run.id, peekingMove(await magpie.game(run.id)));
    }
    await Promise.all(
      pair.map(async (player, seat) => {
        await finishRun(magpie, player, runs[seat].id);
        await duelSeenBy(player, id);
      }),
    );
    await magpie.settle();
    expect(await eventsOf(id, 'runEnded')).toHaveLength(2);
    expect(await eventsOf(id, 'roundDecided')).toEqual([{ type: 'roundDecided', winner: 0 }]);
    expect(await eventsOf(id, 'roundOpened')).toHaveLength(1);
  });

  test('a kill before the duel hears of a run loses nothing, even past the deadline', async () => {
    const id = await startDuel(pair, { ...TINY, roundsToWin: 1, turnHours: 24 });
    await play(ben, id, 1);
    const run = await beginRun(anna, id);
    await magpie.settle();
    await magpie.stopWorker();
    for (let game = await magpie.game(run.id); !game.end;)
      game = await commandGame(magpie.services, run.id, {
        by: anna.id,
        command: peekingMove(game),
      });
    expect(await eventsOf(id, 'runEnded')).toHaveLength(1);

    await magpie.restart();
    await magpie.advance(25 * HOUR);
    expect(await eventsOf(id, 'duelEnded')).toMatchObject([{ winners: [0], reason: 'played' }]);
    expect((await anna.must('GET', '/api/me/data/runs')).runs).toMatchObject([{ score: 2 }]);
  });

  test('neither resigning nor repeating a command gives a second deal or another par', async () => {
    const [ada, bo] = await children();
    const id = await startDuel([ada, bo]);
    await play(ada, id, 2);
    const commandId = randomUUID();
    const run = await beginRun(ada, id, commandId);
    await magpie.playAttempt(run.id, [ada], false);
    for (const path of ['rematch', 'end', 'recall']) {
      const body = { commandId: randomUUID(), agree: true, seat: 0, recall: 'open' };
      expect((await ada.post(`/api/games/${run.id}/${path}`, body)).body.code, path).toBeDefined();
    }
    await ada.command(`/api/games/${run.id}/resign`);
    expect(await beginRun(ada, id, commandId)).toMatchObject({ id: run.id, status: 'finished' });
    expect(await tryCommand(ada, `/api/duels/${id}/runs`)).toBe('no-run-to-play');

    const practice = await ada.command('/api/practice', { game: 'match' });
    expect(practice.run).toMatchObject({ kind: 'practice', par: run.run!.par });
    await finishRun(magpie, ada, practice.id, 6);
    await play(bo, id);
    await play(bo, id, 6);
    expect((await duelSeenBy(ada, id)).rounds[0]).toMatchObject({
      winner: 1,
      runs: [{ score: null, isOver: true }, {}],
    });
    expect((await beginRun(ada, id, commandId)).id).toBe(run.id);
    expect((await beginRun(ada, id)).run).toMatchObject({ round: 2, par: run.run!.par });
  });
});

test('a rival sees no hidden face of a run and cannot play it, and a stranger sees nothing', async () => {
  const id = await startDuel(pair, { even: true, pairs: 4 });
  const [run, other] = await Promise.all(pair.map((player) => beginRun(player, id)));
  expect(other.round!.commitment).not.toBe(run.round!.commitment);
  const paths = ['', '/record', '/run'].map((end) => `/api/games/${run.id}${end}`);
  const { layout, salt } = (await magpie.game(run.id)).round!.deal;
  for (const path of [...paths, `/api/duels/${id}`, '/api/me/data/duels', '/api/me/data/runs']) {
    const { text } = await ben.get(path);
    for (const secret of [...layout.flat(), salt]) expect(text, path).not.toContain(`"${secret}"`);
  }
  for (const path of ['resign', 'watch-link'])
    expect(await tryCommand(ben, `/api/games/${run.id}/${path}`), path).toBeDefined();

  await finishRun(magpie, anna, run.id);
  expect((await ben.must('GET', paths[1])).rounds[0].layout).toEqual(layout);
  const eve = await magpie.player('Eve');
  for (const path of paths) expect(problemOf(await eve.get(path))).toEqual([404, 'no-such-game']);
});

test('a visit makes one notice, however many runs it holds', async () => {
  const inboxes = await Promise.all(pair.map((player) => push.subscribe(player)));
  async function toldAfter(minutes: number) {
    await magpie.settle();
    await magpie.advance(minutes * MINUTE);
    return inboxes.map((inbox) => inbox.take().map(({ title, body }) => `${title}: ${body}`));
  }
  const { id, invite } = await anna.command('/api/duels', { game: 'match', ...TINY });
  await play(anna, id);
  expect(await toldAfter(5)).toEqual([[], []]);

  await ben.command(`/api/duels/${id}/join`, { invite });
  expect(await toldAfter(0.5)).toEqual([[], []]);
  await play(ben, id, 1);
  expect(await toldAfter(0.5)).toEqual([[], []]);
  await play(ben, id, 2);
  expect(await toldAfter(0)).toEqual([[expect.stringMatching(/Ben.* 4 /)], []]);
  expect(await toldAfter(10)).toEqual([[], []]);

  await play(anna, id);
  expect(await toldAfter(5)).toEqual([[], [expect.stringMatching(/Anna/)]]);
});

test('a run that is late counts as resigned, and three empty rounds end the duel', async () => {
  const id = await startDuel(pair, { ...TINY, turnHours: 24 });
  const late = await beginRun(ben, id);
  await play(anna, id, 3);
  await magpie.advance(23 * HOUR);
  expect((await duelSeenBy(ben, id)).rounds).toMatchObject([{ isDecided: false }]);
  await magpie.advance(HOUR);
  expect((await duelSeenBy(ben, id)).rounds[0]).toMatchObject({ winner: 0, late: [1] });
  expect((await ben.view(late.id)).status).toBe('finished');

  for (let round = 0; round < 3; round++) await magpie.advance(24 * HOUR);
  expect(await duelSeenBy(ben, id)).toMatchObject({ ending: 'abandoned', winners: [] });
});

test('time away holds a deadline back', async () => {
  const id = await startDuel(pair, { ...TINY, turnHours: 24 });
  await play(anna, id);
  await ben.must('PUT', '/api/me/away', { until: magpie.clock.now + 48 * HOUR });
  await magpie.settle();
  await magpie.advance(60 * HOUR);
  expect((await duelSeenBy(ben, id)).rounds).toMatchObject([{ isDecided: false }]);
  await magpie.advance(12 * HOUR);
  expect((await duelSeenBy(ben, id)).rounds[0]).toMatchObject({ winner: 0, late: [1] });
});

test('a tournament of duels finishes, with a bot in it', async () => {
  const cup = await makeTournament(pair, { play: 'duels', even: true, size: 3, bots: ['easy'] });
  for (let visits = 0; visits < 10 && (await cup.view()).status !== 'finished'; visits++) {
    await magpie.settle();
    for (const { id, kind } of await cup.running()) {
      expect(kind).toBe('duel');
      for (const player of pair)
        if ((await duelSeenBy(player, id)).yourTurn) await play(player, id, player === ben ? 1 : 0);
    }
    await magpie.settle();
  }
  const { status, games } = await cup.view();
  expect([status, games.length]).toEqual(['finished', 3]);
  const listed = (query: string) => ben.must('GET', `/api/me/duels?status=finished${query}`);
  expect((await listed('')).duels).toHaveLength(2);
  expect((await listed(`&opponent=${anna.id}`)).duels).toMatchObject([{ outcome: 'lost' }]);
});

test('a rebuild restores the lists of duels and runs', async () => {
  const [over, open] = [
    await startDuel(pair, { ...TINY, roundsToWin: 1 }),
    await startDuel(pair, TINY),
  ];
  await Promise.all([play(anna, over), play(ben, over, 1), play(anna, open)]);
  await magpie.settle();
  const derived = async () =>
    (await magpie.items()).filter(({ sk }) => /^(duels\.|run\.|score\.|known#)/.test(sk));
  const before = await derived();
  expect(before.filter(({ sk }) => sk.startsWith('run.'))).toHaveLength(3);
  expect(before.filter(({ sk }) => sk.startsWith('duels.')).length).toBeGreaterThanOrEqual(4);
  for (const item of before) await magpie.services.store.remove(item);
  await rebuild(magpie.services);
  expect(await derived()).toEqual(before);
});

test('a player can download their duels and runs, and deleting them leaves nothing of theirs', async () => {
  const zelda = await magpie.player('Zelda');
  const id = await startDuel([zelda, ben], TINY);
  const waiting = await zelda.command('/api/duels', { game: 'steal' });
  const [run, unfinished] = [await play(zelda, id), await beginRun(zelda, waiting.id)];
  await zelda.command(`/api/duels/${id}/notes`, { text: 'Love from Zelda' });
  await magpie.settle();
  const { duels } = await zelda.must('GET', '/api/me/data/duels');
  expect(duels.map((it) => it.id).sort()).toEqual([id, waiting.id].sort());
  expect(JSON.stringify(duels)).toContain('Love from Zelda');
  expect(JSON.stringify(duels)).not.toContain(waiting.invite);
  expect((await zelda.must('GET', '/api/me/data/runs')).runs).toMatchObject([{ id: run.id }]);

  await zelda.must('DELETE', `/api/players/${zelda.id}`);
  await magpie.settle();
  await magpie.advance(HOUR);
  const items = await magpie.items();
  expect(items.filter((item) => /zelda/i.test(JSON.stringify(item)))).toEqual([]);
  expect(items.filter(({ pk }) => pk === `player#${zelda.id}`)).toMatchObject([{ sk: 'deleted' }]);
  expect(await duelSeenBy(ben, id)).toMatchObject({
    winners: [1],
    seats: [{ name: null, resigned: 'forfeit' }, { name: 'Ben' }],
  });
  expect(await eventsOf(waiting.id, 'duelEnded')).toMatchObject([{ reason: 'cancelled' }]);
  expect((await magpie.game(unfinished.id)).status).toBe('finished');
});
