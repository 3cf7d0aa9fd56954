import type { Recall } from '../game/events';
import type {
  BySide,
  DrawnPairing,
  GameResult,
  PairingResult,
  Side,
  TournamentCreated,
  TournamentEnding,
  Withdrawal,
} from './events';

export interface Entrant {
  playerId: string;
  recall: Recall;
  /** The time away that was granted last, and how much was used before it. */
  away: { from: number; until: number } | null;
  awayBefore: number;
}

export interface Departure {
  playerId: string;
  cause: Withdrawal;
  at: number;
}

export interface PairingGame {
  id: string;
  starter: Side;
  /** The version of the log that began it, and perhaps others with it. */
  begunIn: number;
  /** Null while it runs. */
  result: GameResult | null;
}

export interface Pairing extends DrawnPairing {
  number: number;
  /** A drawn knockout game is followed by a second. */
  games: readonly PairingGame[];
  outcome: PairingResult | null;
  /** Why its loser had left the tournament, if that is what decided it. */
  withdrawal: Withdrawal | null;
}

export interface Tournament {
  status: 'waiting' | 'playing' | 'finished';
  setup: TournamentCreated;
  version: number;
  organiser: string;
  entrants: readonly Entrant[];
  /** Those for whom a place is kept, and since when. */
  invited: readonly { playerId: string; at: number }[];
  /** How many were entered as it was made. Its invitation is for the other places. */
  enteredAtOnce: number;
  /** Those who gave up their place before the start, or never took it. */
  leavers: readonly Departure[];
  /** Those who went after the start, earliest first. They stay among the entrants. */
  withdrawals: readonly Departure[];
  pairings: readonly Pairing[];
  createdAt: number;
  startedAt: number | null;
  end: { at: number; winners: readonly string[]; reason: TournamentEnding } | null;
}

export interface RunningGame extends PairingGame {
  pairing: number;
  players: BySide<string>;
}

export const SIDES = [0, 1] as const;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function entrantOf(tournament: Tournament, playerId: string): Entrant | undefined {
  return tournament.entrants.find((entrant) => entrant.playerId === playerId);
}

export function entrantIds(tournament: Tournament): string[] {
  return tournament.entrants.map((entrant) => entrant.playerId);
}

/** Everyone whom the tournament concerns. Bots are among them. */
export function membersOf(tournament: Tournament): string[] {
  return [...new Set([...entrantIds(tournament), ...invitedIds(tournament), tournament.organiser])];
}

export function withdrawalOf(tournament: Tournament, playerId: string): Withdrawal | null {
  return tournament.withdrawals.find((it) => it.playerId === playerId)?.cause ?? null;
}

/** Whether an entrant still has a pairing to play. */
export function isInPlay(tournament: Tournament, playerId: string): boolean {
  return (
    tournament.status === 'playing' &&
    withdrawalOf(tournament, playerId) === null &&
    tournament.pairings.some(({ players, outcome }) => !outcome && players.includes(playerId))
  );
}

/** Both players, once both are known. */
export function opponentsOf({ players: [first, second] }: Pairing): BySide<string> | null {
  return first !== null && second !== null ? [first, second] : null;
}

/** Of two opponents, the one who withdrew first forfeits. So a pairing never lacks a winner. */
export function forfeitingSide(tournament: Tournament, players: BySide<string>): Side | null {
  const first = tournament.withdrawals.find(({ playerId }) => players.includes(playerId));
  return SIDES.find((side) => players[side] === first?.playerId) ?? null;
}

/** The games that have been begun, and whose results are not in. */
export function runningGames(tournament: Tournament): RunningGame[] {
  return tournament.pairings.flatMap((pairing) => {
    const game = pairing.games.at(-1);
    const players = game && !game.result && opponentsOf(pairing);
    return players ? [{ ...game, pairing: pairing.number, players }] : [];
  });
}

/** The time away that an entrant has used by `now`. */
export function awayUsed({ away, awayBefore }: Entrant, now: number): number {
  return awayBefore + (away ? Math.max(0, Math.min(now, away.until) - away.from) : 0);
}

export function invitedIds({ invited }: Tournament): string[] {
  return invited.map(({ playerId }) => playerId);
}
