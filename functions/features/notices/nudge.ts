import type { NudgeStatus } from '../../../shared/contract/notices';
import type { AnswerOf, BodyOf } from '../../../shared/contract/routes';
import type { Game } from '../../../shared/game/state';
import { HOUSE } from '../../../shared/kernel/decision';
import { helpersOf } from '../../../shared/kernel/helpers';
import { DAY, SECOND } from '../../../shared/kernel/time';
import type { Actor } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
import { takesPart, type Company } from '../games';
import { getPlayer } from '../players';
import { checkReach } from '../reach';
import { goesToHelper } from './channels';
import { createNotice, type PlannedNotice } from './notice';
import { isReachable } from './status';
import type { Wait } from './waits';

/** Someone's last nudge in a game. */
interface Nudge extends Item {
  at: number;
  commandId: string;
  /** Stored under this name. */
  order: PlannedNotice;
}

/** A game or a duel, as something to nudge in. */
export interface Nudged {
  stream: string;
  status: Game['status'];
  company: Company;
  /** Whom it waits for. */
  waits: Wait[];
}

function nudgeKey(stream: string, by: string): Key {
  return { pk: stream, sk: `nudge#${by}` };
}

export async function nudgeStatusOf(
  { store, clock }: Services,
  stream: string,
  by: string,
): Promise<NudgeStatus> {
  const last = await store.get<Nudge>(nudgeKey(stream, by));
  return { nextAt: last && Math.abs(clock() - last.at) < DAY ? last.at + DAY : null };
}

/** Nudges the player named, or whoever is on turn. Sent again with the same `commandId`, it succeeds and adds nothing. */
export async function nudge(
  services: Services,
  nudged: Nudged,
  caller: Actor,
  request: BodyOf<'POST /api/games/{id}/nudge'>,
): Promise<AnswerOf<'POST /api/games/{id}/nudge'>> {
  const { store, clock } = services;
  const by = caller.playerId;
  const commandId = request.commandId.toLowerCase();
  const key = nudgeKey(nudged.stream, by);
  let last = await store.get<Nudge>(key);
  if (last?.commandId !== commandId) {
    const waits = nudged.waits.filter(
      ({ playerId }) => playerId === (request.playerId ?? playerId),
    );
    const planned = await plannedNudge(services, { ...nudged, waits }, caller, commandId);
    const expires = Math.ceil((planned.at + 2 * DAY) / SECOND);
    const fresh: Nudge = { ...key, at: planned.at, commandId, order: planned, expires };
    // One that lies a day ahead was timed by a clock that has since been put back.
    last = await store.change<Nudge>(key, (old) =>
      !old || Math.abs(clock() - old.at) >= DAY ? fresh : old,
    );
  }
  if (last?.commandId !== commandId) throw new Refusal('nudged-today');
  await createNotice(services, last.order);
  return { nextAt: last.at + DAY, reaches: await whomItReaches(services, last.order.playerId, by) };
}

async function whomItReaches(
  services: Services,
  playerId: string,
  by: string,
): Promise<'player' | 'helper' | 'nobody'> {
  const player = await getPlayer(services.store, playerId);
  if (player && !goesToHelper(player) && (await isReachable(services, playerId))) return 'player';
  const others = helpersOf(player).filter((id) => id !== by);
  return (await Promise.all(others.map((id) => isReachable(services, id)))).includes(true)
    ? 'helper'
    : 'nobody';
}

async function plannedNudge(
  services: Services,
  { status, company, waits }: Nudged,
  caller: Actor,
  request: string,
): Promise<PlannedNotice> {
  const { store, clock } = services;
  const by = caller.playerId;
  if (status !== 'playing') throw new Refusal(status === 'waiting' ? 'not-started' : 'game-over');
  if (!(await takesPart(store, company, by))) throw new Refusal('not-a-player');
  const wait = waits.find(({ playerId }) => playerId !== by);
  const player = wait && (await getPlayer(store, wait.playerId));
  if (!player) throw new Refusal('nobody-to-nudge');
  // A helper may remind their relative's opponent, as one of the table who has sent no link.
  const here = company.joined.includes(by)
    ? company
    : { ...company, joined: [...company.joined, by], maker: HOUSE };
  await checkReach(services, caller, [player.id], { here });
  const at = clock();
  if ((player.awayUntil ?? 0) > at) throw new Refusal('player-is-away');
  return {
    playerId: player.id,
    news: { kind: 'nudge', ...wait.of, version: wait.since.version, by, request },
    at,
  };
}
