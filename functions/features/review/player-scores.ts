import { sitterOf } from '../../../shared/contest/view';
import type { PlayerScores, Results } from '../../../shared/contract/review';
import { isParted, type Tie } from '../../../shared/family/reach';
import { botLevel } from '../../../shared/game/bot-ids';
import { GAMES } from '../../../shared/game/modes/options';
import { outcomeOf, type Outcome } from '../../../shared/game/outcome';
import type { Sitter } from '../../../shared/game/schemas';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { sumOf } from '../../../shared/review/sums';
import { memoryScore } from '../../../shared/review/tally';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { sumOfRows } from '../../platform/store/rollup';
import { getPlayer, getPlayers, playerStream, type Player } from '../players';
import { haveMet, tiesOf } from '../reach';
import { TOTALS, type Alike } from './totals';

/** A player's page, for themselves, their helper, those who have played with them and, less the memory score, their family. */
export async function playerScoresFor(
  services: Services,
  viewer: string,
  playerId: string,
): Promise<PlayerScores> {
  const { store } = services;
  const player = await getPlayer(store, playerId);
  const isOwn = viewer === playerId || isHelpedBy(player, viewer);
  const tie = isOwn ? undefined : (await tiesOf(services, viewer, [playerId])).get(playerId);
  if (!player || !(isOwn || isAcquainted(tie))) throw new Refusal('player-not-known');

  const { alike, memory, trend } = await sumOfRows(store, TOTALS, playerStream(playerId));
  const people = await getPlayers(store, [...new Set(alike.flatMap((it) => it.opponents))]);
  const ties = await tiesOf(services, viewer, isOwn ? [] : [...people.keys()]);
  const hasPlayed = isOwn || (await haveMet(services, viewer, playerId));
  const resultsIn = (game: string): Results =>
    resultsOf(
      alike
        .filter((it) => it.game === game)
        .map(({ opponents, winners, count }) => ({
          outcome: outcomeOf(playerId, opponents.length + 1, winners),
          count,
        })),
    );
  // The page does not introduce a visitor to people whom they have never met.
  const isNoStranger = ({ opponent: { playerId: id, name } }: { opponent: Sitter }): boolean =>
    isOwn || name === null || id === viewer || isAcquainted(ties.get(id ?? ''));

  return {
    player: sitterOf(playerId, new Map([[playerId, player]])),
    levels: Object.fromEntries(
      GAMES.map((game) => [game, player.levels?.[game] ?? null]),
    ) as PlayerScores['levels'],
    games: sumOf(alike, (it) => it.count),
    results: Object.fromEntries(
      GAMES.map((game) => [game, resultsIn(game)]),
    ) as PlayerScores['results'],
    ...(hasPlayed && {
      memory: {
        score: memoryScore(memory),
        remembered: memory.remembered,
        chances: memory.chances,
      },
    }),
    opponents: headToHead(alike, playerId, people).filter(isNoStranger),
    trend: (hasPlayed ? trend : []).map(({ at, game, score, helped, gameId, opponents }) => ({
      at,
      game,
      score,
      helped,
      ...((isOwn || opponents.includes(viewer)) && { gameId }),
    })),
  };
}

function isAcquainted(tie: Tie | undefined): boolean {
  return tie !== undefined && (tie.isClose || (tie.meetings.length > 0 && !isParted(tie)));
}

interface Counted {
  outcome: Outcome;
  count: number;
}

function resultsOf(outcomes: readonly Counted[]): Results {
  const count = (outcome: Outcome): number =>
    sumOf(outcomes, (it) => (it.outcome === outcome ? it.count : 0));
  return { won: count('won'), drawn: count('drawn'), lost: count('lost') };
}

/** A game that a third player won says nothing about these two. */
function outcomeBetween({ winners }: Alike, playerId: string, rivals: string[]): Outcome {
  const rivalWon = rivals.some((id) => winners.includes(id));
  if (winners.includes(playerId)) return rivalWon ? 'drawn' : 'won';
  return rivalWon ? 'lost' : 'none';
}

function headToHead(
  rows: readonly Alike[],
  playerId: string,
  people: ReadonlyMap<string, Player>,
): PlayerScores['opponents'] {
  const groupOf = (id: string): string => (people.has(id) ? id : (botLevel(id) ?? 'former'));
  const groups = new Map<string, { opponent: Sitter; outcomes: Counted[] }>();

  for (const row of rows) {
    for (const key of new Set(row.opponents.map(groupOf))) {
      const rivals = row.opponents.filter((id) => groupOf(id) === key);
      const outcome = outcomeBetween(row, playerId, rivals);
      if (outcome === 'none') continue;
      const group = groups.get(key) ?? {
        opponent: sitterOf(rivals[0] ?? null, people),
        outcomes: [],
      };
      group.outcomes.push({ outcome, count: row.count });
      groups.set(key, group);
    }
  }
  const played = ({ outcomes }: { outcomes: Counted[] }): number =>
    sumOf(outcomes, (it) => it.count);
  return [...groups.values()]
    .sort((a, b) => played(b) - played(a))
    .map(({ opponent, outcomes }) => ({ opponent, ...resultsOf(outcomes) }));
}
