// The one place where what happened in a contest is put into words: for its page, a list, a notice, the feed and a replay.
import type { ContestEnding } from '../game/events';
import type { Happening } from '../game/schemas';
import type { MessageKey } from '.';
import type { Values } from './format';
import { resultText } from './runs';

/** How to speak of people to one reader. */
export interface Voice<Key = MessageKey<'core' | 'runs'>> {
  say: (key: Key, values?: Values) => string;
  isReader: (playerId: string | null) => boolean;
  nameOf: (playerId: string | null) => string;
  namesOf: (playerIds: readonly (string | null)[]) => string;
}

const LEAVINGS = { choice: 'resigned', deadline: 'putOut', forfeit: 'withdrawn' } as const;

export function tell(
  { say, isReader, namesOf }: Voice,
  { type, who, why, round = 1, result }: Happening,
): string {
  const names = namesOf(who);
  const values = { name: names, names, count: who.length, number: round };
  const whose = who.some(isReader) ? 'you' : 'other';
  switch (type) {
    case 'invited':
    case 'joined':
    case 'stopOffered':
    case 'rematchOffered':
      return say(`story.${type}.${whose}`, values);
    case 'declined':
    case 'started':
    case 'lost':
    case 'stopLapsed':
    case 'rematchCancelled':
    case 'rematchTaken':
      return say(`story.${type}`, values);
    case 'played': {
      if (!result) return names;
      const played = {
        ...values,
        result: resultText(say, result.game, result),
        other: namesOf([result.against]),
      };
      if (result.game !== 'steal' || !result.against || result.score === null)
        return say('duel.played', played);
      return say(isReader(result.against) ? 'duel.raided.yours' : 'duel.raided', played);
    }
    case 'timedOut':
      return say(`step.deadlineMissed.${whose}`, values);
    case 'resigned':
      return say(
        `step.${LEAVINGS[why === 'deadline' || why === 'forfeit' ? why : 'choice']}.${whose}`,
        values,
      );
    case 'stopDeclined':
      return say(`step.endDeclined.${whose}`, values);
    case 'roundEnded':
      return say(who.length === 0 ? 'round.tied' : `round.won.${whose}`, values);
    case 'ended':
      if (who.length > 0) return say(who.length > 1 ? 'end.shared' : `end.won.${whose}`, values);
      return say(
        why && why !== 'played' ? `end.${why as Exclude<ContestEnding, 'played'>}` : 'end.noWinner',
      );
  }
}

/** How a contest stands, in one line. `awaited` are those who can play now. */
export function headline(
  voice: Voice,
  news: readonly Happening[],
  awaited: readonly (string | null)[],
): string {
  const { say, isReader, nameOf } = voice;
  const [ended, invited, declined] = (['ended', 'invited', 'declined'] as const).map((type) =>
    news.find((it) => it.type === type),
  );
  const first = ended ?? (invited?.who.some(isReader) ? invited : undefined);
  if (first) return tell(voice, first);
  if (awaited.some(isReader)) return say('turn.yours');
  const [next] = [...awaited, ...(invited?.who ?? [])];
  if (next) return say('turn.other', { name: nameOf(next) });
  return declined ? tell(voice, declined) : say('turn.nobody');
}

/** What a headline and the score leave out: why it ended so, who said no, and what became of an offer. */
export function asides(
  voice: Voice,
  news: readonly Happening[],
  awaited: readonly (string | null)[] = [],
): string[] {
  const types: Happening['type'][] = [
    'declined',
    'lost',
    'timedOut',
    'resigned',
    'stopOffered',
    'stopDeclined',
    'stopLapsed',
    'rematchOffered',
    'rematchCancelled',
    'rematchTaken',
  ];
  const lines = news.filter(({ type }) => types.includes(type)).map((it) => tell(voice, it));
  return [...new Set(lines)].filter((line) => line !== headline(voice, news, awaited));
}

/** `treasure` is the name of its picture. */
export function stealText(
  { say, isReader, nameOf }: Voice,
  { by, from }: Record<'by' | 'from', string | null>,
  treasure: string,
): string {
  const values = { name: nameOf(by), other: nameOf(from), treasure };
  return say(isReader(from) ? 'steal.yours' : isReader(by) ? 'steal.you' : 'steal.other', values);
}
