import type { Contest, ContestKind } from '../../../shared/contest/contest';
import { rematchState } from '../../../shared/contest/story';
import type { CreateDuel } from '../../../shared/duel/decide';
import { botLevel } from '../../../shared/game/bot-ids';
import type { Create } from '../../../shared/game/commands';
import { guestsOf, seatOf, sittersOf } from '../../../shared/game/seats';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { mayPlayWithAlbum } from '../album';
import { getPlayers } from '../players';
import { contestOf, maySee, visibleTo, type InContest } from './access';
import { checkMaySit, isRematchInReach } from './guests';
import { checkNotCancelled } from './invitations';
import { withRoomInList } from './rows';
import { commandContest, logsOf, openContest, type ContestOf } from './streams';

/** Makes the contest that `creation` describes, once for each `commandId`. */
export async function createContest<Kind extends ContestKind>(
  services: Services,
  kind: Kind,
  by: string,
  commandId: string,
  creation: (id: string) => Promise<{ game: Create; duel: CreateDuel }[Kind]>,
): Promise<ContestOf<Kind>> {
  const id = derivedId(kind, by, commandId.toLowerCase());
  const made =
    (await logsOf(kind).load(services, id)) ??
    (await withRoomInList(services, kind, by, id, async () =>
      openContest(services, kind, { by, commandId, command: await creation(id) }),
    ));
  // Sent again, it must not show the contest to a helper who has since been dismissed.
  return visibleTo(services, kind, made, by);
}

export async function joinContest<Some extends Contest>(
  { services, caller, loaded: { kind, contest } }: InContest<Some>,
  { commandId, invite = '' }: { commandId: string; invite?: string },
): Promise<Some> {
  const by = caller.playerId;
  if (!contest) throw new Refusal(`no-such-${kind}`);
  const { id, maker } = contest.setup;
  const needsNone =
    guestsOf(contest).includes(by) || (maker === by && (await maySee(services, contest, by)));
  if (!needsNone && logsOf(kind).readInvite(services.keys, invite)[0] !== id)
    throw new Refusal('invitation-invalid');
  const isSeated = seatOf(contest, by) !== null;
  if (!isSeated && !contest.left.includes(by)) checkNotCancelled(contest);
  const isNew = contest.status === 'waiting' && !isSeated;
  if (isNew) await checkMaySit(services, caller, contest);
  const join = (): Promise<Some> =>
    commandContest(services, contest, { by, commandId, command: { type: 'join' } });
  // A join sent again after its player has left succeeds, and must not open the contest to them.
  return visibleTo(
    services,
    kind,
    await (isNew ? withRoomInList(services, kind, by, id, join) : join()),
    by,
  );
}

export async function leaveContest(asked: InContest, commandId: string): Promise<void> {
  const by = asked.caller.playerId;
  // Sent again, it must succeed, though the contest is no longer the caller's to see.
  const contest = asked.loaded.contest?.left.includes(by)
    ? asked.loaded.contest
    : await contestOf(asked);
  await commandContest(asked.services, contest, { by, commandId, command: { type: 'leave' } });
}

/** Offers a rematch or takes one up. Either way the caller is seated in it. */
export async function rematchContest<Some extends Contest>(
  asked: InContest<Some>,
  commandId: string,
): Promise<Some> {
  const { services, caller } = asked;
  const by = caller.playerId;
  const old = await contestOf(asked);
  if ('run' in old.setup) throw new Refusal('not-in-a-run');
  if (seatOf(old, by) === null) throw new Refusal('not-a-player');
  if (!old.end) throw new Refusal('not-over');

  const last = old.rematch && (await logsOf(old.kind).load(services, old.rematch.id));
  if (!(await isRematchInReach(services, caller, old, last))) throw new Refusal('out-of-reach');
  const wanted =
    old.rematch && rematchState(last) !== 'cancelled'
      ? old.rematch.id
      : derivedId('rematch', old.rematch?.id ?? old.setup.id);
  // The offer comes first, as it tells a repeated command. If a kill leaves it with no contest, the next tap makes that.
  const offered = await withRoomInList(services, old.kind, by, wanted, () =>
    commandContest(services, old, { by, commandId, command: { type: 'offerRematch', id: wanted } }),
  );
  const command = await rematchOf(services, old, offered.rematch?.id ?? wanted, by);
  const rematch = await openContest<ContestKind>(services, old.kind, { by, command });
  return commandContest(services, rematch as Some, { by, commandId, command: { type: 'join' } });
}

async function rematchOf(
  services: Services,
  old: Contest,
  id: string,
  by: string,
): Promise<Create | CreateDuel> {
  const { maker, options } = old.setup;
  const ids = sittersOf(old);
  const people = await getPlayers(services.store, ids);
  const sitsAtOnce = (it: string): boolean =>
    it === by || botLevel(it) !== null || isHelpedBy(people.get(it), by);
  const invited = ids.filter((it) => people.has(it) && !sitsAtOnce(it));
  // It does without the album if one of its players has left the family.
  const hasAlbum = await mayPlayWithAlbum(services, options, [...people.keys()]);
  const command = {
    type: 'create' as const,
    id,
    options: { ...options, starter: null, ...(!hasAlbum && { album: undefined }) },
    seated: ids.map((it) => (sitsAtOnce(it) ? it : null)),
    invited,
    watchers: [maker],
    rematchOf: old.setup.id,
  };
  if (old.kind === 'duel') return { ...command, even: old.setup.even, tournamentId: null };
  // The others gave this help for the last game, and the invitation shows it.
  return {
    ...command,
    recall: old.seats.map((seat) => seat.recall),
    kept: invited.map((it) => ids.indexOf(it)),
  };
}
