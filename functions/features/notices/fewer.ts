import { HOUR } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { loadTournament } from '../tournaments';
import { amendSettings, goesToHelper } from './channels';
import { isAsked, isTurnNews, type News, type PlannedNotice } from './notice';
import { afterQuietHours } from './quiet-hours';
import type { Situation } from './situation';
import { isReachable } from './status';
import { begunTogether, tablesWaitingFor } from './waiting';

/** Leaves a notice to the reader's one message a day, if they have chosen that. Answers whether it did. */
export async function isLeftToDigest(
  services: Services,
  { notice: { news }, player, reader, channels, now }: Situation,
): Promise<boolean> {
  // Someone is waiting for each of these, or a game is at stake.
  const cannotWait = isAsked(news) || ['deadline', 'link-wanted', 'digest'].includes(news.kind);
  if (typeof channels.digestHour !== 'number' || cannotWait) return false;
  // The message would not arrive, and a helper must then be told.
  if (!(await isReachable(services, reader.id))) return false;
  const isCounted =
    (reader === player && news.kind === 'note') ||
    ((reader === player || goesToHelper(player)) && (isTurnNews(news) || news.kind === 'invited'));
  if (!isCounted) await amendSettings(services.store, reader.id, { withheldAt: now });
  return true;
}

/** The one notice that stands for this and for others that fall due with it, if there are any. */
export async function bundleOf(
  services: Services,
  situation: Situation,
): Promise<PlannedNotice | null> {
  const { notice, player, reader, now } = situation;
  if (notice.progress || notice.toHelper) return null;
  const news =
    (await begunWithOthers(services, situation)) ?? (await dueWithOthers(services, situation));
  // A helper is told table by table what to pass on.
  if (!news || !(await isReachable(services, reader.id))) return null;
  return { playerId: player.id, news, at: now, toSecond: notice.toSecond };
}

async function begunWithOthers(
  services: Services,
  { notice: { news }, player, subject }: Situation,
): Promise<News | null> {
  const tournamentId = (subject?.game ?? subject?.duel)?.setup.tournamentId;
  if (!tournamentId || (news.kind !== 'turn' && news.kind !== 'started') || news.version > 1)
    return null;
  const tournament = await loadTournament(services, tournamentId);
  const version = tournament?.pairings
    .flatMap(({ games }) => games)
    .find(({ id }) => id === news.gameId)?.begunIn;
  return tournament && version && begunTogether(tournament, player.id, version).length > 1
    ? { kind: 'tables-begun', tournamentId, version }
    : null;
}

/** Turns that waited out the same night, and reminders. */
async function dueWithOthers(
  { store }: Services,
  { notice, player, reader, channels, now }: Situation,
): Promise<News | null> {
  const { kind } = notice.news;
  const wasHeld = afterQuietHours(notice.at, reader.timeZone, channels.quietHours) > notice.at;
  const mayShare = kind === 'reminder' || (wasHeld && (kind === 'turn' || kind === 'invited'));
  return mayShare && (await tablesWaitingFor(store, player.id)) > 1
    ? { kind: 'tables-waiting', hour: Math.floor(now / HOUR) }
    : null;
}
