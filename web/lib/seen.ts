import { createEffect, createMemo, onCleanup, type Accessor } from 'solid-js';
import type { Note } from '../../shared/contract/notes';
import { actingId, api } from './api';
import { playsHere } from './session';
import { say } from './voice';
import { wordsOf } from './words';

const t = wordsOf('lobby');

/** Less than 1, since sizes are rounded. */
const WHOLE = 0.95;

let batch: { id: string; spoken: string }[] = [];

/**
 * Once an unread note has come wholly into sight, tells the server and reads it out. A helper who only
 * stands in for a grown-up leaves it unread.
 */
export function watchForSeen(element: Element, note: Note, author: string): void {
  const as = actingId();
  if (!note.isUnread || !playsHere(as)) return;
  const text = note.text ?? (note.sticker ? t(`sticker.${note.sticker}`) : '');
  const spoken = t(text ? 'notes.spoken' : 'notes.spoken.voice', { name: author, text });
  whenSeen(element, () => batch.push({ id: note.id, spoken }) === 1 && setTimeout(() => flush(as)));
}

export function whenSeen(element: Element, then: () => unknown): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(isReadable)) return;
      observer.disconnect();
      then();
    },
    { threshold: [0.25, 0.5, 0.75, WHOLE] },
  );
  observer.observe(element);
  onCleanup(() => observer.disconnect());
}

/** In large text a note may be higher than the screen. */
function isReadable({ intersectionRatio, intersectionRect }: IntersectionObserverEntry): boolean {
  return intersectionRatio >= WHOLE || intersectionRect.height >= innerHeight / 2;
}

function flush(as: string | null): void {
  const seen = batch;
  batch = [];
  say(seen.map(({ spoken }) => spoken).join(' '));
  api('POST /api/me/seen', {
    body: { noteIds: seen.map(({ id }) => id) },
    as,
    isRepeated: true,
  }).catch(() => {});
}

/** An unread row leads to `#notes`. Once they have come, this brings the first that is unread into sight. */
export function scrollToNotes(section: Element, haveCome: Accessor<boolean>): void {
  const isReady = createMemo(haveCome);
  createEffect(() => {
    if (!isReady() || location.hash !== '#notes') return;
    requestAnimationFrame(() =>
      (section.querySelector('.note .badge') ?? section).scrollIntoView({ block: 'center' }),
    );
  });
}
