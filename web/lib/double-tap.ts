const DOUBLE_TAP = 500;
/** How far a shaky finger drifts between its two taps, in pixels. */
const DRIFT = 48;
const CONTROLS = 'a, button, label, summary, input, select, dialog';
/** These do the next thing each time, with no change that a finger could notice. */
const REPEATING = '.prompt-buttons, .person';

let last:
  { event: MouseEvent; control: Element | null; text?: string | null; all: Element[] } | undefined;

/** Whether the latest tap was on a control in there, so that the next cannot be the second half of one elsewhere. */
export function wasLastTapIn(area: Element | undefined): boolean {
  return Boolean(area?.contains(last?.control ?? null));
}

/** Keeps a control that has just come under a finger from taking that finger's second tap. */
export function ignoreDoubleTaps(): void {
  let isTouch = false;
  let isJudged = false;
  addEventListener(
    'pointerdown',
    (event) => ([isTouch, isJudged] = [event.pointerType === 'touch', false]),
    true,
  );

  function isSecondTap(event: MouseEvent, control: Element): boolean {
    if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_TAP) return false;
    const { clientX: x, clientY: y } = last.event;
    // `detail` counts a mouse's clicks. Safari does not count taps.
    if (!(isTouch || event.detail > 1) || Math.hypot(event.clientX - x, event.clientY - y) > DRIFT)
      return false;
    if (control === last.control)
      return control.textContent !== last.text || Boolean(control.closest(REPEATING));
    return !last.all.includes(control) || control.contains(document.elementFromPoint(x, y));
  }

  addEventListener(
    'click',
    (event) => {
      // A key clicks with no pointer, and a label clicks its field too.
      if (event.detail === 0 || isJudged) return;
      isJudged = true;
      const control = (event.target as Element).closest(CONTROLS);
      if (control && isSecondTap(event, control)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = {
          event,
          control,
          text: control?.textContent,
          all: [...document.querySelectorAll(CONTROLS)],
        };
      }
    },
    true,
  );
}
