import { randomUUID } from 'node:crypto';
import { DAY, HOUR, MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { setTimer } from '../../platform/store/due';
import { amend, isSameKey, type Item } from '../../platform/store/store';
import { together } from '../../platform/together';
import {
  channelsOf,
  deliver,
  nextTry,
  refundMail,
  worksFor,
  type Asked,
  type Channels,
} from '../channels';
import { getPlayer, getPlayers, type Player } from '../players';
import { compose, type Due } from './compose';
import { tellerOf, type Fact, type Telling } from './facts';
import {
  FACT,
  file,
  finish,
  idOf,
  inboxOf,
  putFacts,
  readerOf,
  receiptKey,
  wakeInbox,
  type FactItem,
} from './inbox';
import { planDelivery, type Batch, type Entry } from './plan';

/** Who is sending from an inbox, and what the planner must remember. */
interface Sending extends Item {
  /** Changes with every write, so that two runs cannot both take the lease. */
  stamp: string;
  leasedUntil: number;
  lateSent: number[];
  toldNotes: { fact: Fact; place: string; at: number }[];
}

/** Longer than a push and a mail can take together. */
const LEASE = MINUTE;
/** With the retries' pauses, about ten minutes. */
const TRIES_BEFORE_HELPER = 6;
/** After this many it goes to the back of the queue. */
const MOST_PASSES = 10;

export async function settleInbox(services: Services, readerId: string): Promise<void> {
  // A fact that came while this run held the lease was left to it.
  for (let pass = 0; pass < MOST_PASSES; pass++)
    if (!(await sendWhatIsDue(services, readerId))) return;
  await wakeInbox(services, readerId);
}

/** Answers whether the inbox must be read again. */
async function sendWhatIsDue(services: Services, readerId: string): Promise<boolean> {
  const { store, clock } = services;
  const pk = inboxOf(readerId);
  // The lease is read before the facts, so if it is unchanged, so are they.
  const key = { pk, sk: 'delivery' };
  const stored = await store.all<FactItem | Sending>(pk, '', { to: `${FACT}~` });
  const sending = stored.find((it): it is Sending => it.sk === key.sk);
  const items = stored.filter((it): it is FactItem => it.sk.startsWith(FACT));
  const now = clock();

  const reader = await getPlayer(store, readerId);
  if (!reader) return together([...items, key].map((it) => store.remove(it))).then(() => false);
  if (items.length === 0) return false;
  const channels = await channelsOf(store, readerId);
  const lateSent = (sending?.lateSent ?? []).filter((at) => Math.abs(now - at) < HOUR);
  const toldNotes = (sending?.toldNotes ?? []).filter(({ at }) => Math.abs(now - at) < DAY);
  const habits = {
    timeZone: reader.timeZone,
    quietHours: channels.quietHours,
    // If the one message would not arrive, a helper must be told of each turn.
    hasDigest: typeof channels.digestHour === 'number' && worksFor(services, channels),
    lateSent,
  };
  const waitUntil = async (time: number | null): Promise<false> => {
    if (time !== null) await setTimer(store, pk, time);
    return false;
  };

  // Checking a fact costs reads, so none is checked while none could go.
  const hoped = items.map((item) => ({
    ...entryOf(services, item),
    item,
    ...(tellerOf(services, item).role === 'warning' && { notAfter: 0 }),
  }));
  const hope = planDelivery(hoped, { ...habits, toldNotes: [] }, now);
  if (hope.send.length + hope.drop.length === 0) return waitUntil(hope.lookAgainAt);
  // The run that holds the lease may be dead, so its end is a time to look again.
  if (sending && sending.leasedUntil > now && sending.leasedUntil <= now + 2 * LEASE)
    return waitUntil(sending.leasedUntil);

  const soon = hoped.filter(
    ({ at, role }) => at <= now + (role === 'reminder' || role === 'note' ? HOUR : 0),
  );
  const due = await stillTrue(
    services,
    reader,
    soon.map(({ item }) => item),
  );
  const unread = await Promise.all(
    toldNotes
      .filter((told) => due.some(({ role, place }) => role === 'note' && place === told.place))
      .map(async (told) => ((await check(services, reader, told.fact)) ? told : [])),
  );
  const plan = planDelivery(due, { ...habits, toldNotes: unread.flat() }, now);
  const later = planDelivery(
    hoped.filter((it) => !soon.includes(it)),
    { ...habits, toldNotes: [] },
    now,
  );
  if (plan.send.length + plan.drop.length === 0) {
    await waitUntil(later.lookAgainAt);
    return waitUntil(plan.lookAgainAt);
  }

  const lease: Sending = {
    ...key,
    stamp: randomUUID(),
    leasedUntil: clock() + LEASE,
    lateSent,
    toldNotes,
  };
  if (
    (await store.change<Sending>(key, (old) => (old?.stamp === sending?.stamp ? lease : old)))
      ?.stamp !== lease.stamp
  )
    return true;

  const late = [...lateSent, ...plan.send.filter(({ isLate }) => isLate).map(() => now)];
  if (plan.isOverflowing)
    await putFacts(services, [
      { playerId: readerId, news: { kind: 'more', since: late[0] }, at: now },
    ]);
  await together([
    ...plan.drop.map((it) => conclude(services, it)),
    ...plan.send.map((batch) => send(services, reader, channels, batch)),
  ]);

  const notes = plan.send.flatMap(
    ({ entries }) => entries.findLast(({ role, isRider }) => role === 'note' && !isRider) ?? [],
  );
  const told = notes.map(({ item: { playerId, news, at }, place }) => ({
    fact: { playerId, news, at },
    place,
    at: now,
  }));
  const released = {
    ...key,
    stamp: randomUUID(),
    leasedUntil: 0,
    lateSent: late,
    toldNotes: [
      ...toldNotes.filter((old) => !told.some(({ place }) => place === old.place)),
      ...told,
    ],
  };
  await store.change<Sending>(key, (old) => (old?.stamp === lease.stamp ? released : old));
  return true;
}

function entryOf(services: Services, item: FactItem): Entry {
  const { playerId, toHelper, at, progress, isBundled } = item;
  const { role } = tellerOf(services, item);
  return {
    role,
    playerId,
    toHelper,
    place: item.sk,
    at: (progress && nextTry(progress)) ?? at,
    isBegun: progress !== undefined,
    isBundled,
  };
}

async function check(
  services: Services,
  reader: Player,
  fact: Fact,
): Promise<(Telling & { player: Player }) | null> {
  const player =
    fact.playerId === reader.id ? reader : await getPlayer(services.store, fact.playerId);
  const telling =
    player && (await tellerOf(services, fact).check(services, { ...fact, player, reader }));
  return telling && { ...telling, player };
}

/** Clears out those that have been told, are no longer true, or are for another reader now. */
async function stillTrue(
  services: Services,
  reader: Player,
  items: readonly FactItem[],
): Promise<Due[]> {
  const { store } = services;
  const [receipts, people] = await Promise.all([
    store.getMany<Item & { done?: true }>(items.map((item) => receiptKey(idOf(item)))),
    getPlayers(
      store,
      items.map(({ playerId }) => playerId).filter((id) => id !== reader.id),
    ),
  ]);
  const found = items.map(async (item) => {
    const player = item.playerId === reader.id ? reader : people.get(item.playerId);
    const rightReader = player && readerOf(player, item);
    const isTold = receipts.some((it) => it.done && isSameKey(it, receiptKey(idOf(item))));
    if (isTold || rightReader !== reader.id) {
      if (!isTold && rightReader)
        await file(services, rightReader, { ...item, progress: undefined });
      return store.remove(item).then(() => []);
    }
    const telling = await check(services, reader, item);
    if (telling) return { ...entryOf(services, item), ...telling, item };
    return conclude(services, { item }).then(() => []);
  });
  return (await together(found)).flat();
}

async function send(
  services: Services,
  reader: Player,
  channels: Channels,
  batch: Batch<Due>,
): Promise<void> {
  const { entries } = batch;
  const before = entries.every(({ isBegun }) => isBegun) ? entries[0].item.progress : undefined;
  const progress = await deliver(
    services,
    await compose(services, reader, batch),
    channels,
    before,
  );
  const { push, mail } = progress;
  const isOver = nextTry(progress) === null;

  if (
    !push.delivered &&
    !mail.delivered &&
    (isOver || Math.max(push.tries, mail.tries) >= TRIES_BEFORE_HELPER)
  ) {
    const unheard = entries.filter(({ needsHelper, player }) => needsHelper && player === reader);
    await putFacts(
      services,
      unheard.map(({ item: { playerId, news } }) => ({
        playerId,
        news,
        toHelper: true,
        at: services.clock(),
      })),
    );
  }
  await together(
    entries.map((it) =>
      isOver
        ? conclude(services, it, progress)
        : amend<FactItem>(services.store, it.item, { progress, isBundled: batch.places > 1 }),
    ),
  );
}

async function conclude(
  services: Services,
  { item, next }: Pick<Due, 'item' | 'next'>,
  progress = item.progress,
): Promise<void> {
  if (tellerOf(services, item).role === 'asked' && !progress?.mail.delivered)
    await refundMail(services, item.playerId, item.news as Asked);
  if (next && !item.toHelper) await putFacts(services, [next]);
  await finish(services, item);
}
