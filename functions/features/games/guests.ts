import { isApart, mayOfferRematch, mayReach } from '../../../shared/family/reach';
import type { WantedOptions } from '../../../shared/game/modes/options';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Person } from '../../../shared/kernel/person';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { getPlayers, personOf } from '../players';
import { checkMayJoin, checkReach, hasBlock, metIds, outOfReach, tiesOf } from '../reach';
import type { Company } from './access';
import { checkAlbum, mayPlayWithAlbum } from './album';
import { GAME_SHELF } from './lists';
import { unfinishedOn, type Shelf } from './shelf';

// Whom a game or a duel may be made with, and what becomes of an invitation when that changes.

/** Those whom a player has played with or is playing with, and could invite. Being blocked is not given away. */
export async function knownPeople(services: Services, playerId: string): Promise<Person[]> {
  const { store } = services;
  const [met, games] = await Promise.all([
    metIds(store, playerId),
    unfinishedOn(GAME_SHELF, store, playerId),
  ]);
  const playing = games
    .filter(({ summary }) => summary.status === 'playing' && summary.you !== null)
    .flatMap(({ summary }) => summary.seats.flatMap((seat) => seat.playerId ?? []));
  const ties = await tiesOf(services, playerId, [...met, ...playing]);
  const ids = [...ties].flatMap(([id, tie]) => (mayReach({ ...tie, isBlocked: false }) ? id : []));
  const known = await getPlayers(store, ids);
  return [...known.values()].map(personOf).sort((a, b) => a.name.localeCompare(b.name));
}

/** Sorts the players whom a maker names into relatives, who are seated at once, and those who must be asked. */
export async function sortGuests<Guest extends { playerId: string }>(
  services: Services,
  maker: Actor,
  players: readonly Guest[],
): Promise<{ relatives: Guest[]; invited: Guest[] }> {
  const ids = players.map(({ playerId }) => playerId);
  const [people, unreachable] = await Promise.all([
    getPlayers(services.store, ids),
    outOfReach(services, maker, ids),
  ]);
  if (unreachable.length > 0 || ids.some((id) => id === maker.playerId || !people.has(id)))
    throw new Refusal('unknown-player');
  const relatives = players.filter(({ playerId }) =>
    isHelpedBy(people.get(playerId), maker.playerId),
  );
  return { relatives, invited: players.filter((player) => !relatives.includes(player)) };
}

/** A rematch is offered to all who played, or to nobody. */
export function checkMayOfferRematch(services: Services, by: Actor, old: Company): Promise<void> {
  return checkReach(services, by, old.joined, { here: old, rule: mayOfferRematch });
}

/** Those with a seat kept who can no longer take it. */
export async function lapsedInvitations(
  services: Services,
  { guests, joined, maker }: Company,
  options: WantedOptions,
): Promise<string[]> {
  const invited = guests.filter((id) => !joined.includes(id));
  const ties = await tiesOf(services, maker, invited);
  const lapsed = [...ties].map(async ([id, tie]) =>
    isApart(tie) ||
    (await hasBlock(services.store, [id], joined)) ||
    !(await mayPlayWithAlbum(services, options, [id]))
      ? id
      : [],
  );
  return (await Promise.all(lapsed)).flat();
}

/** Whether the caller may take a seat, by a link or because it is kept for them. */
export async function checkMaySit(
  services: Services,
  by: Actor,
  company: Company,
  options: WantedOptions,
): Promise<void> {
  await checkMayJoin(services.store, by, [company.maker, ...company.guests]);
  await checkAlbum(services, options, [by.playerId]);
  if ((await lapsedInvitations(services, company, options)).includes(by.playerId))
    throw new Refusal('invitation-invalid');
}

/** Answers `gatheringsWanted` from one list. Its rows lag, so the logs decide. */
export async function gatheringsOn(
  shelf: Shelf,
  services: Services,
  { playerId, otherIds }: { playerId: string; otherIds: readonly string[] },
): Promise<Company[]> {
  const rows = (await unfinishedOn(shelf, services.store, playerId)).filter(
    ({ summary: { status, seats } }) =>
      status === 'waiting' || seats.some((seat) => otherIds.includes(seat.playerId ?? '')),
  );
  const companies = rows.map(({ summary }) => shelf.companyAt(services, summary.id));
  return (await Promise.all(companies)).filter((it) => it !== null);
}

/** A rematch needs no link, so nobody takes it up beside someone from whom they are apart. */
export function checkMayTakeUp(services: Services, by: Actor, rematch: Company): Promise<void> {
  return checkReach(services, by, rematch.joined, { rule: (tie) => !isApart(tie) });
}
