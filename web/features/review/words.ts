import { isMagpie } from '../../../shared/game/bot-ids';
import { placeName } from '../../../shared/game/grid';
import type { Sitter } from '../../../shared/game/schemas';
import type { IconName } from '../../../shared/kernel/icons';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/kernel/time';
import { scoreText } from '../../../shared/messages/runs';
import { tell } from '../../../shared/messages/story';
import type { GameRecord, RecordedMove } from '../../../shared/record/schema';
import type { Verdict } from '../../../shared/review/attempts';
import type { RoundReview } from '../../../shared/review/review';
import type { SureWin } from '../../../shared/review/sure-wins';
import { nameOf } from '../../lib/names';
import { faceName } from '../../lib/phrases';
import { voiceIn } from '../../lib/story';
import { language, wordsOf } from '../../lib/words';

const t = wordsOf('review', 'runs');

/** What it takes to put a round into words. */
export interface Setting {
  players: readonly Sitter[];
  /** How many cards were dealt. */
  size: number;
}

export const VERDICT_ICONS: Record<Verdict, IconName> = {
  remembered: 'brain',
  lucky: 'luck',
  missed: 'puzzle',
  explored: 'look',
};

/** "9 hours". */
export function spanText(span: number): string {
  const [unit, length] =
    span < MINUTE
      ? ['second', SECOND]
      : span < HOUR
        ? ['minute', MINUTE]
        : span < DAY
          ? ['hour', HOUR]
          : ['day', DAY];
  const words = new Intl.NumberFormat(language(), { style: 'unit', unit, unitDisplay: 'long' });
  return words.format(Math.max(1, Math.round(span / length)));
}

export function moveText(move: RecordedMove, { players, size }: Setting): string {
  if (move.type === 'callOff') return t('replay.callOff');
  const name = nameOf(players[move.seat]);
  switch (move.type) {
    case 'flip': {
      const card = { name, place: placeName(size, move.position), face: faceName(move.face) };
      return t(`replay.${move.outcome ?? 'flip'}`, card);
    }
    case 'ask': {
      const asked = { name, other: nameOf(players[move.from]), picture: faceName([move.picture]) };
      return t(move.stolen ? 'replay.stolen' : 'replay.askFailed', asked);
    }
    case 'resign':
      return tell(voiceIn({ seats: players }, null), {
        type: 'resigned',
        who: [players[move.seat]?.playerId ?? ''],
        why: move.cause,
      });
    default:
      return t(`replay.${move.type}`, { name });
  }
}

export function sureWinText(win: SureWin, { players, size }: Setting): string {
  const values = { picture: faceName([win.picture]), first: placeName(size, win.first) };
  return win.type === 'pair'
    ? t('review.surePair', { ...values, second: placeName(size, win.second) })
    : t('review.sureSteal', { ...values, other: nameOf(players[win.from]) });
}

/** Alone or against the Magpie there is a score, and no winner: a duel's round is decided between two such tables. */
function isRun(players: readonly Sitter[]): boolean {
  return players.length === 1 || players.some(({ playerId }) => isMagpie(playerId));
}

export function roundText(
  { played: { result }, attempts }: RoundReview,
  players: readonly Sitter[],
): string {
  const round = result.number;
  if (isRun(players)) {
    const [game, count] =
      players.length === 1
        ? (['match', attempts.length] as const)
        : (['steal', result.cards[0] ?? 0] as const);
    return t('duel.played', {
      name: nameOf(players[0]),
      result: scoreText(t, game, result.reason === 'game-ended' ? null : count),
    });
  }
  if (result.reason === 'game-ended') return t('replay.result.cutOff', { round });
  return tell(voiceIn({ seats: players }, null), {
    type: 'roundEnded',
    round,
    who: [players[result.winner ?? -1]?.playerId ?? []].flat(),
  });
}

export function endingText({ end, players }: GameRecord): string | undefined {
  if (!end || isRun(players)) return undefined;
  return tell(voiceIn({ seats: players }, null), {
    type: 'ended',
    who: end.winners.flatMap((seat) => players[seat]?.playerId ?? []),
    why: end.reason,
  });
}
