import { createHash, randomUUID } from 'node:crypto';
import { cp, readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE } from '../../shared/kernel/time';
import { newCrowd } from '../faults/crowd';
import type { Client } from '../support/client';
import { familyIdsOf, rollOf } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import { seededLot } from '../support/random';
import { actingFor } from '../support/relatives';
import { startSmtp } from '../support/smtp';
import { command, scratch } from './cli/support';

// Every later Magpie must pass these on the same files. Never make a fixture again: add one beside it.
// They look through HTTP alone, so that they hold however the data comes to be stored.

const MOST_VISITS = 60;
const MOVES_A_VISIT = 200;
/** From the fixtures' clock to the end of Ben's quiet hours. */
const BENS_NIGHT = 9 * HOUR;

const SOURCES = {
  'data folder': (fixture: string, data: string) =>
    cp(`${fixture}/data`, data, { recursive: true }),
  async backup(fixture: string, data: string) {
    const restored = await command('restore', '--data', data, `${fixture}/backup.jsonl`);
    expect(restored).toMatchObject({ code: 0 });
  },
};

/** A server on a copy of a fixture, at the time when it was frozen, and its people on their old devices. */
async function open(name: string, source: keyof typeof SOURCES) {
  const fixture = `test/fixtures/${name}`;
  const facts = JSON.parse(await readFile(`${fixture}/facts.json`, 'utf8'));
  const data = (await scratch())('data');
  await SOURCES[source](fixture, data);
  const smtp = await startSmtp();
  onTestFinished(async () => void (await smtp.stop()));
  const magpie = await ownMagpie({ data, smtpUrl: smtp.url });
  magpie.clock.now = facts.now;
  await magpie.settle();

  const crowd = newCrowd(() => `http://127.0.0.1:${new URL(magpie.url).port}`, seededLot(1));
  const people: Record<string, Client> = {};
  for (const [who, device] of Object.entries(facts.players)) {
    people[who] = Object.assign(magpie.client(), device);
    crowd.people.set(people[who].id, people[who]);
  }

  async function untilFinished(visit: () => Promise<{ status: string }>) {
    for (let visits = 0; visits < MOST_VISITS; visits++) {
      const view = await visit();
      await magpie.settle();
      if (view.status === 'finished') return view;
    }
    throw new Error('It did not end');
  }
  const finish = {
    game: (id: string, viewer: Client) =>
      untilFinished(() => crowd.play(id, viewer, MOVES_A_VISIT)),
    duel: (id: string, viewer: Client) =>
      untilFinished(() => crowd.visit(id, viewer, MOVES_A_VISIT)),
    tournament: (id: string, viewer: Client) =>
      untilFinished(async () => {
        const view = await viewer.must('GET', `/api/tournaments/${id}`);
        for (const game of view.games) await finish[game.kind](game.id, viewer);
        return view;
      }),
  };

  /** By name, what each of the people is answered. */
  async function askEach(ask: (player: Client) => Promise<unknown>) {
    const answers = Object.entries(people).map(async ([who, it]) => [who, await ask(it)]);
    return Object.fromEntries(await Promise.all(answers));
  }
  return { facts, magpie, smtp, crowd, people, finish, askEach };
}

type World = Awaited<ReturnType<typeof open>>;

async function expectSignedIn({ facts, magpie, people }: World) {
  for (const [name, player] of Object.entries(people))
    expect(await player.must('GET', '/api/me')).toMatchObject({ id: player.id, name });
  expect((await people.Anna.must('GET', '/api/session')).players).toMatchObject([{ owner: true }]);
  const token = facts.links.nonnaSignIn;
  expect((await magpie.client().must('POST', '/api/sign-in', { token })).id).toBe(people.Nonna.id);
}

/** Answers the mail that Ben's morning brings, having checked that none came before it. */
async function bensMorningMail({ magpie, smtp }: World) {
  await magpie.advance(BENS_NIGHT - MINUTE);
  expect(smtp.mails).toEqual([]);
  await magpie.advance(5 * MINUTE);
  return smtp.take('ben@family.test');
}

async function expectAllOver({ magpie, crowd, askEach }: World) {
  const unfinished = await askEach(async (player) => [
    ...(await player.must('GET', '/api/me/games?status=unfinished')).games,
    ...(await player.must('GET', '/api/me/duels?status=unfinished')).duels,
  ]);
  expect(Object.values(unfinished).flat()).toEqual([]);
  expect([...crowd.surprises, ...magpie.logged]).toEqual([]);
}

async function positionOf(player: Client, gameId: string) {
  const { version, turn, round, seats } = await player.view(gameId);
  return { version, turn, faceUp: round.faceUp, cards: seats.map(({ cards }) => cards) };
}

const textsOf = async (player: Client, path: string) =>
  (await player.must('GET', `${path}/notes`)).notes.map(({ text }) => text);

test.each(['data folder', 'backup'] as const)(
  'families with duels, photos and voice play on from their %s',
  async (source) => {
    const world = await open('with-families', source);
    const { facts, magpie, people, finish, askEach } = world;
    const { Anna, Ben, Carla, Rex, Mia, Nonna } = people;
    const { rossis, cousins } = facts.families;
    const room = `/api/families/${rossis}`;
    await expectSignedIn(world);

    // Rex was removed after his duel with Mia, who is a child, and Lea left.
    expect(await askEach(async (it) => (await familyIdsOf(it)).sort())).toEqual({
      Anna: [rossis],
      Ben: [rossis, cousins].sort(),
      Carla: [cousins],
      Rex: [],
      Lea: [],
      Mia: [rossis],
      Nonna: [rossis],
    });
    expect(await rollOf(Ben, rossis)).toEqual(['Anna*', 'Ben', 'Mia', 'Nonna']);
    const invitation = (token: string) => Carla.post('/api/invitations/family', { token });
    expect((await invitation(facts.links.rossis)).body.name).toBe('The Rossis');
    expect((await invitation(facts.links.rossisBeforeRemoval)).body.code).toBe(
      'invitation-invalid',
    );
    expect(await Mia.must('GET', `/api/duels/${facts.duels.rexAndMia}`)).toMatchObject({
      ending: 'played',
      seats: [{ name: 'Rex' }, { name: 'Mia' }],
      winners: [1],
    });
    const note = { commandId: randomUUID(), text: 'Hello' };
    expect((await Rex.post(`/api/duels/${facts.duels.rexAndMia}/notes`, note)).status).toBe(403);
    expect((await Mia.must('GET', `/api/duels/${facts.duels.rexAndMia}/notes`)).notes).toEqual([]);
    expect(await Ben.must('GET', '/api/me', undefined, actingFor(Nonna.id))).toMatchObject({
      helperId: Anna.id,
      secondHelperId: Ben.id,
    });

    const feed = (await Mia.must('GET', `${room}/feed`)).items.map((item) =>
      [item.type, item.people[0].name, item.text ?? [], item.answers.map((it) => it.sticker)]
        .flat()
        .join(' '),
    );
    expect(feed).toEqual([
      'note Nonna',
      'note Anna Lunch on Sunday? 🍝 heart',
      'best Anna heart',
      'best Mia heart',
      'newcomer Mia',
      'newcomer Nonna',
      'newcomer Ben',
    ]);
    expect(await Anna.must('GET', `${room}/daily`)).toMatchObject({
      streak: 2,
      results: [
        { name: 'Anna', score: 9, margin: 3 },
        { name: 'Mia', score: 5, margin: 1 },
      ],
    });

    const unreadIn = (id: string) =>
      askEach(async (player) => {
        const { places } = await player.must('GET', '/api/me/unread');
        return places.find((it) => it.id === id)?.count;
      });
    expect(await unreadIn(rossis)).toEqual({ Anna: 1, Ben: 2, Mia: 1, Nonna: 1 });
    expect(await unreadIn(facts.duels.match)).toEqual({ Anna: 1 });

    expect(await positionOf(Anna, facts.runs.match)).toEqual({
      version: 8,
      turn: 0,
      faceUp: 2,
      cards: [4],
    });
    expect(await positionOf(Carla, facts.runs.steal)).toEqual({
      version: 6,
      turn: 0,
      faceUp: 1,
      cards: [2, 0],
    });
    expect((await Nonna.command('/api/daily')).id).toBe(facts.runs.daily);
    await finish.game(facts.runs.daily, Nonna);
    expect((await Anna.must('GET', `${room}/daily`)).results).toHaveLength(3);

    const mails = await bensMorningMail(world);
    expect(mails.map(({ subject }) => subject).sort()).toEqual([
      '2 notes from Anna and Nonna',
      'Your turn in Memo Steal',
      'Your turn in Memo Steal',
    ]);
    expect(mails.map(({ text }) => text).join()).toContain('Lunch on Sunday? 🍝');

    const played = { ending: 'played' };
    expect(await finish.game(facts.games.byTurns, Ben)).toMatchObject(played);
    for (const [game, viewer] of Object.entries({ match: Anna, steal: Carla })) {
      const duel = await finish.duel(facts.duels[game], viewer);
      expect(duel).toMatchObject(played);
      expect(duel).toHaveProperty(
        'rounds.0.runs',
        expect.arrayContaining([
          expect.objectContaining({ gameId: facts.runs[game], score: expect.any(Number) }),
        ]),
      );
    }
    expect(await finish.tournament(facts.tournament, Anna)).toMatchObject({
      ...played,
      name: 'Winter Cup',
      games: [played, played, played],
    });

    // By now the uploads' timers have run, and must have spared those in use.
    await magpie.advance(24 * HOUR);
    const { photos } = await Ben.must('GET', `${room}/photos`);
    expect(photos.map(({ id }) => id)).toEqual(facts.photos.toReversed());
    expect(photos.map(({ caption }) => caption)).toEqual(['Il gatto', null, 'At the lake']);
    for (const [id, sha256] of Object.entries(facts.sha256)) {
      const { bytes } = await Anna.get(`/api/media/${id}`);
      expect(createHash('sha256').update(bytes).digest('hex')).toBe(sha256);
      expect((await Rex.get(`/api/media/${id}`)).status).toBe(404);
    }
    await expectAllOver(world);
  },
);

test('helpers and their relatives play on from a data folder that has no families', async () => {
  const world = await open('before-families', 'data folder');
  const { facts, people, finish } = world;
  const { Anna, Ben, Carla, Mia, Nonna, Opa } = people;
  const { finished, match, steal } = facts.games;
  await expectSignedIn(world);

  // Each helper and their relatives become a family, whichever of them looks first.
  const rollsOf = async (player: Client) =>
    Promise.all((await familyIdsOf(player)).map(async (id) => (await rollOf(player, id)).sort()));
  expect(await rollsOf(Mia)).toEqual([['Anna*', 'Mia', 'Nonna']]);
  expect(await rollsOf(Carla)).toEqual([['Carla*', 'Opa']]);
  expect(await familyIdsOf(Anna)).toEqual(await familyIdsOf(Mia));
  expect(await familyIdsOf(Opa)).toEqual(await familyIdsOf(Carla));
  expect(await familyIdsOf(Ben)).toEqual([]);

  expect((await Mia.must('GET', '/api/me/games?status=finished')).games).toMatchObject([
    { id: finished, outcome: 'won', seats: [{ name: 'Anna' }, { name: 'Mia' }] },
  ]);
  expect((await Mia.must('GET', `/api/games/${finished}/record`)).rounds).toHaveLength(1);
  expect(await textsOf(Mia, `/api/games/${finished}`)).toEqual(['Well played!']);
  expect(await textsOf(Ben, `/api/games/${steal}`)).toEqual(['Sleep well 🌙']);
  expect(await positionOf(Nonna, match)).toEqual({ version: 5, turn: 0, faceUp: 1, cards: [2, 0] });

  const mails = await bensMorningMail(world);
  expect(mails.map(({ subject }) => subject)).toEqual(['Your turn in Memo Steal']);

  const played = { ending: 'played' };
  expect(await finish.game(match, Opa)).toMatchObject(played);
  expect(await finish.game(steal, Ben)).toMatchObject(played);
  expect(await finish.tournament(facts.tournament, Carla)).toMatchObject({
    ...played,
    games: [played, played, played],
  });
  await expectAllOver(world);
});
