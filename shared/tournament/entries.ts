import { isPerson, newBots, type BotLevel } from '../game/bot-ids';
import { RECALLS, type Recall } from '../game/events';
import { accept, refuse, type Refused } from '../kernel/decision';
import { itemAt } from '../kernel/lists';
import type { Create, TournamentDecision } from './commands';
import type { TournamentEvent, Withdrawal } from './events';
import { pairingOptions, setupFault } from './options';
import { entrantIds, entrantOf, invitedIds, withdrawalOf, type Tournament } from './state';

export function create(command: Create, organiser: string): TournamentDecision {
  const { id, format, size, rules, gamesAtOnce, players, invited = [], bots } = command;
  const ids = [...players.map(({ playerId }) => playerId), ...invited];
  const fault = setupFault(size, rules);
  if (fault) return refuse(fault);
  if (ids.length + bots.length > size || bots.length === size) return refuse('too-many-for-places');
  if (new Set(ids).size < ids.length) return refuse('entered-twice');

  const options = pairingOptions(rules);
  const people = players.flatMap(({ playerId, recall = 'standard' }): TournamentEvent[] =>
    recall === 'standard'
      ? [entered(playerId)]
      : [entered(playerId), { type: 'recallSet', playerId, recall }],
  );
  return accept(
    {
      type: 'tournamentCreated',
      id,
      format,
      size,
      options,
      gamesAtOnce,
      organiser,
      ...(command.duels && { duels: command.duels }),
    },
    ...people,
    ...invited.map((playerId): TournamentEvent => ({ type: 'invited', playerId })),
    ...newBots(bots).map(entered),
  );
}

export function join(tournament: Tournament, playerId: string): TournamentDecision {
  const wasRemoved = tournament.leavers.some(
    (it) => it.playerId === playerId && it.cause === 'removed',
  );
  return wasRemoved ? refuse('removed-from-tournament') : enter(tournament, playerId);
}

export function enter(tournament: Tournament, playerId: string): TournamentDecision {
  if (entrantOf(tournament, playerId)) return accept();
  const isKept = invitedIds(tournament).includes(playerId);
  return tooLate(tournament) ?? (isKept ? null : noRoom(tournament)) ?? accept(entered(playerId));
}

export function invite(tournament: Tournament, playerId: string): TournamentDecision {
  if (hasPlace(tournament, playerId)) return accept();
  return tooLate(tournament) ?? noRoom(tournament) ?? accept({ type: 'invited', playerId });
}

export function hasPlace(tournament: Tournament, playerId: string): boolean {
  return [...entrantIds(tournament), ...invitedIds(tournament)].includes(playerId);
}

function noRoom({ entrants, invited, setup }: Tournament): Refused | null {
  return entrants.length + invited.length < setup.size ? null : refuse('places-kept');
}

export function addBot(tournament: Tournament, level: BotLevel): TournamentDecision {
  const ids = entrantIds(tournament);
  if (ids.length + 1 === tournament.setup.size && !ids.some(isPerson))
    return refuse('too-many-for-places');
  return enter(tournament, itemAt(newBots([level], ids), 0));
}

/** The refusal of a command that can be given only before the start, once that has passed. */
export function tooLate({ status }: Tournament): Refused | null {
  if (status === 'waiting') return null;
  return refuse(status === 'playing' ? 'tournament-started' : 'tournament-over');
}

/** It counts until the end, after a last game too, since one who has left cannot be champion. */
export function departure(
  tournament: Tournament,
  playerId: string,
  cause: Withdrawal,
): TournamentEvent[] {
  if (tournament.status === 'waiting')
    return hasPlace(tournament, playerId) ? [{ type: 'left', playerId, cause }] : [];
  const isThere =
    tournament.status === 'playing' &&
    entrantOf(tournament, playerId) &&
    !withdrawalOf(tournament, playerId);
  return isThere ? [{ type: 'withdrawn', playerId, cause }] : [];
}

/** Help is the organiser's gift to the others. Anyone may lower their own. */
export function setRecall(
  tournament: Tournament,
  by: string,
  playerId: string,
  recall: Recall,
): TournamentDecision {
  if (by !== playerId && by !== tournament.organiser) return refuse('not-the-organiser');
  const entrant = entrantOf(tournament, playerId);
  if (!entrant) return refuse('no-such-entrant');
  const raise = RECALLS.indexOf(recall) - RECALLS.indexOf(entrant.recall);
  const isAlone =
    tournament.status === 'playing' && entrantIds(tournament).filter(isPerson).length === 1;
  if (by === playerId && raise > 0 && !isAlone) return refuse('recall-is-a-gift');
  return raise === 0 ? accept() : accept({ type: 'recallSet', playerId, recall });
}

function entered(playerId: string): TournamentEvent {
  return { type: 'entered', playerId };
}
