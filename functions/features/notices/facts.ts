import type { Channel } from '../../../shared/contract/notices';
import type { TextKey } from '../../../shared/messages';
import type { Voice } from '../../../shared/messages/story';
import type { Services } from '../../platform/services/services';
import type { Wording } from '../channels';
import type { Player } from '../players';
import type { Role, Timing } from './plan';

/** Ids only. The words are chosen when it is sent, from what is true then. */
export interface Fact<News extends { kind: string } = { kind: string }> {
  /** The player whom it concerns. */
  playerId: string;
  news: News;
  /** When it should go. */
  at: number;
  /** It is for the player's helpers, since the player cannot be reached. */
  toHelper?: true;
}

export type NoticeVoice = Voice<TextKey>;

/** A fact that is still true, as it stands for one reader. */
export interface Telling extends Timing {
  /** Those whom it may name. */
  people?: readonly string[];
  /** With `isAddressed`, a title for a helper names their relative already. */
  words: (voice: NoticeVoice, channel: Channel) => Wording & { isAddressed?: boolean };
  /** For it and others like it, at `count` places in all. With `isOneOccasion` they are all of its own `occasion`. */
  wordsForSeveral?: (voice: NoticeVoice, count: number, isOneOccasion: boolean) => Wording;
  /** How many turns wait for the reader. */
  badge?: () => Promise<number>;
  /** Whether the player's helpers are told if nothing reaches the player. */
  needsHelper?: boolean;
  /** A fact to follow, once this one has been dealt with. */
  next?: Fact | null;
}

export interface Teller<News extends { kind: string } = { kind: string }> {
  role: Role;
  /** Null if it is no longer true. The reader is the player, or a helper of theirs. */
  check: (
    services: Services,
    fact: Fact<News> & { player: Player; reader: Player },
  ) => Promise<Telling | null>;
}

/** For a feature's `news`. */
export function teller<News extends { kind: string }>(
  role: Role,
  check: Teller<News>['check'],
): Teller<News> {
  return { role, check };
}

export function tellerOf({ features }: Services, { news: { kind } }: Fact): Teller {
  const found = features.map(({ news }) => news?.[kind]).find(Boolean);
  if (!found) throw new Error(`No feature tells news of kind ${kind}`);
  return found as Teller;
}
