import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { allRoutes } from '../../shared/contract/routes';
import { problemOf, type Client } from '../support/client';
import { familyIdsOf, makeFamily } from '../support/families';
import { startMagpie, type Magpie } from '../support/magpie';
import { addPhoto, JPEG, upload } from '../support/media';
import { actingFor, linkFor, relativeOf, tokenIn } from '../support/relatives';
import { startSmtp } from '../support/smtp';

// Nonna is helped by Ada. She plays Ben in a game and a duel that Ada made, and has entered Ben's tournament.
// Olga owns the server, Eve is a stranger, and Dan was the helper of Fay until she dismissed him.
type Who = 'nobody' | 'olga' | 'ada' | 'nonna' | 'ben' | 'eve' | 'dan' | 'fay';
type Refused = Partial<Record<Who, string>>;

interface Rule {
  /** A well-formed body, so that a refusal can only be about who asks. */
  body?: () => object;
  /** Who is refused, with what code. */
  refused?: Refused;
  /** Refused to a helper who stands in for their relative. */
  inPerson?: true;
}

const each = (who: Who[], code: string): Refused => Object.fromEntries(who.map((it) => [it, code]));
const ofGame = (more: Refused = {}, body = {}): Rule => ({
  body: () => body,
  refused: { ...each(['eve', 'olga', 'dan'], 'no-such-game'), ...more },
});
const ofDuel = (more: Refused = {}, body = {}): Rule => ({
  body: () => body,
  refused: { ...each(['eve', 'olga', 'dan'], 'no-such-duel'), ...more },
});
const NO_SEAT = { ada: 'not-a-player' };
const ofTournament = (more: Refused = {}, body: Rule['body'] = undefined): Rule => ({
  body,
  refused: { ...each(['eve', 'olga', 'dan'], 'no-such-tournament'), ...more },
});
const organiserOnly = (body?: Rule['body']) => ofTournament({ nonna: 'not-the-organiser' }, body);
const ofFamily = (more: Refused = {}, body: Rule['body'] = undefined): Rule => ({
  body,
  refused: { ...each(['eve', 'olga', 'dan', 'ben'], 'no-such-family'), ...more },
});
const keeperOnly = (body: Rule['body']) => ofFamily({ nonna: 'not-a-keeper' }, body);
const HELPER_ONLY: Rule = { refused: each(['eve', 'ben', 'dan', 'nonna'], 'not-your-relative') };
const withSecret = (code: string, body: Rule['body']): Rule => ({
  body,
  refused: { nobody: code },
});
/** It touches only the acting player, so the one wrong side is acting for someone else. */
const OWN: Rule = {};
/** It tells nothing about anyone who is not at the device. */
const PUBLIC: Rule = {};

/** Nonna's real link, with its last character changed. */
const forged = () => ({ token: link.slice(0, -1) + (link.endsWith('0') ? '1' : '0') });
const aboutNonna = () => ({ playerId: people.nonna.id, recall: 'open' });

const RULES: Record<string, Rule> = {
  'GET /api/health': PUBLIC,
  'GET /api/openapi.json': PUBLIC,
  'GET /api/session': PUBLIC,
  'GET /api/sign-in/ways': PUBLIC,
  'GET /api/unsubscribe/{token}': PUBLIC,
  'POST /api/sign-in/mail': PUBLIC,
  'POST /api/sign-in/ask': PUBLIC,

  'POST /api/players': withSecret('invitation-invalid', () => ({ name: 'Mal', invite: link })),
  'POST /api/sign-in': withSecret('link-invalid', forged),
  'POST /api/sign-in/renew': withSecret('link-invalid', forged),
  'POST /api/sign-in/code': withSecret('code-invalid', () => ({ code: 'ABC' })),
  'POST /api/confirm-address': withSecret('confirmation-invalid', () => ({ token: link })),
  'POST /api/unsubscribe/{token}': { refused: { nobody: 'link-invalid' } },
  'POST /api/invitations/game': withSecret('invitation-invalid', () => ({ token: link })),
  'POST /api/invitations/duel': withSecret('invitation-invalid', () => ({ token: othersInvite })),
  'POST /api/invitations/tournament': withSecret('invitation-invalid', () => ({ token: link })),

  'POST /api/sign-out': OWN,
  'GET /api/me': OWN,
  'PATCH /api/me': OWN,
  'GET /api/me/people': OWN,
  'GET /api/me/blocked': OWN,
  'PUT /api/me/blocked/{playerId}': { refused: { nonna: 'cannot-block' } },
  'DELETE /api/me/blocked/{playerId}': OWN,
  'GET /api/me/games': OWN,
  'DELETE /api/me/games/{id}': OWN,
  'DELETE /api/me/duels/{id}': OWN,
  'GET /api/me/history': OWN,
  'GET /api/me/tournaments': OWN,
  'GET /api/me/notices': OWN,
  'PATCH /api/me/notices': OWN,
  'POST /api/me/notices/test': OWN,
  'POST /api/me/notices/received': OWN,
  'POST /api/me/push-subscriptions': OWN,
  'POST /api/me/push-subscriptions/remove': OWN,
  'PUT /api/me/address': OWN,
  'DELETE /api/me/address': OWN,
  'DELETE /api/me/address/pending': OWN,
  'PUT /api/me/away': OWN,
  'GET /api/me/devices': OWN,
  'POST /api/me/sign-in-codes': OWN,
  'DELETE /api/me/devices/{id}': { refused: each(['eve', 'olga', 'ada'], 'no-such-device') },
  'GET /api/me/helper': OWN,
  'DELETE /api/me/helper': { inPerson: true },
  'GET /api/me/relatives': { inPerson: true },
  'POST /api/me/relatives': { inPerson: true, body: () => ({ name: 'Mal' }) },
  'GET /api/me/data': OWN,
  'GET /api/me/data/games': OWN,
  'GET /api/me/data/duels': OWN,
  'GET /api/me/data/runs': OWN,
  'GET /api/me/duels': OWN,
  'POST /api/practice': OWN,
  'GET /api/me/home': OWN,
  'GET /api/me/families': OWN,
  'GET /api/me/fellows': OWN,
  'PUT /api/me/portrait': OWN,
  'GET /api/me/loot/{id}': OWN,
  'GET /api/me/unread': OWN,
  'POST /api/me/seen': OWN,
  'GET /api/daily': OWN,
  'POST /api/daily': OWN,
  'POST /api/families': OWN,

  'POST /api/invitations/family': withSecret('invitation-invalid', () => ({ token: othersInvite })),
  'GET /api/families/{id}': ofFamily(),
  'PATCH /api/families/{id}': keeperOnly(() => ({ name: 'Mine' })),
  'POST /api/families/{id}/join': {
    body: () => ({ invite: othersFamilyInvite }),
    refused: each(['eve', 'olga'], 'invitation-invalid'),
  },
  'POST /api/families/{id}/relatives': ofFamily({ ada: 'not-your-relative' }, () => ({
    playerId: people.fay.id,
  })),
  'POST /api/families/{id}/remove': keeperOnly(() => ({ playerId: people.fay.id })),
  'POST /api/families/{id}/keepers': keeperOnly(() => ({
    playerId: people.nonna.id,
    keeper: true,
  })),
  'POST /api/families/{id}/invitation': keeperOnly(() => ({ open: true })),
  'GET /api/families/{id}/feed': ofFamily(),
  'PUT /api/families/{id}/feed/{itemId}/answer': ofFamily({}, () => ({ sticker: 'heart' })),
  'POST /api/families/{id}/notes': ofFamily({}, () => ({ text: 'Hello' })),
  'DELETE /api/families/{id}/notes/{noteId}': ofFamily({ nonna: 'no-such-note' }),
  'GET /api/me/albums': OWN,
  'GET /api/families/{id}/photos': ofFamily(),
  'POST /api/families/{id}/photos': ofFamily({ ada: 'no-such-media' }, () => ({
    mediaId: ids.media,
  })),
  'PATCH /api/families/{id}/photos/{mediaId}': ofFamily({ nonna: 'not-your-photo' }, () => ({
    caption: 'Mine',
  })),
  'DELETE /api/families/{id}/photos/{mediaId}': ofFamily({ nonna: 'not-your-photo' }),
  'GET /api/families/{id}/daily': ofFamily(),
  'GET /api/families/{id}/nest': ofFamily(),
  'GET /api/families/{id}/hoard': ofFamily(),
  'PUT /api/players/{id}/helpers': { ...HELPER_ONLY, body: () => ({ helperIds: [people.eve.id] }) },

  'GET /api/players': { refused: each(['eve', 'ada', 'nonna'], 'not-the-owner') },
  'GET /api/backups': { refused: each(['eve', 'ada', 'nonna'], 'not-the-owner') },
  'POST /api/backups': { refused: each(['eve', 'ada', 'nonna'], 'not-the-owner') },
  'GET /api/players/{id}/scores': { refused: each(['eve', 'olga', 'dan'], 'player-not-known') },
  'POST /api/players/{id}/link': HELPER_ONLY,
  'POST /api/players/{id}/lost-phone': HELPER_ONLY,
  'DELETE /api/players/{id}': {
    refused: { ...each(['eve', 'ben', 'dan'], 'not-your-relative'), ada: 'theirs-to-delete' },
  },

  'POST /api/media': OWN,
  'GET /api/media/{id}': { refused: each(['eve', 'olga', 'ada', 'ben'], 'no-such-media') },

  'POST /api/games': {
    body: () => ({ game: 'steal', seats: 2, players: [{ playerId: people.nonna.id }] }),
    refused: each(['eve', 'dan'], 'unknown-player'),
  },
  'GET /api/games/{id}': ofGame(),
  'POST /api/games/{id}/join': {
    body: () => ({ invite: othersInvite }),
    refused: each(['eve', 'olga'], 'invitation-invalid'),
  },
  'POST /api/games/{id}/moves': ofGame(
    { ...NO_SEAT, ben: 'not-your-turn' },
    { expectedVersion: 2, move: { type: 'flip', position: 0 } },
  ),
  'POST /api/games/{id}/recall': ofGame({ nonna: 'recall-is-a-gift' }, { seat: 0, recall: 'open' }),
  'POST /api/games/{id}/resign': ofGame(NO_SEAT),
  'POST /api/games/{id}/end': ofGame(NO_SEAT, { agree: true }),
  'POST /api/games/{id}/cancel': ofGame(each(['nonna', 'ben'], 'not-the-maker')),
  'POST /api/games/{id}/leave': ofGame(),
  'POST /api/games/{id}/rematch': ofGame(NO_SEAT),
  'POST /api/games/{id}/here': ofGame(NO_SEAT),
  'GET /api/games/{id}/notes': ofGame(),
  'POST /api/games/{id}/notes': ofGame(NO_SEAT, { text: 'Hello' }),
  'DELETE /api/games/{id}/notes/{noteId}': ofGame(each(['ada', 'ben'], 'no-such-note')),
  'GET /api/games/{id}/nudge': ofGame(),
  'POST /api/games/{id}/nudge': ofGame(),
  'GET /api/games/{id}/record': ofGame(),
  'GET /api/games/{id}/watch-link': ofGame(),
  'POST /api/games/{id}/watch-link': ofGame(),
  'DELETE /api/games/{id}/watch-link': ofGame(),
  'GET /api/watch': { refused: each(['nobody', 'nonna'], 'watch-link-invalid') },
  'GET /api/watch/record': { refused: each(['nobody', 'nonna'], 'watch-link-invalid') },

  'POST /api/duels': {
    body: () => ({ game: 'match', players: [{ playerId: people.nonna.id }] }),
    refused: each(['eve', 'dan'], 'unknown-player'),
  },
  'GET /api/duels/{id}': ofDuel(),
  'GET /api/duels/{id}/review': ofDuel(),
  'GET /api/duels/{id}/watch-link': ofDuel(),
  'POST /api/duels/{id}/watch-link': ofDuel(),
  'DELETE /api/duels/{id}/watch-link': ofDuel(),
  'GET /api/watch/duel': { refused: each(['nobody', 'nonna'], 'watch-link-invalid') },
  'POST /api/duels/{id}/join': {
    body: () => ({ invite: othersDuelInvite }),
    refused: each(['eve', 'olga'], 'invitation-invalid'),
  },
  'POST /api/duels/{id}/runs': ofDuel(NO_SEAT),
  'POST /api/duels/{id}/resign': ofDuel(NO_SEAT),
  'POST /api/duels/{id}/end': ofDuel(NO_SEAT, { agree: true }),
  'POST /api/duels/{id}/cancel': ofDuel({
    ...each(['nonna', 'ben'], 'not-the-maker'),
    ada: 'already-started',
  }),
  'POST /api/duels/{id}/leave': ofDuel(each(['nonna', 'ben', 'ada'], 'already-started')),
  'POST /api/duels/{id}/rematch': ofDuel(NO_SEAT),
  'GET /api/duels/{id}/notes': ofDuel(),
  'POST /api/duels/{id}/notes': ofDuel(NO_SEAT, { text: 'Hello' }),
  'DELETE /api/duels/{id}/notes/{noteId}': ofDuel(each(['ada', 'ben'], 'no-such-note')),
  'POST /api/duels/{id}/nudge': ofDuel(),
  'GET /api/games/{id}/run': ofGame({ nonna: 'not-a-run' }),

  'POST /api/tournaments': {
    body: () => ({ format: 'knockout', size: 4, players: [{ playerId: people.nonna.id }] }),
    refused: each(['eve', 'olga'], 'not-in-your-care'),
  },
  'GET /api/tournaments/{id}': ofTournament(),
  'POST /api/tournaments/{id}/rematch': ofTournament({ nonna: 'tournament-not-over' }),
  'GET /api/tournaments/{id}/notes': ofTournament(),
  'POST /api/tournaments/{id}/notes': ofTournament({}, () => ({ text: 'Hello' })),
  'DELETE /api/tournaments/{id}/notes/{noteId}': ofTournament({ nonna: 'no-such-note' }),
  'POST /api/tournaments/{id}/join': {
    body: () => ({ invite: othersInvite }),
    refused: each(['eve', 'olga'], 'invitation-invalid'),
  },
  'POST /api/tournaments/{id}/withdraw': ofTournament(),
  'POST /api/tournaments/{id}/recall': ofTournament({ nonna: 'recall-is-a-gift' }, aboutNonna),
  'POST /api/tournaments/{id}/enter': ofTournament({ ben: 'not-in-your-care' }, () => ({
    playerId: people.eve.id,
  })),
  'POST /api/tournaments/{id}/bots': organiserOnly(() => ({ level: 'easy' })),
  'POST /api/tournaments/{id}/remove': organiserOnly(() => ({ playerId: people.ben.id })),
  'POST /api/tournaments/{id}/start': organiserOnly(),
  'POST /api/tournaments/{id}/end': organiserOnly(),
};

const smtp = await startSmtp();
let magpie: Magpie, people: Record<Who, Client>;
let othersFamilyInvite: string;
let link: string, othersInvite: string, othersDuelInvite: string, stored: unknown;
/** Nonna's things, by the word before `{id}` in a path. */
let ids: Record<string, string>, noteIds: Record<string, string>;

beforeAll(async () => {
  magpie = await startMagpie({ smtpUrl: smtp.url });
  const [olga, ada, ben, eve, dan] = await magpie.players('Olga', 'Ada', 'Ben', 'Eve', 'Dan');
  const [nonna, fay] = [
    await relativeOf(magpie, ada, 'Nonna'),
    await relativeOf(magpie, dan, 'Fay'),
  ];
  await fay.must('DELETE', '/api/me/helper');
  people = { nobody: magpie.client(), olga, ada, nonna, ben, eve, dan, fay };

  const forNonna = { makerPlays: false, players: [{ playerId: nonna.id }], starter: 0 };
  const game = await ada.command('/api/games', { game: 'steal', seats: 2, ...forNonna });
  await ben.command(`/api/games/${game.id}/join`, { invite: game.invite });
  const duel = await ada.command('/api/duels', { game: 'match', ...forNonna });
  await ben.command(`/api/duels/${duel.id}/join`, { invite: duel.invite });
  const cup = await ben.command('/api/tournaments', { format: 'knockout', size: 4 });
  await nonna.command(`/api/tournaments/${cup.id}/join`, { invite: cup.invite });
  const [device] = (await nonna.must('GET', '/api/me/devices')).devices;
  ids = {
    families: (await familyIdsOf(ada))[0],
    games: game.id,
    duels: duel.id,
    tournaments: cup.id,
    players: nonna.id,
    devices: device.id,
    media: await upload(nonna, JPEG),
  };
  const noteIn = async (kind: string) =>
    (await nonna.command(`/api/${kind}/${ids[kind]}/notes`, { text: 'Ciao' })).notes[0].id;
  noteIds = { games: await noteIn('games'), duels: await noteIn('duels') };
  noteIds.families = (
    await ada.command(`/api/families/${ids.families}/notes`, { text: 'Ciao' })
  ).id;
  ids.photos = await addPhoto(ada, ids.families, 1, 'Ciao');
  othersFamilyInvite = (await makeFamily([eve])).invite;
  othersDuelInvite = (await eve.command('/api/duels', { game: 'match' })).invite;
  link = tokenIn(await linkFor(ada, nonna.id));
  othersInvite = (await eve.command('/api/games', { game: 'steal', seats: 2 })).invite;

  await magpie.restart({ publicUrl: 'https://magpie.example' });
  await magpie.settle();
  stored = await magpie.items();
});
afterAll(() => Promise.all([magpie.stop(), smtp.stop()]));

const ROUTES = allRoutes();

test('every route has a rule', () => {
  expect(ROUTES.map(({ name }) => name).sort()).toEqual(Object.keys(RULES).sort());
});

describe('tried from the wrong side, a route refuses and changes nothing', () => {
  test.each(ROUTES)('$name', async ({ name, method, path, forAnyone }) => {
    const { body, refused = {}, inPerson } = RULES[name];
    const address = path
      .replace(/(\w+)\/\{id\}/, (_, kind) => `${kind}/${ids[kind]}`)
      .replace('{noteId}', noteIds[path.split('/')[2]])
      .replace('{itemId}', 'item')
      .replace('{playerId}', people.ada.id)
      .replace('{mediaId}', ids.photos)
      .replace('{token}', link);
    async function expectRefused(who: Who, code: string, headers = {}) {
      const sent = method === 'GET' ? undefined : { commandId: randomUUID(), ...body?.() };
      const answer = await people[who].send(method, address, sent, headers);
      expect([who, problemOf(answer)[1], answer.headers.get('Set-Cookie')]).toEqual([
        who,
        code,
        null,
      ]);
      expect(answer.text).not.toMatch(/Nonna|Ciao/);
    }

    const asNonna = actingFor(people.nonna.id);
    if (!forAnyone) {
      await expectRefused('nobody', 'not-signed-in', asNonna);
      await expectRefused('nobody', 'not-signed-in', { ...asNonna, Cookie: 'magpie=guessed' });
      for (const who of ['eve', 'ben', 'olga'] as const)
        await expectRefused(who, 'not-your-player', asNonna);
      await expectRefused('nonna', 'not-your-player', actingFor(people.ada.id));
      await expectRefused('dan', 'not-your-player', actingFor(people.fay.id));
    }
    if (method !== 'GET')
      await expectRefused('nonna', 'foreign-origin', { Origin: 'https://other.example' });
    if (inPerson) await expectRefused('ada', 'only-in-person', asNonna);
    for (const [who, code] of Object.entries(refused)) await expectRefused(who as Who, code);
    expect(await magpie.items()).toEqual(stored);
  });
});
