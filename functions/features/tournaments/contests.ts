import type { Contest, ContestKind } from '../../../shared/contest/contest';
import type { CreateDuel } from '../../../shared/duel/decide';
import { isPerson } from '../../../shared/game/bot-ids';
import type { Create, GameCommand } from '../../../shared/game/commands';
import type { Recall } from '../../../shared/game/events';
import { backwards } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { stillAhead } from '../../../shared/kernel/time';
import { awayUntil } from '../../../shared/tournament/catch-up';
import {
  entrantOf,
  forfeitingSide,
  membersOf,
  runningGames,
  SIDES,
  type RunningGame,
  type Tournament,
} from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Order } from '../../platform/store/log';
import { openContest } from '../contests';

export function kindOf({ setup }: Tournament): ContestKind {
  return setup.duels ? 'duel' : 'game';
}

/**
 * Loads the running contests, and makes those that are missing. One that is damaged is null. The tournament's log names each
 * before it is made, so after a kill between the two it is made here, and never twice.
 */
export function openContests(
  services: Services,
  tournament: Tournament,
): Promise<{ running: RunningGame; contest: Contest | null }[]> {
  const opened = runningGames(tournament).map(async (running) => ({
    running,
    contest: await openContest(services, kindOf(tournament), {
      command: creationOf(tournament, running),
    }).catch(nullIfDamaged),
  }));
  return Promise.all(opened);
}

function creationOf(
  tournament: Tournament,
  { id, players, starter }: RunningGame,
): Create | CreateDuel {
  const { options, duels, id: tournamentId } = tournament.setup;
  const command = {
    type: 'create' as const,
    id,
    seated: players,
    watchers: membersOf(tournament).filter(isPerson),
    tournamentId,
  };
  if (duels) return { ...command, options, even: duels.even, invited: [], rematchOf: null };
  const recall = players.map((playerId) => entrantOf(tournament, playerId)?.recall ?? 'standard');
  return { ...command, options: { ...options, starter }, recall };
}

/** The next thing that a contest has to be told, to be in step with its tournament. */
export function orderFor(
  tournament: Tournament,
  { players }: RunningGame,
  contest: Contest,
  now: number,
): Order<GameCommand> | null {
  if (contest.status !== 'playing') return null;
  if (tournament.status === 'finished') return { command: { type: 'callOff' } };
  const loser = forfeitingSide(tournament, players);
  if (loser !== null) return { by: players[loser], command: { type: 'resign', cause: 'forfeit' } };

  for (const seat of SIDES) {
    const entrant = entrantOf(tournament, players[seat]);
    if (!entrant) continue;
    const until = awayUntil(entrant, now);
    if (until !== stillAhead(contest.seats[seat]?.awayUntil ?? null, now))
      return { command: { type: 'setAway', seat, until } };
    const { recall } = entrant;
    // Help that the players have changed at the table stands until the organiser changes it again.
    if (
      contest.kind === 'game' &&
      recall !== contest.seats[seat]?.recall &&
      recall !== recallPassedOn(contest, seat)
    )
      return { command: { type: 'setRecall', seat, recall } };
  }
  return null;
}

function recallPassedOn(game: Game, seat: number): Recall {
  for (const { event } of backwards(game))
    if (event.type === 'recallSet' && event.seat === seat && event.by === SYSTEM)
      return event.recall;
  return 'standard';
}
