import { setTimeout as pause } from 'node:timers/promises';
import { SECOND } from '../../../shared/kernel/time';
import { Refusal } from '../refusal';

const MOST_TRIES = 30;

/**
 * Call it before each try at a write that others may get in ahead of. After two failures it waits a random
 * while, which grows, so that a crowd spreads out. When the tries are used up it throws.
 */
export async function backOff(failures: number): Promise<void> {
  if (failures >= MOST_TRIES) throw new Refusal('try-again');
  if (failures > 1) await pause(Math.random() * Math.min(5 * 2 ** failures, SECOND));
}
