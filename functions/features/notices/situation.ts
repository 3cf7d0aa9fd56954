import { helpersOf } from '../../../shared/kernel/helpers';
import { DAY, HOUR, MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import type { UnreadNote } from '../notes';
import { getPlayer, getPlayers, type Player } from '../players';
import { silencedFor } from '../reach';
import { notesFor } from './carried';
import { channelsOf, goesToHelper, type Channels } from './channels';
import { isAsked, type Notice } from './notice';
import { afterQuietHours } from './quiet-hours';
import { subjectOf, type Subject } from './subject';
import { waitingOf, type Waiting } from './waiting';

/** A notice, and how things stand at the moment of sending it. */
export interface Situation {
  notice: Notice;
  /** The player whom it concerns. */
  player: Player;
  /** The same player, or their helper. */
  reader: Player;
  channels: Channels;
  subject: Subject | null;
  /** The unread notes that it tells of. */
  notes: UnreadNote[];
  waiting: Waiting;
  /** Everyone whom it may name. */
  people: ReadonlyMap<string, Player>;
  now: number;
}

const AT_THE_TABLE = 2 * MINUTE;
/** However long the quiet hours, a warning leaves this much time to act. */
const LAST_CALL = HOUR;
const GRACE = 15 * MINUTE;

/** Null if the notice is no longer true, or has nobody left to read it. */
export async function situationOf(services: Services, notice: Notice): Promise<Situation | null> {
  const { store, clock } = services;
  const { news, playerId } = notice;
  const subject = 'gameId' in news ? await subjectOf(services, playerId, news) : null;
  const now = clock();
  if ('gameId' in news && !subject) return null;
  if (isAsked(news) && now > notice.at + (news.kind === 'confirm' ? DAY : HOUR)) return null;

  const people = await getPlayers(store, [
    playerId,
    ...(subject?.named ?? []),
    ...('by' in news ? [news.by] : []),
    ...('winners' in news ? news.winners : []),
  ]);
  const player = people.get(playerId);
  if (!player) return null;
  if (news.kind === 'nudge' && (await silencedFor(services, playerId, [news.by])).length > 0)
    return null;
  const isOwnPost = news.kind === 'confirm' || news.kind === 'sign-in';
  const isRelayed = notice.toHelper || (goesToHelper(player) && !isOwnPost);
  const helperId = isRelayed && helpersOf(player)[notice.toSecond ? 1 : 0];
  const helper = helperId ? await getPlayer(store, helperId) : null;
  if ((notice.toHelper || notice.toSecond) && !helper) return null;
  const reader = helper ?? player;
  const channels = await channelsOf(store, reader.id);
  const [notes, waiting] = await Promise.all([
    notesFor(services, notice, player, reader),
    waitingOf(services, news, player, channels),
  ]);
  if (!waiting || (news.kind === 'note' && notes.length === 0)) return null;
  for (const [id, author] of await getPlayers(
    store,
    notes.map(({ by }) => by),
  ))
    if (!people.has(id)) people.set(id, author);
  return { notice, player, reader, channels, subject, notes, waiting, people, now };
}

/** When to look at the notice again. If that is not in the future, it may go. */
export function heldUntil({ notice, player, reader, channels, subject, now }: Situation): number {
  const { news } = notice;
  if (isAsked(news) || news.kind === 'digest' || news.kind === 'daily') return now;
  // They may come back early, so this is looked at each day.
  if ((news.kind === 'reminder' || news.kind === 'nudge') && (player.awayUntil ?? 0) > now)
    return Math.min(player.awayUntil ?? 0, now + DAY);

  const acted = subject?.lastActed([player.id, reader.id], now - AT_THE_TABLE);
  if (acted) return acted + AT_THE_TABLE;
  const morning = afterQuietHours(now, reader.timeZone, channels.quietHours);
  if (news.kind === 'note') {
    // After a night, a turn's notice goes first, to carry it.
    const due = afterQuietHours(notice.at, reader.timeZone, channels.quietHours);
    if (due > notice.at) return Math.max(morning, due + MINUTE);
  }
  return news.kind === 'deadline' ? Math.min(morning, news.deadline - LAST_CALL) : morning;
}

/** Whether something other than quiet hours has kept it, so that others may have piled up with it. */
export function isLate({ notice, reader, channels, now }: Situation, owedSince: number): boolean {
  if (isAsked(notice.news) || now <= owedSince + 2 * GRACE) return false;
  return now > afterQuietHours(owedSince + GRACE, reader.timeZone, channels.quietHours) + GRACE;
}
