import { createSignal, Show, type JSX } from 'solid-js';
import { later } from '../lib/screens';
import { household, me, session } from '../lib/session';
import { remember, remembered } from '../lib/storage';

const GrownUpCheck = later(() => import('./GrownUpCheck'), 'GrownUpCheck');

/** The player for whom a grown-up has answered. */
const [openFor, setOpenFor] = createSignal<string | null>(null);

/** Called on the screens that a child uses, so that the check does not stay answered. */
export function closeGrownUpCheck(): void {
  setOpenFor(null);
}

/** A child can tap any face, so it is the device that counts. */
function childPlaysHere(): boolean {
  const known = remembered('childWasHere') ? household() : session().players;
  return known.some(({ child }) => child);
}

function isAsked(inPlay: boolean): boolean {
  if (me()?.child) return true;
  if (!inPlay) return childPlaysHere();
  return childPlaysHere() && !me()?.comfort && remembered('childWasHere') === 'yes';
}

function pass(): void {
  if (!me()?.child) remember('childWasHere', 'earlier');
  setOpenFor(me()?.id ?? null);
}

/**
 * Where a child may be at the screen, a grown-up answers a question first. A `page`, and whatever is
 * `strict`, asks on any device where a child plays: use it for a way to sign in and for what cannot
 * be undone. The rest is part of play, and asks once after a child's visit, and never in comfort mode.
 */
export function GrownUp(props: {
  page?: boolean;
  strict?: boolean;
  children: JSX.Element;
}): JSX.Element {
  return (
    <Show
      when={openFor() === me()?.id || !isAsked(!props.page && !props.strict)}
      fallback={<GrownUpCheck page={props.page} onPass={pass} />}
    >
      {props.children}
    </Show>
  );
}
