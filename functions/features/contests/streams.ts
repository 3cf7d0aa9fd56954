import { decideWithMagpie } from '../../../shared/bots/turn';
import type { Contest, ContestKind } from '../../../shared/contest/contest';
import { decideDuel, type CreateDuel, type DuelCommand } from '../../../shared/duel/decide';
import type { DuelEvent } from '../../../shared/duel/events';
import { evolveDuel } from '../../../shared/duel/evolve';
import type { Duel } from '../../../shared/duel/state';
import { botLevel } from '../../../shared/game/bot-ids';
import type { Create, GameCommand } from '../../../shared/game/commands';
import type { GameEvent } from '../../../shared/game/events';
import { evolve } from '../../../shared/game/evolve';
import type { LifeCommand } from '../../../shared/game/life';
import { knowsRules } from '../../../shared/game/rules';
import type { Game } from '../../../shared/game/state';
import { derivedId } from '../../platform/keys';
import { ignoreStale, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { defineStream, type Stream } from '../../platform/services/streams';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Order } from '../../platform/store/log';
import { withPhotos } from '../album';

const versionOf = ({ latest }: Contest): number => latest.version;

export const GAME_LOGS = defineStream<Game, GameCommand, GameEvent>({
  name: 'game',
  missing: 'no-such-game',
  versionOf,
  evolve,
  decide: decideWithMagpie,
  check({ setup: { rulesVersion } }) {
    if (!knowsRules(rulesVersion))
      throw new Refusal('unknown-rules', `rulesVersion: ${rulesVersion}`);
  },
  needsFollowUp(events, by, before) {
    // Only a run's end is anyone else's business.
    if (before?.setup.run) return events.some(({ type }) => type === 'gameEnded');
    // While a person's turn goes on, no list changes and nobody is told anything.
    return (
      botLevel(by) !== null || events.some(({ type }) => type !== 'flipped' && type !== 'paired')
    );
  },
});

export const DUEL_LOGS = defineStream<Duel, DuelCommand, DuelEvent>({
  name: 'duel',
  missing: 'no-such-duel',
  versionOf,
  evolve: evolveDuel,
  needsFollowUp: () => true,
  decide: (duel, command, { id, by, now }) =>
    decideDuel(duel, command, {
      by,
      now,
      runId: (seat, runsBefore) => runIdIn(id, seat, runsBefore),
    }),
});

export const { streamOf: gameStream, load: loadGame, command: commandGame } = GAME_LOGS;
export const { streamOf: duelStream, load: loadDuel, command: commandDuel } = DUEL_LOGS;

export type ContestOf<Kind extends ContestKind> = Extract<Contest, { kind: Kind }>;
export type CommandOf<Kind extends ContestKind> =
  LifeCommand | { game: GameCommand; duel: DuelCommand }[Kind];

export function logsOf<Kind extends ContestKind>(
  kind: Kind,
): Stream<ContestOf<Kind>, CommandOf<Kind>> {
  return { game: GAME_LOGS, duel: DUEL_LOGS }[kind] as unknown as Stream<
    ContestOf<Kind>,
    CommandOf<Kind>
  >;
}

export function contestStream({ kind, setup }: Contest): string {
  return logsOf(kind).streamOf(setup.id);
}

/** For a contest that another names. Null if there is no `id`, or its log is damaged. */
export async function findContest<Kind extends ContestKind>(
  services: Services,
  kind: Kind,
  id: string | null | undefined,
): Promise<ContestOf<Kind> | null> {
  return id ? logsOf(kind).load(services, id).catch(nullIfDamaged) : null;
}

/** Gives a command to a contest that the caller has just loaded. */
export function commandContest<Some extends Contest>(
  services: Services,
  contest: Some,
  order: Order<CommandOf<Some['kind']>>,
): Promise<Some> {
  return logsOf<ContestKind>(contest.kind).command(
    services,
    contest.setup.id,
    order,
    contest,
  ) as Promise<Some>;
}

/** For an order about the version just seen. If that has moved on, it answers the newer contest. */
export async function commandAsSeen<Some extends Contest>(
  services: Services,
  contest: Some,
  order: Order<CommandOf<Some['kind']>>,
): Promise<Some> {
  const after = await commandContest(services, contest, {
    ...order,
    expectedVersion: versionOf(contest),
  }).catch(ignoreStale);
  return after ?? ((await logsOf(contest.kind).load(services, contest.setup.id)) as Some);
}

/** Makes a contest, unless it is there: another log may have named it before a kill. */
export async function openContest<Kind extends ContestKind>(
  services: Services,
  kind: Kind,
  order: Order<{ game: Create; duel: CreateDuel }[Kind]>,
): Promise<ContestOf<Kind>> {
  const { id } = order.command;
  const logs = logsOf(kind);
  const made = await logs.load(services, id);
  if (made) return made;
  const command =
    kind === 'game' ? await withPhotos(services, order.command as Create) : order.command;
  return logs.command(services, id, { ...order, command: command as CommandOf<Kind> });
}

export function runIdIn(duelId: string, seat: number, runsBefore: number): string {
  return derivedId('run', duelId, String(seat), String(runsBefore));
}
