import { clocksOf, type Contest } from '../../../shared/contest/contest';
import type { NudgeStatus } from '../../../shared/contract/notices';
import type { AnswerOf, BodyOf } from '../../../shared/contract/routes';
import type { Turn } from '../../../shared/game/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { helpersOf, isHelpedBy } from '../../../shared/kernel/helpers';
import { DAY, SECOND, stillAhead } from '../../../shared/kernel/time';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
import { channelsOf, goesToHelper, worksFor } from '../channels';
import { putFacts, type Fact } from '../notices';
import { getPlayer } from '../players';
import { checkReach } from '../reach';
import { gatheringOf, takesPart } from './access';
import { aboutContest, type TurnNews } from './facts';
import { contestStream } from './streams';

/** Someone's last nudge in a game. */
interface Nudge extends Item {
  at: number;
  commandId: string;
  /** Stored under this name. */
  order: Fact<TurnNews>;
}

function nudgeKey(contest: Contest, by: string): Key {
  return { pk: contestStream(contest), sk: `nudge#${by}` };
}

export async function nudgeStatusOf(
  { store, clock }: Services,
  contest: Contest,
  by: string,
): Promise<NudgeStatus> {
  const last = await store.get<Nudge>(nudgeKey(contest, by));
  return { nextAt: last && Math.abs(clock() - last.at) < DAY ? last.at + DAY : null };
}

/** Nudges the player named, or whoever is on turn. Sent again with the same `commandId`, it succeeds and adds nothing. */
export async function nudge(
  services: Services,
  contest: Contest,
  caller: Actor,
  request: BodyOf<'POST /api/games/{id}/nudge'>,
): Promise<AnswerOf<'POST /api/games/{id}/nudge'>> {
  const { store, clock } = services;
  const by = caller.playerId;
  const commandId = request.commandId.toLowerCase();
  const key = nudgeKey(contest, by);
  let last = await store.get<Nudge>(key);
  if (last?.commandId !== commandId) {
    const planned = await plannedNudge(services, contest, caller, { ...request, commandId });
    const expires = Math.ceil((planned.at + 2 * DAY) / SECOND);
    const fresh: Nudge = { ...key, at: planned.at, commandId, order: planned, expires };
    // One that lies a day ahead was timed by a clock that has since been put back.
    last = await store.change<Nudge>(key, (old) =>
      !old || Math.abs(clock() - old.at) >= DAY ? fresh : old,
    );
  }
  if (last?.commandId !== commandId) throw new Refusal('nudged-today');
  await putFacts(services, [last.order]);
  return { nextAt: last.at + DAY, reaches: await whomItReaches(services, last.order.playerId, by) };
}

async function whomItReaches(
  services: Services,
  playerId: string,
  by: string,
): Promise<AnswerOf<'POST /api/games/{id}/nudge'>['reaches']> {
  const { store } = services;
  const [player, own] = await Promise.all([
    getPlayer(store, playerId),
    channelsOf(store, playerId),
  ]);
  if (player && !goesToHelper(player) && worksFor(services, own))
    return typeof own.digestHour === 'number' ? 'digest' : 'player';
  // A helper's own nudge is passed to the other helper only for a child.
  const helpers =
    player && isHelpedBy(player, by) && !goesToHelper(player)
      ? []
      : helpersOf(player).filter((id) => id !== by);
  const channels = await Promise.all(helpers.map((id) => channelsOf(store, id)));
  return channels.some((it) => worksFor(services, it)) ? 'helper' : 'nobody';
}

async function plannedNudge(
  services: Services,
  contest: Contest,
  caller: Actor,
  request: BodyOf<'POST /api/games/{id}/nudge'>,
): Promise<Fact<TurnNews>> {
  const { store, clock } = services;
  const by = caller.playerId;
  if (contest.status !== 'playing') throw new Refusal(contest.end ? 'game-over' : 'not-started');
  if (!(await takesPart(store, contest, by))) throw new Refusal('not-a-player');
  const idOn = ({ seat }: Turn): string => contest.seats[seat]?.playerId ?? '';
  const awaited = clocksOf(contest).find(
    (it) => idOn(it) !== by && idOn(it) === (request.playerId ?? idOn(it)),
  );
  const player = awaited && !('run' in contest.setup) && (await getPlayer(store, idOn(awaited)));
  if (!player) throw new Refusal('nobody-to-nudge');
  // A helper may remind their relative's opponent, as one of the table who has sent no link.
  const table = gatheringOf(contest);
  const here = table.joined.includes(by)
    ? table
    : { ...table, joined: [...table.joined, by], maker: SYSTEM };
  await checkReach(services, caller, [player.id], { here });
  if (stillAhead(player.awayUntil, clock())) throw new Refusal('player-is-away');
  return {
    playerId: player.id,
    news: {
      kind: 'nudge',
      ...aboutContest(contest, awaited.since.version),
      by,
      request: request.commandId,
    },
    at: clock(),
  };
}
