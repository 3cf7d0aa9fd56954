import { isPerson } from '../../../shared/game/bot-ids';
import { helpersOf } from '../../../shared/kernel/helpers';
import { DAY, SECOND } from '../../../shared/kernel/time';
import { derivedId } from '../../platform/keys';
import type { Services } from '../../platform/services/services';
import { dueAt, wake } from '../../platform/store/due';
import { isSameKey, type Item, type Key } from '../../platform/store/store';
import { together } from '../../platform/together';
import { goesToHelper, type Progress } from '../channels';
import { getPlayers, type Player } from '../players';
import type { Fact } from './facts';

/** A fact for one reader. */
export interface Copy extends Fact {
  /** Of what goes to a helper, the copy for the second. */
  toSecond?: true;
  progress?: Progress;
  isBundled?: boolean;
}

export type FactItem = Item & Copy;

export const FACT = 'fact#';

/** An older fact is not taken, as the receipt for it may be gone. */
const FRESH_FOR = 40 * DAY;

export function inboxOf(readerId: string): string {
  return `inbox#${readerId}`;
}

export function idOf({ playerId, news, toHelper, toSecond }: Copy): string {
  // The store does not keep the order of fields.
  const fields = Object.entries(news).map(([field, value]) => `${field}=${String(value)}`);
  return derivedId(
    playerId,
    toHelper ? 'helper' : 'player',
    ...fields.sort(),
    ...(toSecond ? ['second'] : []),
  );
}

/** It stands for a fact that has been dealt with, so that the same is not told again. */
export function receiptKey(id: string): Key {
  return { pk: `notice#${id}`, sk: 'notice' };
}

export function readerOf(
  player: Player,
  { news: { kind }, toHelper, toSecond }: Copy,
): string | undefined {
  const isRelayed = toHelper || (goesToHelper(player) && kind !== 'confirm' && kind !== 'sign-in');
  const reader = isRelayed ? helpersOf(player)[toSecond ? 1 : 0] : player.id;
  return toSecond && (!isRelayed || kind === 'test') ? undefined : reader;
}

/**
 * Puts each fact into the inbox of whoever should read it. The same fact is told once, however often it is put.
 * With `isHurried`, one that waits there already is looked at again.
 */
export async function putFacts<News extends { kind: string }>(
  services: Services,
  facts: readonly Fact<News>[],
  isHurried = false,
): Promise<void> {
  const { store, clock } = services;
  const fresh = facts.filter(({ playerId, at }) => isPerson(playerId) && at >= clock() - FRESH_FOR);
  if (fresh.length === 0) return;
  const people = await getPlayers(
    store,
    fresh.map(({ playerId }) => playerId),
  );
  const copies = fresh
    .flatMap((fact): Copy[] => [fact, { ...fact, toSecond: true }])
    .flatMap((copy) => {
      const player = people.get(copy.playerId);
      const readerId = player && readerOf(player, copy);
      return readerId ? { copy, readerId, receipt: receiptKey(idOf(copy)) } : [];
    });
  const receipts = await store.getMany(copies.map(({ receipt }) => receipt));
  const untold = copies.filter(({ receipt }) => !receipts.some((it) => isSameKey(it, receipt)));
  await together(
    untold.map(
      async ({ copy, readerId }) =>
        !(await file(services, readerId, copy)) && isHurried && wakeInbox(services, readerId),
    ),
  );
}

/** Answers false if it is there already. */
export function file(
  { store }: Services,
  readerId: string,
  { playerId, news, at, toHelper, toSecond, progress }: Copy,
): Promise<boolean> {
  const copy = { playerId, news, at, toHelper, toSecond, progress };
  const pk = inboxOf(readerId);
  return store.putNew<FactItem>({ pk, sk: FACT + idOf(copy), ...dueAt(pk, at), ...copy });
}

export async function finish({ store, clock }: Services, item: FactItem): Promise<void> {
  const expires = Math.ceil((Math.max(item.at, clock()) + 2 * FRESH_FOR) / SECOND);
  await store.put({ ...receiptKey(idOf(item)), done: true, expires });
  await store.remove(item);
}

export function wakeInbox({ store, clock }: Services, readerId: string): Promise<void> {
  return wake(store, inboxOf(readerId), clock());
}
