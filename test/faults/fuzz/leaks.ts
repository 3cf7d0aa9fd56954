import { loadDuel } from '../../../functions/features/contests';
import { findDevice, playersOn } from '../../../functions/features/players/devices';
import { getPlayer, getPlayers } from '../../../functions/features/players/players';
import { evolve } from '../../../shared/game/evolve';
import type { GameView } from '../../../shared/game/schemas';
import { historyOf, membersOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { picture } from '../../../shared/kernel/schemas';
import type { GameRecord } from '../../../shared/record/schema';
import type { World } from './world';

// What the rules let someone see is worked out here anew, and not by the code that makes views.

type Headers = Record<string, string>;

const isFace = (value: unknown) =>
  Array.isArray(value) &&
  [1, 2].includes(value.length) &&
  value.every((it) => picture.safeParse(it).success);

/** The faces of a view that `viewer` may be shown, as the very arrays that the view holds. */
function allowedInView(view: GameView, now: Game, viewer: string | null): unknown[] {
  const history = historyOf(now).filter(({ version }) => version <= view.version);
  const game = history.reduce((state, it) => evolve(state, it.event, it), null as Game | null)!;
  if (!game.round) return [view.photos];
  const seat = game.seats.findIndex((it) => viewer && it.playerId === viewer && !it.resigned);
  const recall = game.seats[seat]?.recall;

  const dealt = history.findLast(({ event }) => event.type === 'roundDealt')!.seq;
  const firstFlip = history.findLast(
    ({ event, opensAttempt }) =>
      opensAttempt && 'seat' in event && (seat < 0 || event.seat === seat),
  );
  const from = Math.min(firstFlip?.seq ?? 0, recall === 'refresher' ? dealt : Infinity);
  const wasShown = (seq: number, face: unknown) =>
    history.some((it) => it.seq === seq && 'face' in it.event && `${it.event.face}` === `${face}`);
  const wasFlipped = (position: number) =>
    history.some(
      ({ event, seq }) => seq > dealt && event.type === 'flipped' && event.position === position,
    );

  return [
    // Which pictures a deck holds is public.
    view.photos,
    ...view.recap.flatMap((it) =>
      'face' in it && it.seq >= from && wasShown(it.seq, it.face) ? [it.face] : [],
    ),
    ...view.round!.table.filter(
      (_, position) =>
        position === game.round!.faceUp || (recall === 'open' && wasFlipped(position)),
    ),
    ...(recall === 'open' || game.setup.options.game === 'match'
      ? view.seats.flatMap((it) => it.pile ?? [])
      : []),
  ];
}

const allowedInRecord = (record: GameRecord, game: Game) =>
  record.rounds.filter(({ number }) => game.results.some((it) => it.number === number));

/** The player whom a request may act as, if any. */
async function actingIn({ magpie }: World, headers: Headers) {
  const { store } = magpie.services;
  const signedIn = playersOn(await findDevice(store, [headers.Cookie.split('=')[1]]));
  const named = headers['Magpie-Player']?.trim() || signedIn[0];
  const player = named ? await getPlayer(store, named) : null;
  return player && signedIn.some((id) => id === player.id || id === player.helperId) ? named : null;
}

async function mayOpen(world: World, game: Game, viewer: string | null, headers: Headers) {
  const duelId = game.setup.run?.duelId;
  if (viewer === null)
    return world.watchTokens.some(
      (it) => it === headers['Magpie-Watch'] && it.includes(duelId ?? game.setup.id),
    );
  const duel = duelId ? await loadDuel(world.magpie.services, duelId) : null;
  const duellists = duel ? [...duel.seats.map((it) => it.playerId), ...duel.invited] : [];
  const ids = [...membersOf(game), ...game.setup.watchers, ...duellists];
  const people = await getPlayers(world.magpie.services.store, ids);
  return [...people.values()].some(({ id, helperId }) => id === viewer || helperId === viewer);
}

/** Where an answer holds a face or a salt that its caller may not see. */
export async function leaksIn(world: World, answer: unknown, headers: Headers, signedIn: boolean) {
  const allowed = new Set<unknown>();
  const leaks: string[] = [];

  async function search(value, place: string) {
    if (!value || typeof value !== 'object' || allowed.has(value)) return;
    if (isFace(value) || typeof value.salt === 'string') return void leaks.push(place);
    if (typeof value.id === 'string' && (value.recap || value.rounds?.[0]?.layout)) {
      const game = await world.magpie.game(value.id);
      const viewer = signedIn ? await actingIn(world, headers) : null;
      const parts = value.recap ? allowedInView(value, game, viewer) : allowedInRecord(value, game);
      if (await mayOpen(world, game, viewer, headers)) parts.forEach((it) => allowed.add(it));
    }
    for (const [key, part] of Object.entries(value)) await search(part, `${place}.${key}`);
  }
  await search(answer, 'answer');
  return leaks;
}
