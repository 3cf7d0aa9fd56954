import type { Stamp } from '../kernel/decision';
import { itemAt, range } from '../kernel/lists';
import type { Face } from '../kernel/pictures';
import { pausedTurn, startedTurn } from './clock';
import type { GameCreated, GameEvent, RoundDealt, RoundEnded } from './events';
import { evolveLife } from './life';
import { seatsAfterRound, withSeat } from './seats';
import { faceAt, type Game, type Moment, type PlayingGame, type Round, type Seat } from './state';

const FREE_SEAT: Seat = {
  playerId: null,
  roundsWon: 0,
  recall: 'standard',
  recallGivenBy: null,
  resigned: null,
  missedDeadlines: 0,
  awayUntil: null,
  wantsEnd: false,
};

/** Applies one event. It consults no rule, so a log folds the same way under any later rules. */
export function evolve(game: Game | null, event: GameEvent, stamp: Stamp): Game {
  const latest = momentOf(game, event, stamp);
  if (event.type === 'gameCreated') return created(event, latest);
  if (!game) throw new Error(`A game cannot begin with ${event.type}`);

  switch (event.type) {
    case 'seatTaken':
    case 'invitationDeclined':
    case 'endOffered':
    case 'endDeclined':
    case 'resigned':
      return { ...game, ...evolveLife(game, event), latest };
    case 'seatLeft': {
      const left = [...game.left, itemAt(game.seats, event.seat).playerId ?? ''];
      return { ...game, latest, seats: withSeat(game, event.seat, FREE_SEAT), left };
    }
    case 'recallSet': {
      const seats = withSeat(game, event.seat, { recall: event.recall, recallGivenBy: event.by });
      return { ...game, latest, seats };
    }
    case 'roundDealt':
      return dealt(game, event, latest);
    case 'gameEnded': {
      const end = {
        winners: event.winners,
        reason: event.reason,
        at: stamp.at,
        version: stamp.version,
      };
      return { ...game, latest, status: 'finished', turn: null, end };
    }
    case 'rematchOffered':
      return { ...game, latest, rematch: { seat: event.seat, id: event.gameId } };
    default:
      if (game.status !== 'playing') throw new Error(`${event.type} in a ${game.status} game`);
      return evolvePlay(game, event, latest);
  }
}

function evolvePlay(game: PlayingGame, event: GameEvent, latest: Moment): PlayingGame {
  const { round } = game;
  switch (event.type) {
    case 'flipped':
      return played(game, latest, latest.opensAttempt ? withFaceUp(round, event.position) : round);
    case 'mismatched':
    case 'askFailed':
      return settled(game, latest, event.seat, round.taken, round.piles);
    case 'paired': {
      const [first, second] = event.positions;
      const taken = round.taken.with(first, true).with(second, true);
      const piles = added(round.piles, event.seat, faceAt(round, first), faceAt(round, second));
      return settled(game, latest, event.seat, taken, piles);
    }
    case 'stolen': {
      const robbed = itemAt(round.piles, event.from).toSpliced(event.pileIndex, 1);
      const piles = added(
        round.piles.with(event.from, robbed),
        event.seat,
        faceAt(round, event.position),
        event.face,
      );
      return settled(game, latest, event.seat, round.taken.with(event.position, true), piles);
    }
    case 'turnedBack':
      return played(game, latest, withFaceUp(round, null));
    case 'turnPassed':
      return played(game, latest, round, game.seats, startedTurn(game.seats, event.seat, latest));
    case 'deadlineMissed': {
      const missedDeadlines = itemAt(game.seats, event.seat).missedDeadlines + 1;
      return played(game, latest, round, withSeat(game, event.seat, { missedDeadlines }));
    }
    case 'awaySet': {
      const turn =
        game.turn.seat === event.seat ? pausedTurn(game.turn, latest.at, event.until) : game.turn;
      return played(
        game,
        latest,
        round,
        withSeat(game, event.seat, { awayUntil: event.until }),
        turn,
      );
    }
    case 'timeGivenBack':
      return played(
        game,
        latest,
        round,
        game.seats,
        pausedTurn(game.turn, event.outage.from, event.outage.until),
      );
    case 'roundEnded':
      return roundEnded(game, event, latest);
    default:
      throw new Error(`Unknown event ${event.type}`);
  }
}

function momentOf(game: Game | null, event: GameEvent, { at, version }: Stamp): Moment {
  const previous = game?.latest ?? null;
  return {
    event,
    at,
    version,
    seq: (previous?.seq ?? 0) + 1,
    round: event.type === 'roundDealt' ? event.number : (previous?.round ?? 0),
    opensAttempt: event.type === 'flipped' && game?.round?.faceUp === null,
    previous,
  };
}

function created(setup: GameCreated, latest: Moment): Game {
  return {
    kind: 'game',
    status: 'waiting',
    setup,
    createdAt: latest.at,
    seats: range(setup.options.seats).map(() => FREE_SEAT),
    invited: setup.invited,
    left: [],
    results: [],
    rematch: null,
    latest,
    round: null,
    turn: null,
    end: null,
  };
}

function dealt(game: Game, deal: RoundDealt, latest: Moment): PlayingGame {
  const taken = deal.layout.map(() => false);
  const round = { deal, taken, piles: game.seats.map(() => []), faceUp: null, attempts: 0 };
  const turn = startedTurn(game.seats, deal.starter, latest);
  return { ...game, latest, status: 'playing', round, turn, end: null };
}

function roundEnded(
  game: PlayingGame,
  { winner, leaders, reason }: RoundEnded,
  latest: Moment,
): PlayingGame {
  const { deal, taken, piles } = game.round;
  const result = {
    number: deal.number,
    back: deal.back,
    starter: deal.starter,
    deciding: deal.contenders !== null,
    winner,
    leaders,
    reason,
    cards: piles.map((pile) => pile.length),
    size: taken.length,
    left: range(taken.length).filter((position) => !taken[position]),
  };
  return {
    ...game,
    latest,
    seats: seatsAfterRound(game, winner),
    results: [...game.results, result],
  };
}

function settled(
  game: PlayingGame,
  latest: Moment,
  seat: number,
  taken: Round['taken'],
  piles: Round['piles'],
): PlayingGame {
  const round = {
    deal: game.round.deal,
    taken,
    piles,
    faceUp: null,
    attempts: game.round.attempts + 1,
  };
  const wasLate = itemAt(game.seats, seat).missedDeadlines > 0;
  return played(
    game,
    latest,
    round,
    wasLate ? withSeat(game, seat, { missedDeadlines: 0 }) : game.seats,
  );
}

// Every move passes through these two. Spelling the fields out folds several times faster than a spread.
function played(
  game: PlayingGame,
  latest: Moment,
  round: Round,
  seats = game.seats,
  turn = game.turn,
): PlayingGame {
  const { kind, status, setup, createdAt, invited, left, results, rematch, end } = game;
  return {
    kind,
    status,
    setup,
    createdAt,
    seats,
    invited,
    left,
    results,
    rematch,
    latest,
    round,
    turn,
    end,
  };
}

function withFaceUp({ deal, taken, piles, attempts }: Round, faceUp: number | null): Round {
  return { deal, taken, piles, faceUp, attempts };
}

function added(piles: Round['piles'], seat: number, first: Face, second: Face): Round['piles'] {
  return piles.with(seat, [...itemAt(piles, seat), first, second]);
}

/** The game as it would be after `events`, for deciding what follows from them. */
export function after<Some extends Game>(game: Some, events: readonly GameEvent[]): Some {
  // Callers pass only events that leave the status as it is.
  return events.reduce<Game>((state, event) => evolve(state, event, game.latest), game) as Some;
}
