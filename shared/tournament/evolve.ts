import type { Stamp } from '../kernel/decision';
import { itemAt } from '../kernel/lists';
import type { PairingResult, TournamentCreated, TournamentEvent } from './events';
import { awayUsed, withdrawalOf, type Entrant, type Pairing, type Tournament } from './state';

/** Applies one event. It consults no rule, so a log folds the same way under any later rules. */
export function evolve(
  before: Tournament | null,
  event: TournamentEvent,
  stamp: Stamp,
): Tournament {
  if (event.type === 'tournamentCreated') return created(event, stamp);
  if (!before) throw new Error(`A tournament cannot begin with ${event.type}`);
  return { ...before, ...changeOf(before, event, stamp), version: stamp.version };
}

function changeOf(
  tournament: Tournament,
  event: Exclude<TournamentEvent, TournamentCreated>,
  { at, version }: Stamp,
): Partial<Tournament> {
  const { entrants, leavers, withdrawals, pairings } = tournament;
  const entrantChanged = (
    playerId: string,
    change: (entrant: Entrant) => Partial<Entrant>,
  ): Partial<Tournament> => ({
    entrants: entrants.map((it) => (it.playerId === playerId ? { ...it, ...change(it) } : it)),
  });

  const without = (id: string): Tournament['invited'] =>
    tournament.invited.filter((it) => it.playerId !== id);

  switch (event.type) {
    case 'invited':
      return {
        invited: [...tournament.invited, { playerId: event.playerId, at }],
        leavers: leavers.filter((it) => it.playerId !== event.playerId),
      };
    case 'entered': {
      const { playerId } = event;
      return {
        entrants: [...entrants, { playerId, recall: 'standard', away: null, awayBefore: 0 }],
        invited: without(playerId),
        enteredAtOnce: tournament.enteredAtOnce + (version === 1 ? 1 : 0),
        leavers: leavers.filter((it) => it.playerId !== playerId),
      };
    }
    case 'left':
      return {
        entrants: entrants.filter((it) => it.playerId !== event.playerId),
        invited: without(event.playerId),
        leavers: [...leavers, { playerId: event.playerId, cause: event.cause, at }],
      };
    case 'recallSet':
      return entrantChanged(event.playerId, () => ({ recall: event.recall }));
    case 'organiserChanged':
      return { organiser: event.playerId };
    case 'drawn':
      return {
        status: 'playing',
        startedAt: at,
        invited: [],
        leavers: [
          ...leavers,
          ...tournament.invited.map(({ playerId }) => ({ playerId, cause: 'choice' as const, at })),
        ],
        pairings: event.pairings.map((it, number) => ({
          ...it,
          number,
          games: [],
          outcome: null,
          withdrawal: null,
        })),
      };
    case 'gameBegun': {
      const game = {
        id: event.gameId,
        starter: event.starter,
        begunIn: version,
        result: null,
      };
      const games = [...itemAt(pairings, event.pairing).games, game];
      return { pairings: changed(pairings, event.pairing, { games }) };
    }
    case 'gameFinished': {
      const games = itemAt(pairings, event.pairing).games.map((game) =>
        game.id === event.gameId ? { ...game, result: event.result } : game,
      );
      return { pairings: changed(pairings, event.pairing, { games }) };
    }
    case 'pairingDecided':
      return { pairings: decided(tournament, event.pairing, event.outcome) };
    case 'withdrawn':
      return {
        withdrawals: [...withdrawals, { playerId: event.playerId, cause: event.cause, at }],
      };
    case 'awayGranted':
      return entrantChanged(event.playerId, (entrant) => ({
        away: event.until === null ? null : { from: at, until: event.until },
        awayBefore: awayUsed(entrant, at),
      }));
    case 'tournamentEnded':
      return { status: 'finished', end: { at, winners: event.winners, reason: event.reason } };
  }
}

function created(setup: TournamentCreated, { at, version }: Stamp): Tournament {
  return {
    status: 'waiting',
    setup,
    version,
    organiser: setup.organiser,
    entrants: [],
    invited: [],
    enteredAtOnce: 0,
    leavers: [],
    withdrawals: [],
    pairings: [],
    createdAt: at,
    startedAt: null,
    end: null,
  };
}

function decided(tournament: Tournament, number: number, outcome: PairingResult): Pairing[] {
  const { pairings } = tournament;
  const { players, next } = itemAt(pairings, number);
  const isUnplayed = outcome.by === 'forfeit' || outcome.by === 'resignation';
  const loser = isUnplayed && players[outcome.winner === 0 ? 1 : 0];
  const withdrawal = loser ? withdrawalOf(tournament, loser) : null;
  const settled = changed(pairings, number, { outcome, withdrawal });
  if (!next || outcome.winner === null) return settled;
  const winner = players[outcome.winner];
  const [first, second] = itemAt(pairings, next.pairing).players;
  return changed(settled, next.pairing, {
    players: next.side === 0 ? [winner, second] : [first, winner],
  });
}

function changed(
  pairings: readonly Pairing[],
  number: number,
  change: Partial<Pairing>,
): Pairing[] {
  return pairings.with(number, { ...itemAt(pairings, number), ...change });
}
