import { MEMBERS, startFamily } from '../cost/family';
import { startMeter, type Counted } from '../cost/meter';
import { ALWAYS_FREE, ASSUMED, priceOf, runUsage, times, total } from '../cost/prices';
import { readStack } from '../cost/stack';
import { digits, dollars, whole, type Row } from '../rows';
import { sum } from '../timing';

const MINUTES_A_MONTH = 730 * 60;
const DUELS_OF_EACH_GAME = 6;
const DUELS_KEPT = 1000;
const DAYS = 30;

const flipsIn = (all: Counted[]) =>
  total(
    all.flatMap(({ parts }) =>
      parts.flatMap(([name, usage]) => (name.endsWith('/moves') ? usage : [])),
    ),
  );

export async function measure(): Promise<Row[]> {
  const stack = await readStack();
  const meter = await startMeter(stack);
  const sweep = total([
    runUsage(await meter.idleSweep(), stack.workerGigabytes),
    { logBytes: ASSUMED.logLineBytes },
  ]);

  const family = await startFamily(meter);
  const firstVisit = await family.firstVisit();
  const [photo, voice] = [await family.photo(), await family.voiceNote()];
  const day = await family.day();
  const duels = [];
  while (duels.length < 2 * DUELS_OF_EACH_GAME)
    duels.push(
      await family.duel({ game: 'match', album: family.family.id }),
      await family.duel({ game: 'steal' }),
    );
  const mean = (of: (duel) => number) => sum(duels.map(of)) / duels.length;

  const duel = times(1 / duels.length, total(duels.map(({ usage }) => usage)));
  const duelFlips = times(1 / duels.length, flipsIn(duels));
  const parts = {
    duels: times(MEMBERS * DAYS, duel),
    'daily tables and Home': times(MEMBERS * DAYS, day.usage),
    'voice notes': times(MEMBERS * DAYS, voice.usage),
    photos: total([times(DAYS, photo.usage), times(MEMBERS, firstVisit.usage)]),
  };
  const month = total(Object.values(parts));
  const monthFlips = times(MEMBERS * DAYS, total([duelFlips, flipsIn([day])]));
  const stored = DUELS_KEPT * mean((it) => it.stored);
  const idle = total([
    times(MINUTES_A_MONTH / stack.sweepMinutes, sweep),
    { tableByteMonths: stored, recoveryByteMonths: stored },
    // The client is in the site's bucket as well as among the deployed assets.
    { alarms: stack.alarms, metrics: stack.metrics, bucketByteMonths: 2 * stack.assetBytes },
  ]);

  const besideFlips = (all: typeof duel, flips: typeof duel) => ({
    beside: `${dollars(priceOf(flips))}, its moves alone`,
    ratio: priceOf(all) / priceOf(flips),
  });
  const shares = Object.entries(parts).map(([name, it]) => `${name} ${dollars(priceOf(it))}`);
  return [
    {
      figure: `A duel on AWS, the mean of ${duels.length}`,
      magpie: `${dollars(priceOf(duel))}: ${digits(
        mean((it) => it.rounds),
        2,
      )} rounds, ${whole(mean((it) => it.moves))} moves, ${whole(duel.gatewayRequests!)} requests`,
      ...besideFlips(duel, duelFlips),
    },
    {
      figure: `A month of play for a family of ${MEMBERS}`,
      magpie: `${dollars(priceOf(month))}: ${shares.join(', ')}`,
      ...besideFlips(month, monthFlips),
    },
    {
      figure: "That month's whole bill, within the allowances that every account has",
      magpie: dollars(priceOf(total([month, idle]), ALWAYS_FREE)),
      beside: `${dollars(priceOf(idle, ALWAYS_FREE))}, an idle month`,
    },
  ];
}
