import { randomUUID } from 'node:crypto';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { LIMITS } from '../../../shared/kernel/limits';
import { HOUR, MINUTE } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { spend } from '../../platform/store/counter';
import { setTimer } from '../../platform/store/due';
import { amend } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayer } from '../players';
import { claimNotes } from './carried';
import { goesToHelper } from './channels';
import { deliver, nextTry, startingProgress } from './deliver';
import { bundleOf, isLeftToDigest } from './fewer';
import { hold } from './held';
import { refundMail } from './mail-limits';
import {
  createNotice,
  isAsked,
  isBundle,
  isTurnNews,
  noticeKey,
  type Notice,
  type Progress,
} from './notice';
import { heldUntil, isLate, situationOf, type Situation } from './situation';
import { nextReminder } from './waits';

/** Longer than a push and a mail can take together. */
const LEASE = MINUTE;
/** With the retries' pauses, about ten minutes. */
const TRIES_BEFORE_HELPER = 6;

export async function settleNotice(services: Services, id: string): Promise<void> {
  const { store, clock } = services;
  const notice = await store.get<Notice>(noticeKey(id));
  if (!notice || notice.done) return;
  const before = notice.progress ?? startingProgress(notice);
  // The run that holds the lease may be dead, so its end is a time to look again.
  const notBefore = Math.max(notice.leasedUntil ?? 0, nextTry(before) ?? 0);
  if (notBefore > clock()) return setTimer(store, notice.pk, notBefore);

  await copyForSecond(services, notice);
  const situation = await situationOf(services, notice);
  if (!situation || (await isLeftToDigest(services, situation)))
    return bury(services, notice, before);
  const held = heldUntil(situation);
  if (held > situation.now) return hold(services, situation, held);

  const bundle = await bundleOf(services, situation);
  if (bundle) {
    await together([createNotice(services, bundle), remindLater(services, situation)]);
    return bury(services, notice, before);
  }

  const leased = await takeLease(services, notice);
  if (!leased) return setTimer(store, notice.pk, clock() + LEASE);

  const isCrowdedOut = isLate(situation, before.owedSince) && !(await admit(services, situation));
  const notes = await claimNotes(services, situation);
  if (notice.news.kind === 'note' && notes.length === 0) return bury(services, notice, before);
  const progress = isCrowdedOut ? null : await deliver(services, { ...situation, notes }, before);
  const next = progress && nextTry(progress);
  await together([
    progress && tellHelper(services, situation, progress),
    next === null && remindLater(services, situation),
  ]);
  if (next === null) return bury(services, notice, progress);

  await store.change<Notice>(notice, (old) =>
    old?.leases === leased.leases && progress ? { ...old, progress, leasedUntil: undefined } : old,
  );
  await setTimer(store, notice.pk, next);
}

/** What goes to a helper goes to both, each in their own hours and by their own channels. */
async function copyForSecond(services: Services, notice: Notice): Promise<void> {
  const { playerId, news, toHelper, toSecond, at } = notice;
  // Each helper's copies make a bundle of their own.
  if (toSecond || notice.progress || isAsked(news) || isBundle(news)) return;
  const player = await getPlayer(services.store, playerId);
  if (player?.secondHelperId && (toHelper || goesToHelper(player)))
    await createNotice(services, { playerId, news, toHelper, toSecond: true, at });
}

/** The lease has a name, so that it is still this run's if its first reply is lost. */
async function takeLease({ store, clock }: Services, notice: Notice): Promise<Notice | null> {
  const lease = { lease: randomUUID(), leases: notice.leases + 1, leasedUntil: clock() + LEASE };
  const after = await store.change<Notice>(notice, (old) =>
    old?.leases === notice.leases && !old.done ? { ...old, ...lease } : old,
  );
  return after?.lease === lease.lease ? after : null;
}

async function bury(services: Services, notice: Notice, progress: Progress | null): Promise<void> {
  if (isAsked(notice.news) && !progress?.mail.delivered)
    await refundMail(services, notice.playerId, notice.news);
  await amend<Notice>(services.store, notice, {
    done: true,
    news: undefined,
    playerId: undefined,
    progress: undefined,
  });
}

/** After an outage a reader gets a few notices, and one more that stands for all the rest. */
async function admit(services: Services, { notice, reader, now }: Situation): Promise<boolean> {
  const isSummary = notice.news.kind === 'more';
  const allowance = isSummary
    ? { name: `late-summaries#${reader.id}`, most: 1, period: HOUR }
    : { name: `late-notices#${reader.id}`, most: LIMITS.lateNoticesAnHour, period: HOUR };
  if (await spend(services.store, allowance, now)) return true;
  const news = { kind: 'more', hour: Math.floor(now / HOUR) } as const;
  if (!isSummary) await createNotice(services, { playerId: reader.id, news, at: now });
  return false;
}

async function tellHelper(
  services: Services,
  { notice: { news }, player, reader, now }: Situation,
  progress: Progress,
): Promise<void> {
  const { push, mail } = progress;
  if (!player.helperId || reader !== player || push.delivered || mail.delivered) return;
  if (!isTurnNews(news) || (news.kind === 'nudge' && isHelpedBy(player, news.by))) return;
  if (nextTry(progress) === null || Math.max(push.tries, mail.tries) >= TRIES_BEFORE_HELPER)
    await createNotice(services, { playerId: player.id, news, toHelper: true, at: now });
}

async function remindLater(services: Services, { notice, subject, now }: Situation): Promise<void> {
  const planned =
    subject?.wait &&
    !notice.toHelper &&
    !notice.toSecond &&
    nextReminder(subject.wait, notice.news.kind, now);
  if (planned) await createNotice(services, planned);
}
