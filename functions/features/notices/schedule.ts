import { localTime } from '../../../shared/kernel/calendar';
import { MINUTE, stillAhead } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { setTimer, wake } from '../../platform/store/due';
import { changeSettings, settingsOf, type NoticeSettings } from '../channels';
import { getPlayer, type Player } from '../players';
import { putFacts } from './inbox';

// The two notices that come at an hour of the player's choosing. Each player who wants one has a stream with a timer.

/** Every zone's hours begin on one. */
const QUARTER = 15 * MINUTE;

type Hours = Pick<NoticeSettings, 'digestHour' | 'dailyHour'>;

export async function chooseHours(
  services: Services,
  playerId: string,
  hours: Hours,
): Promise<void> {
  await changeSettings(services.store, playerId, { ...hours, hoursChosenAt: services.clock() });
  await wakeSchedule(services, playerId);
}

export function wakeSchedule({ store, clock }: Services, playerId: string): Promise<void> {
  return wake(store, `schedule#${playerId}`, clock());
}

export async function settleSchedule(services: Services, playerId: string): Promise<void> {
  const { store, clock } = services;
  const [player, { digestHour, dailyHour, hoursChosenAt = 0 }] = await Promise.all([
    getPlayer(store, playerId),
    settingsOf(store, playerId),
  ]);
  // The one message holds the reminder too.
  const [kind, hour] =
    typeof digestHour === 'number'
      ? (['digest', digestHour] as const)
      : (['daily', dailyHour] as const);
  if (!player || typeof hour !== 'number') return;

  /** The date whose hour has come, if it has. An hour that a change of clocks leaves out has come with the next. */
  const dueOn = (time: number): string | null => {
    const { date, minute } = localTime(time, player.timeZone);
    return minute >= hour * 60 ? date : null;
  };
  const now = clock();
  const date = dueOn(now);
  if (date && date !== dueOn(hoursChosenAt))
    await putFacts<Scheduled>(services, [{ playerId, news: { kind, date }, at: now }]);

  let next = now - (now % QUARTER);
  while ([null, date].includes(dueOn(next))) next += QUARTER;
  await setTimer(store, `schedule#${playerId}`, next);
}

export interface Scheduled {
  kind: 'digest' | 'daily';
  date: string;
}

export function isTimely(
  { clock }: Services,
  { date }: Scheduled,
  { timeZone, awayUntil }: Player,
): boolean {
  return date === localTime(clock(), timeZone).date && !stillAhead(awayUntil, clock());
}
