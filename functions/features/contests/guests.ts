// Whom a contest may be made with, and what becomes of an invitation when that changes.
import type { Contest } from '../../../shared/contest/contest';
import { isApart, mayOfferRematch, mayReach } from '../../../shared/family/reach';
import type { WantedOptions } from '../../../shared/game/modes/options';
import { optionsFault } from '../../../shared/game/rules';
import { hasStarted, membersOf, seatOf, sittersOf } from '../../../shared/game/seats';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Person } from '../../../shared/kernel/person';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { checkAlbum, mayPlayWithAlbum } from '../album';
import { getPlayers, personOf } from '../players';
import { checkMayJoin, hasBlock, metIds, outOfReach, tiesOf, type Gathering } from '../reach';
import { gatheringOf } from './access';
import { unfinishedOf } from './rows';
import { findContest } from './streams';

/** Those whom a player has played with or is playing with, and could invite. Being blocked is not given away. */
export async function knownPeople(services: Services, playerId: string): Promise<Person[]> {
  const { store } = services;
  const [met, unfinished] = await Promise.all([
    metIds(store, playerId),
    unfinishedOf(store, playerId),
  ]);
  const playing = unfinished
    .filter(({ status, you }) => status === 'playing' && you !== null)
    .flatMap(sittersOf);
  const ties = await tiesOf(services, playerId, [...met, ...playing]);
  const ids = [...ties].flatMap(([id, tie]) => (mayReach({ ...tie, isBlocked: false }) ? id : []));
  const known = await getPlayers(store, ids);
  return [...known.values()].map(personOf).sort((a, b) => a.name.localeCompare(b.name));
}

/** Checks what a maker asks for, and sorts the players whom they name into relatives, who are seated at once, and those who must be asked. */
export async function sortGuests<Guest extends { playerId: string }>(
  services: Services,
  maker: Actor,
  options: WantedOptions,
  players: readonly Guest[],
): Promise<{ relatives: Guest[]; invited: Guest[] }> {
  const fault = optionsFault(options);
  if (fault) throw new Refusal(fault);
  const ids = players.map(({ playerId }) => playerId);
  const [people, unreachable] = await Promise.all([
    getPlayers(services.store, ids),
    outOfReach(services, maker, ids),
  ]);
  if (unreachable.length > 0 || ids.some((id) => id === maker.playerId || !people.has(id)))
    throw new Refusal('unknown-player');
  await checkAlbum(services, options, [maker.playerId, ...ids]);
  const relatives = players.filter(({ playerId }) =>
    isHelpedBy(people.get(playerId), maker.playerId),
  );
  return { relatives, invited: players.filter((player) => !relatives.includes(player)) };
}

/** Those with a seat kept who can no longer take it. */
export async function lapsedInvitations(services: Services, contest: Contest): Promise<string[]> {
  const { maker, options } = contest.setup;
  const ties = await tiesOf(services, maker, contest.invited);
  const lapsed = [...ties].map(async ([id, tie]) =>
    isApart(tie) ||
    (await hasBlock(services.store, [id], sittersOf(contest))) ||
    !(await mayPlayWithAlbum(services, options, [id]))
      ? id
      : [],
  );
  return (await Promise.all(lapsed)).flat();
}

/** Whether the caller may take a seat, by a link or because it is kept for them. */
export async function checkMaySit(services: Services, by: Actor, contest: Contest): Promise<void> {
  await checkMayJoin(services.store, by, membersOf(contest));
  await checkAlbum(services, contest.setup.options, [by.playerId]);
  if ((await lapsedInvitations(services, contest)).includes(by.playerId))
    throw new Refusal('invitation-invalid');
}

/** A rematch is offered to all who played, or to nobody. It needs no link, so nobody takes it up beside someone from whom they are apart. */
export async function isRematchInReach(
  services: Services,
  by: Actor,
  old: Contest,
  rematch: Contest | null,
): Promise<boolean> {
  if (rematch?.status === 'waiting')
    return (
      seatOf(rematch, by.playerId) !== null ||
      (await outOfReach(services, by, sittersOf(rematch), { rule: (tie) => !isApart(tie) }))
        .length === 0
    );
  if (rematch && hasStarted(rematch)) return true;
  return (
    (
      await outOfReach(services, by, sittersOf(old), {
        here: gatheringOf(old),
        rule: mayOfferRematch,
      })
    ).length === 0
  );
}

/** Answers `gatheringsWanted`. The lists lag, so the logs decide. */
export async function unfinishedGatherings(
  services: Services,
  { playerId, otherIds }: { playerId: string; otherIds: readonly string[] },
): Promise<Gathering[]> {
  const contests = (await unfinishedOf(services.store, playerId))
    .filter((it) => it.status === 'waiting' || sittersOf(it).some((id) => otherIds.includes(id)))
    .map(({ kind, id }) => findContest(services, kind, id));
  return (await Promise.all(contests)).flatMap((it) => (it ? gatheringOf(it) : []));
}
