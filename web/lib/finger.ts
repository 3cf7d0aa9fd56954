import { SECOND } from '../../shared/kernel/time';

/** A native menu may keep the lifting of a finger from the page. */
const LONGEST_PRESS = 3 * SECOND;
/** The click comes a moment after the finger has lifted. */
const UNTIL_CLICK = 50;

let press: Promise<void> | undefined;
let end = (): void => {};

addEventListener(
  'pointerdown',
  () => {
    press = new Promise((resolve) => setTimeout((end = resolve), LONGEST_PRESS));
  },
  true,
);
for (const type of ['pointerup', 'pointercancel'])
  addEventListener(type, () => setTimeout(end, UNTIL_CLICK), true);

/** Waits for the end of a tap that has begun, so that what it began on is still there. */
export async function afterTap(): Promise<void> {
  await press;
}
