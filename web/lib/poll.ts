import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js';
import type { AnswerOf, RouteName } from '../../shared/contract/routes';
import { MINUTE, SECOND } from '../../shared/kernel/time';
import { ApiError, isOffline, isPassing, request, type Input } from './api';
import { afterTap } from './finger';

export interface Poll<Body> {
  value: Accessor<Body | undefined>;
  /** A refusal, for as long as it is the latest answer. */
  error: Accessor<unknown>;
  /** Takes a value that a command answered. */
  put: (value: Body) => void;
  refresh: () => Promise<void>;
}

export interface PollOptions<Body> {
  /** The wait before the next request. `usual` grows from `fastest` to 30 s while nothing happens. */
  delay?: (value: Body, usual: number) => number;
  fastest?: number;
  /** Whether to tell the server, now and then, that someone is at the screen. */
  saysHere?: boolean;
  /** Answers can overtake one another. A value that is older than the one held is dropped. */
  versionOf?: (value: Body) => number;
}

const SLOWEST = 30 * SECOND;
const WHILE_OFFLINE = 3 * SECOND;
/** With the wait for the next request, this stays under the 50 s for which the server believes it. */
const SAY_HERE_EVERY = 24 * SECOND;
const IDLE_AFTER = 10 * MINUTE;

/** Keeps a resource fresh with conditional GETs, only while the page is visible. */
export function createPoll<Name extends RouteName>(
  name: Name,
  options: Input<Name> & PollOptions<AnswerOf<Name>>,
): Poll<AnswerOf<Name>> {
  type Body = AnswerOf<Name>;
  const { delay, fastest = SECOND, versionOf } = options;
  const [value, setValue] = createSignal<Body>();
  const [error, setError] = createSignal<unknown>();
  let etag: string | null = null;
  let lively = Date.now();
  let askedAt = 0;
  let touchedAt = lively;
  let saidHereAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  function take(next: Body, tag: string | null): void {
    const held = value();
    if (held && versionOf && versionOf(next) < versionOf(held)) return;
    etag = tag;
    lively = Date.now();
    setValue(() => next);
  }

  function schedule(): void {
    clearTimeout(timer);
    if (stopped || document.hidden) return;
    const held = value();
    const usual = Math.min(Math.max((Date.now() - lively) / 10, fastest), SLOWEST);
    const wait = error()
      ? SLOWEST
      : isOffline()
        ? Math.min(usual, WHILE_OFFLINE)
        : held && delay
          ? delay(held, usual)
          : usual;
    timer = setTimeout(() => void refresh(), askedAt + wait - Date.now());
  }

  async function refresh(): Promise<void> {
    clearTimeout(timer);
    askedAt = Date.now();
    try {
      // CloudFront may drop the standard header, so the tag also goes in one of our own.
      const known = etag && { 'If-None-Match': etag, 'Magpie-Known': etag };
      const isHere = options.saysHere && !document.hidden && askedAt - touchedAt < IDLE_AFTER;
      const here = isHere && askedAt - saidHereAt > SAY_HERE_EVERY && { 'Magpie-Here': 'yes' };
      if (here) saidHereAt = askedAt;
      const headers = { ...options.headers, ...known, ...here };
      const { body, etag: tag } = await request(name, { ...options, headers });
      await afterTap();
      // Where neither gets through, the same answer again is still no news.
      if (JSON.stringify(body) === JSON.stringify(value())) etag = tag;
      else if (body !== undefined) take(body, tag);
      setError(undefined);
    } catch (failure) {
      const mayPass =
        isPassing(failure) || (failure instanceof ApiError && failure.status >= 500 && value());
      if (!mayPass) setError(() => failure);
    }
    schedule();
  }

  function stir(): void {
    touchedAt = lively = Date.now();
    schedule();
  }
  const wakers = ['visibilitychange', 'online', 'pointerdown', 'keydown'];
  onMount(() => {
    for (const event of wakers) addEventListener(event, stir);
    void refresh();
  });
  onCleanup(() => {
    stopped = true;
    clearTimeout(timer);
    for (const event of wakers) removeEventListener(event, stir);
  });

  return {
    value,
    error,
    refresh,
    put(next) {
      take(next, null);
      askedAt = Date.now();
      schedule();
    },
  };
}
