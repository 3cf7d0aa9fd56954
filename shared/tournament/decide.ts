import { accept, refuse } from '../kernel/decision';
import { awayGrants, gameReported, succession } from './catch-up';
import type { CatchUp, TournamentCommand, TournamentDecision } from './commands';
import {
  addBot,
  create,
  departure,
  enter,
  hasPlace,
  invite,
  join,
  setRecall,
  tooLate,
} from './entries';
import type { TournamentEvent } from './events';
import { evolve } from './evolve';
import { canStart } from './options';
import { drawn, nextEvent, type Chance } from './progress';
import { entrantIds, type Tournament } from './state';

export interface Circumstances extends Chance {
  /** The player who gives the command, or `SYSTEM`. */
  by: string;
  now: number;
}

/** A command's events, and all that follows from them: the draw, forfeits, next games, the end. */
export function decide(
  before: Tournament | null,
  command: TournamentCommand,
  circumstances: Circumstances,
): TournamentDecision {
  const { now } = circumstances;
  const stamp = { at: now, version: (before?.version ?? 0) + 1 };
  const events: TournamentEvent[] = [];
  let state = before;
  const add = (more: readonly TournamentEvent[]): void => {
    for (const event of more) state = evolve(state, event, stamp);
    events.push(...more);
  };
  const follow = (rule: (tournament: Tournament) => readonly TournamentEvent[]): void =>
    add(state ? rule(state) : []);

  if (command.type === 'catchUp') {
    const { finished, deleted } = command;
    for (const report of finished) follow((it) => gameReported(it, report));
    for (const playerId of deleted) follow((it) => departure(it, playerId, 'deleted'));
    follow((it) => succession(it, deleted));
  } else {
    const decision = commanded(before, command, circumstances);
    if (!decision.ok) return decision;
    add(decision.events);
  }

  for (let event; state && (event = nextEvent(state, circumstances));) add([event]);
  if (command.type === 'catchUp') follow((it) => awayGrants(it, command.away, now));
  return accept(...events);
}

function commanded(
  tournament: Tournament | null,
  command: Exclude<TournamentCommand, CatchUp>,
  { by, lot }: Circumstances,
): TournamentDecision {
  if (command.type === 'create') return tournament ? accept() : create(command, by);
  if (!tournament) return refuse('no-such-tournament');
  if (command.type === 'join') return join(tournament, by);
  if (tournament.status === 'finished') return refuse('tournament-over');
  if (command.type === 'setRecall')
    return setRecall(tournament, by, command.playerId, command.recall);
  if (command.type === 'withdraw')
    return hasPlace(tournament, by)
      ? accept(...departure(tournament, by, 'choice'))
      : refuse('not-an-entrant');

  if (by !== tournament.organiser) return refuse('not-the-organiser');
  switch (command.type) {
    case 'enter':
      return enter(tournament, command.playerId);
    case 'invite':
      return invite(tournament, command.playerId);
    case 'addBot':
      return addBot(tournament, command.level);
    case 'remove': {
      const { playerId } = command;
      if (!hasPlace(tournament, playerId)) return refuse('no-such-entrant');
      return accept(...departure(tournament, playerId, playerId === by ? 'choice' : 'removed'));
    }
    case 'start':
      if (!canStart(entrantIds(tournament))) return refuse('too-few-entrants');
      return tooLate(tournament) ?? accept(drawn(tournament, lot));
    case 'end': {
      const reason = tournament.status === 'waiting' ? 'cancelled' : 'called-off';
      return accept({ type: 'tournamentEnded', winners: [], reason });
    }
  }
}
