import type { Channel } from '../../../shared/contract/notices';
import type { TextKey } from '../../../shared/messages';
import type { Values } from '../../../shared/messages/format';
import type { Player } from '../players';

/** Someone has just asked for these, and is waiting. `request` tells one asking from the next. */
export type Asked = { request: string } & (
  | { kind: 'test'; channel: Channel }
  | { kind: 'confirm'; addressId: string; by: string }
  | { kind: 'sign-in'; path: string }
);

/** What a message says, in its reader's language, and the page that it opens. */
export interface Wording {
  title: string;
  lines: string[];
  button: TextKey;
  path: string;
}

/** One thing to send to one reader. */
export interface Outgoing {
  reader: Player;
  /** Whom it concerns: the reader, or a relative of theirs. */
  player: Player;
  /** The player as whom its page opens. */
  opensAs: string;
  say: (key: TextKey, values?: Values) => string;
  wording: (channel: Channel) => Wording;
  /** A newer message with the same tag takes its place, on the way and on the screen. */
  tag: string;
  badge?: () => Promise<number>;
  /** Whether it is mailed as well, an hour after a push that got through. */
  isPressing: boolean;
  asked?: Asked;
}

/** How far one channel has come. */
export interface Leg {
  /** When to try next, or null if there is nothing more to try. */
  next: number | null;
  tries: number;
  delivered: boolean;
}

export interface Progress {
  push: Leg;
  mail: Leg;
  /** The subscriptions that need no further try. */
  finished: string[];
}
