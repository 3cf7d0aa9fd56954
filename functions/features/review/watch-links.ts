import type { Context } from 'hono';
import type { Contest, ContestKind } from '../../../shared/contest/contest';
import type { WatchLink } from '../../../shared/contract/review';
import { seatOf } from '../../../shared/game/seats';
import { randomToken, readToken, signToken } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
import { together } from '../../platform/together';
import { logsOf, maySee, type ContestOf } from '../contests';
import { playerKey, playerStream } from '../players';

/** A link works while this item and its player exist. Without the signing key it gives no link. */
interface LinkItem extends Item {
  /** Tells a link from one that was revoked before it was made. */
  nonce: string;
}

const WATCH = 'watch#';
const NONCE_LENGTH = 11;

const LINKS: Record<ContestKind, { path: string; purpose: string }> = {
  game: { path: '/watch', purpose: 'watch' },
  duel: { path: '/watch/duel', purpose: 'race' },
};

function linkKey(playerId: string, contestId: string): Key {
  return { pk: playerStream(playerId), sk: `${WATCH}${contestId}` };
}

function mayShare(contest: Contest, playerId: string): boolean {
  return seatOf(contest, playerId) !== null || contest.setup.maker === playerId;
}

export async function watchLinkOf(
  services: Services,
  contest: Contest,
  by: string,
): Promise<WatchLink> {
  if (!mayShare(contest, by)) throw new Refusal('not-a-player');
  const { store, keys, settings } = services;
  const { id } = contest.setup;
  const { path, purpose } = LINKS[contest.kind];
  const item = await store.get<LinkItem>(linkKey(by, id));
  return {
    link: item && `${settings.address}${path}#${signToken(keys, purpose, id, by, item.nonce)}`,
  };
}

/** A player has one link for a contest, so asking twice answers the same one. */
export async function makeWatchLink(
  services: Services,
  contest: Contest,
  by: string,
): Promise<WatchLink> {
  if (!mayShare(contest, by)) throw new Refusal('not-a-player');
  const nonce = randomToken().slice(0, NONCE_LENGTH);
  await services.store.putNew<LinkItem>({ ...linkKey(by, contest.setup.id), nonce });
  return watchLinkOf(services, contest, by);
}

export async function revokeWatchLink(
  { store }: Services,
  contest: Contest,
  by: string,
): Promise<WatchLink> {
  await store.remove(linkKey(by, contest.setup.id));
  return { link: null };
}

export async function revokeAllWatchLinks({ store }: Services, playerId: string): Promise<void> {
  await together(
    (await store.all(playerStream(playerId), WATCH)).map((link) => store.remove(link)),
  );
}

/** The contest that a link's token opens. */
export async function watched<Kind extends ContestKind>(
  services: Services,
  kind: Kind,
  c: Context,
): Promise<ContestOf<Kind>> {
  const [id, playerId, nonce] =
    readToken(services.keys, LINKS[kind].purpose, c.req.header('Magpie-Watch') ?? '') ?? [];
  if (!id || !playerId) throw new Refusal('watch-link-invalid');
  const [contest, items] = await Promise.all([
    logsOf(kind).load(services, id),
    services.store.getMany<Item | LinkItem>([linkKey(playerId, id), playerKey(playerId)]),
  ]);
  const isLive = items.length === 2 && items.some((it) => 'nonce' in it && it.nonce === nonce);
  // A link shows no more than its maker may see today.
  if (
    !isLive ||
    !contest ||
    !mayShare(contest, playerId) ||
    !(await maySee(services, contest, playerId))
  )
    throw new Refusal('watch-link-invalid');
  return contest;
}
