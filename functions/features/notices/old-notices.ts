// Version 1.0 kept each notice that waited in a stream of its own, where its receipt now lies.
import type { Services } from '../../platform/services/services';
import type { Item } from '../../platform/store/store';
import { getPlayer, playerStream } from '../players';
import { file, putFacts, readerOf, receiptKey, type Copy } from './inbox';

export async function moveOldNotice(services: Services, id: string): Promise<void> {
  const { store } = services;
  const old = await store.get<Item & Partial<Copy>>(receiptKey(id));
  const player = old?.playerId ? await getPlayer(store, old.playerId) : null;
  if (!old?.news) return;
  // These two stood for several, whose own notices are gone.
  const news = old.news.kind.startsWith('tables-') ? { kind: 'more', since: old.at } : old.news;
  const copy = { ...(old as Copy), news };
  const readerId = player && readerOf(player, copy);
  if (readerId) await file(services, readerId, copy);
  await store.remove(old);
  // The copy for a second helper was made only as the first was sent.
  if (!old.toSecond && !old.progress) await putFacts(services, [copy]);
}

/** What waits for a reader's morning moves together, so that it can go as one message. */
export async function moveHeldNotices(services: Services, playerId: string): Promise<void> {
  for (const row of await services.store.all(playerStream(playerId), 'held#')) {
    await moveOldNotice(services, row.sk.slice('held#notice#'.length));
    await services.store.remove(row);
  }
}
