import type { GameKind } from '../game/modes/options';
import { rulesOf } from '../game/rules';
import { backwards } from '../game/seats';
import { contenders, type Moment, type PlayingGame } from '../game/state';
import { itemAt } from '../kernel/lists';
import type { Face } from '../kernel/pictures';

/** A card that everyone at the table has been shown. */
export interface Glimpse {
  face: Face;
  /** The `seq` of its latest showing, and how many attempts had been settled by then. */
  seq: number;
  attempt: number;
  showings: number;
}

/** All that a bot may go by. A null card has not been shown, or has been forgotten. */
export interface Sight {
  game: GameKind;
  /** What is in the box, which anyone may read. Empty in a game that draws its cards by lot. */
  deck: readonly Face[];
  seat: number;
  /** The other seats that take turns in this round. */
  rivals: readonly number[];
  /** Settled so far in this round. */
  attempts: number;
  faceUp: Face | null;
  /** The cards that can be flipped. */
  down: readonly { position: number; card: Glimpse | null }[];
  /** By seat, oldest card first. */
  piles: readonly (readonly (Glimpse | null)[])[];
}

/** For the seat on turn. Faces come only from the events that showed them, never from the layout. */
export function sightOf(game: PlayingGame): Sight {
  const { options } = game.setup;
  const { taken, faceUp, attempts, deal } = game.round;
  const { seat } = game.turn;
  const { table, piles } = watchRound(game);
  const down = table
    .map((card, position) => ({ position, card }))
    .filter(({ position }) => !taken[position] && position !== faceUp);
  return {
    game: options.game,
    deck: rulesOf(game.setup).box(options, deal.back),
    seat,
    rivals: contenders(game).filter((other) => other !== seat),
    attempts,
    faceUp: faceUp === null ? null : (itemAt(table, faceUp)?.face ?? null),
    down,
    piles,
  };
}

type Cards = (Glimpse | null)[];

function watchRound(game: PlayingGame): { table: Cards; piles: Cards[] } {
  const table: Cards = game.round.taken.map(() => null);
  const piles = game.seats.map((): Cards => []);
  let attempt = 0;
  const shown = (face: Face, seq: number, before: Glimpse | null): Glimpse => ({
    face,
    seq,
    attempt,
    showings: (before?.showings ?? 0) + 1,
  });

  for (const { event, seq } of momentsOfRound(game)) {
    if (event.type === 'flipped') {
      table[event.position] = shown(event.face, seq, itemAt(table, event.position));
    } else if (event.type === 'paired') {
      itemAt(piles, event.seat).push(...event.positions.map((at) => itemAt(table, at)));
      attempt++;
    } else if (event.type === 'stolen') {
      const [before = null] = itemAt(piles, event.from).splice(event.pileIndex, 1);
      itemAt(piles, event.seat).push(itemAt(table, event.position), shown(event.face, seq, before));
      attempt++;
    } else if (event.type === 'mismatched' || event.type === 'askFailed') {
      attempt++;
    }
  }
  return { table, piles };
}

function momentsOfRound(game: PlayingGame): Moment[] {
  const moments: Moment[] = [];
  for (const moment of backwards(game)) {
    if (moment.event.type === 'roundDealt') break;
    moments.push(moment);
  }
  return moments.reverse();
}
