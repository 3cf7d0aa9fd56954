import { itemAt } from '../kernel/lists';
import type { RecapEntry } from './schemas';
import { backwards } from './seats';
import type { Game, Moment } from './state';

/** What `seat` may be shown of the past, oldest first. Null stands for a spectator. */
export function recapFor(game: Game, seat: number | null): RecapEntry[] {
  const viewer = seat === null ? null : itemAt(game.seats, seat);
  const ownCardIsUp = game.turn?.seat === seat && game.round?.faceUp !== null;
  let needsFirstFlip = true;
  let needsDeal = viewer?.recall === 'refresher' && !ownCardIsUp;

  const entries: RecapEntry[] = [];
  for (const moment of backwards(game)) {
    const { event } = moment;
    const entry = entryFor(game, moment);
    if (entry) entries.push(entry);
    if (event.type === 'roundDealt') needsDeal = false;
    if (event.type === 'flipped' && moment.opensAttempt && (seat ?? event.seat) === event.seat) {
      needsFirstFlip = false;
    }
    if (!needsFirstFlip && !needsDeal) break;
  }
  return entries.reverse();
}

/** The positions flipped so far in the latest round. */
export function revealedPositions(game: Game): Set<number> {
  const positions = new Set<number>();
  for (const { event } of backwards(game)) {
    if (event.type === 'roundDealt') break;
    if (event.type === 'flipped') positions.add(event.position);
  }
  return positions;
}

/** Names each field that it copies, so that nothing added to an event is shown by accident. */
export function entryFor(game: Game, { event, seq, round }: Moment): RecapEntry | null {
  switch (event.type) {
    case 'roundDealt': {
      const { back, starter: seat, layout, contenders } = event;
      return {
        type: 'dealt',
        seq,
        round,
        seat,
        back,
        size: layout.length,
        deciding: contenders !== null,
      };
    }
    case 'flipped':
      return {
        type: event.type,
        seq,
        round,
        seat: event.seat,
        position: event.position,
        face: event.face,
      };
    case 'paired':
    case 'mismatched':
      return { type: event.type, seq, round, seat: event.seat, positions: event.positions };
    case 'stolen': {
      const { type, seat, from, position, picture, face } = event;
      return { type, seq, round, seat, from, position, picture, face };
    }
    case 'askFailed': {
      const { type, seat, from, position, picture } = event;
      return { type, seq, round, seat, from, position, picture };
    }
    case 'turnedBack':
      return { type: event.type, seq, round, seat: event.seat, position: event.position };
    case 'deadlineMissed':
    case 'endDeclined':
      return { type: event.type, seq, round, seat: event.seat };
    case 'resigned':
      return { type: event.type, seq, round, seat: event.seat, cause: event.cause };
    case 'roundEnded': {
      const { back, size, left } = itemAt(game.results, round - 1);
      return { type: event.type, seq, round, back, size, left };
    }
    default:
      return null;
  }
}
