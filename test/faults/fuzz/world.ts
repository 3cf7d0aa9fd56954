import { randomUUID } from 'node:crypto';
import { confirmToken, unsubscribeToken } from '../../../functions/features/channels/address';
import { addressId } from '../../../functions/features/channels/settings';
import { getPlayer } from '../../../functions/features/players/players';
import { DAY } from '../../../shared/kernel/time';
import { startGame } from '../../support/client';
import { playRun, startDuel } from '../../support/duels';
import { familyIdsOf, makeFamily } from '../../support/families';
import type { Magpie } from '../../support/magpie';
import { addPhoto, JPEG, upload, uploadVoice } from '../../support/media';
import type { PushService } from '../../support/push';
import { addRelative, linkFor, relativeOf, tokenIn } from '../../support/relatives';
import { makeTournament } from '../../support/tournaments';

/** A family in the middle of things, on a new server, and the real values that requests may name. */
export async function buildWorld(
  magpie: Magpie,
  push: PushService,
  livePast?: (members, family) => Promise<void>,
) {
  const { keys, store } = magpie.services;
  const anna = await magpie.player('Anna');
  const [ben, eve, nonna, child] = await Promise.all([
    magpie.player('Ben'),
    magpie.player('Eve'),
    relativeOf(magpie, anna, 'Nonna'),
    addRelative(anna, 'Ada', { child: true }),
  ]);
  const pair = [anna, ben];
  const family = await makeFamily([ben, anna, eve]);
  await livePast?.([anna, ben, eve], family);
  const [own] = (await familyIdsOf(anna)).filter((id) => id !== family.id);
  const inRoom = await anna.command(`${family.path}/notes`, { text: 'Hello' });
  const feed = (await anna.must('GET', `${family.path}/feed`)).items.map(({ id }) => id);
  await anna.must('PUT', `${family.path}/feed/${feed[0]}/answer`, { sticker: 'heart' });
  await anna.command('/api/daily');

  async function begun(options: object, attempts: number) {
    const id = await startGame(pair, options);
    for (let made = 0; made < attempts; made++) await magpie.playAttempt(id, pair, made === 1);
    return id;
  }
  const [playing, helped, finished, waiting, entering, running] = await Promise.all([
    begun({ turnHours: 48 }, 4),
    begun({ game: 'match', pairs: 6 }, 1),
    begun({ deck: 'quick' }, 1),
    anna.command('/api/games', { game: 'steal', seats: 4, bots: ['easy'] }),
    makeTournament(pair, { size: 6, bots: ['easy'] }),
    makeTournament(pair, { format: 'knockout', size: 3, bots: ['easy'] }),
  ]);

  // An invitation by name needs a player who is known.
  await magpie.settle();
  const [duelling, duelled, challenge, offered] = await Promise.all([
    startDuel(pair, { game: 'steal', turnHours: 48 }),
    startDuel(pair, { even: true, pairs: 2, roundsToWin: 1 }),
    anna.command('/api/duels', { game: 'match' }),
    anna.command('/api/duels', { game: 'match', players: [{ playerId: ben.id }] }),
  ]);
  const [run, finishedRun, , { notes: duelNotes }] = await Promise.all([
    anna.command(`/api/duels/${duelling}/runs`),
    playRun(magpie, anna, duelled),
    playRun(magpie, ben, duelled),
    anna.command(`/api/duels/${duelling}/notes`, { text: 'Hello' }),
  ]);
  await magpie.playAttempt(run.id, pair, false);

  const address = 'anna@family.test';
  const [{ notes }, { link }, { code }, { devices }, signInLink] = await Promise.all([
    anna.command(`/api/games/${playing}/notes`, { text: 'Hello' }),
    anna.must('POST', `/api/games/${playing}/watch-link`),
    ben.must('POST', '/api/me/sign-in-codes'),
    anna.must('GET', '/api/me/devices'),
    linkFor(anna, nonna.id),
    push.subscribe(anna),
    anna.must('PUT', '/api/me/address', { address }),
    anna.command(`/api/games/${helped}/recall`, { seat: 1, recall: 'open' }),
    ben.command(`/api/games/${helped}/recall`, { seat: 0, recall: 'refresher' }),
    ben.command(`/api/games/${finished}/resign`),
    ben.command(`/api/games/${waiting.id}/join`, { invite: waiting.invite }),
  ]);
  await magpie.settle();

  const ended = await makeTournament(pair, { size: 4 });
  const { notes: cupNotes } = await anna.command(`${running.path}/notes`, { text: 'Hello' });
  await anna.command(`${ended.path}/end`);
  const ofDuel = await anna.must('POST', `/api/duels/${duelled}/watch-link`);
  const photo = await addPhoto(anna, family.id, 1);
  const media = [await upload(anna, JPEG), await uploadVoice(anna)];
  const players = [nonna.id, ben.id, child, anna.id, eve.id];
  const games = [playing, helped, finished, waiting.id, run.id, finishedRun.id];
  const invites = [waiting.invite, entering.invite, challenge.invite, family.invite];
  const { endpoint, keys: pushKeys } = push.newInbox().subscription;
  const confirmation = confirmToken(
    magpie.services,
    (await getPlayer(store, anna.id))!,
    addressId(keys, address),
  );
  return {
    magpie,
    cookies: [anna, anna, anna, anna, ben, ben, nonna, eve].map(({ cookie }) => cookie),
    watchTokens: [tokenIn(link), tokenIn(ofDuel.link)],
    /** By the name of a field, or by the word before an id in a path. */
    values: {
      games,
      gameId: games,
      duels: [duelling, duelled, challenge.id, offered.id],
      tournaments: [entering.id, running.id, ended.id],
      families: [family.id, own],
      family: [family.id],
      loot: [duelled, finishedRun.id],
      week: ['2027-01-04', '2027-01-05', '0000-01-03', '9999-12-27'],
      feed,
      date: ['2027-01-04', '2027-02-30', '0000-01-01'],
      helperIds: [[anna.id], [anna.id, nonna.id], [ben.id]],
      noteIds: [[inRoom.id]],
      players,
      playerId: players,
      blocked: players,
      player: players,
      opponent: [...players, 'bot'],
      devices: devices.map(({ id }) => id),
      notes: [...notes, ...duelNotes, ...cupNotes, inRoom].map(({ id }) => id),
      media: [...media, photo],
      mediaId: media,
      voice: media,
      photos: [photo],
      album: [family.id],
      invite: invites,
      token: [...invites, tokenIn(signInLink), confirmation, magpie.ownerToken()],
      unsubscribe: [unsubscribeToken(keys, anna.id, address)],
      code: [code],
      // A command may come again.
      commandId: Array.from({ length: 60 }, () => randomUUID()),
      address: [address, 'ben@family.test'],
      endpoint: [endpoint],
      p256dh: [pushKeys.p256dh],
      auth: [pushKeys.auth],
      timeZone: ['Europe/Rome', 'Asia/Kathmandu', 'utc', '+05:30'],
      until: [null, magpie.clock.now + DAY],
      next: ['0', '1', 'open.1', 'open.999999', 'past.', 'past.9'],
      path: ['/', '/games/x'],
      picture: (await magpie.game(playing)).round!.deal.layout.flat(),
      seats: [2, 2, 3, 4],
      size: [3, 4, 8],
    } as Record<string, unknown[]>,
  };
}

export type World = Awaited<ReturnType<typeof buildWorld>>;
