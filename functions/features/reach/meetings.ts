import type { Meeting } from '../../../shared/family/reach';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { playerStream } from '../players';

/** A game, duel or tournament, as a place where people meet. */
export interface Gathering {
  joined: readonly string[];
  maker: string;
  createdAt: number;
  isOver: boolean;
}

/** Someone with whom a player has played. */
export interface KnownRow extends Item {
  /** The latest `linkedAt` of their meetings. */
  linkedAt?: number;
}

const KNOWN = 'known#';

export function knownKey(playerId: string, otherId: string): Key {
  return { pk: playerStream(playerId), sk: `${KNOWN}${otherId}` };
}

/** Null unless both joined it. */
export function meetingAt(
  { joined, maker, createdAt, isOver }: Gathering,
  one: string,
  other: string,
): Meeting | null {
  if (!joined.includes(one) || !joined.includes(other)) return null;
  return { isUnderWay: !isOver, linkedAt: maker === one || maker === other ? createdAt : null };
}

/** Remembers who has met there. `living` holds those who are not deleted. */
export async function introduce(
  store: Store,
  gathering: Gathering,
  living: ReadonlySet<string>,
): Promise<void> {
  const met = gathering.joined.filter((id) => living.has(id));
  const rows = met.flatMap((one) =>
    met
      .filter((other) => other !== one)
      .map((other) => ({
        ...knownKey(one, other),
        linkedAt: meetingAt(gathering, one, other)?.linkedAt ?? 0,
      })),
  );
  const stored = await store.getMany<KnownRow>(rows);
  const isNews = ({ pk, sk, linkedAt }: (typeof rows)[number]): boolean =>
    !stored.some((it) => it.pk === pk && it.sk === sk && (it.linkedAt ?? 0) >= linkedAt);
  await together(
    rows
      .filter(isNews)
      .map((row) =>
        store.change<KnownRow>(row, (old) => ((old?.linkedAt ?? -1) < row.linkedAt ? row : old)),
      ),
  );
}

export async function metIds(store: Store, playerId: string): Promise<string[]> {
  const rows = await store.all(playerStream(playerId), KNOWN);
  return rows.map(({ sk }) => sk.slice(KNOWN.length));
}
