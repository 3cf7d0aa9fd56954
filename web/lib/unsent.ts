// Nothing that a person has made is lost to a reload, an update or Back without a question.
import { useBeforeLeave } from '@solidjs/router';
import { onCleanup, type Accessor } from 'solid-js';
import { wordsOf } from './words';

const t = wordsOf('media');

const guards = new Set<Accessor<boolean>>();

export function hasUnsent(): boolean {
  return [...guards].some((isUnsent) => isUnsent());
}

/** For as long as its component lives. */
export function useUnsentGuard(isUnsent: Accessor<boolean>): void {
  function beforeUnload(event: BeforeUnloadEvent): void {
    if (!isUnsent()) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    Object.assign(event, { returnValue: true });
  }
  guards.add(isUnsent);
  addEventListener('beforeunload', beforeUnload);
  onCleanup(() => {
    guards.delete(isUnsent);
    removeEventListener('beforeunload', beforeUnload);
  });
  useBeforeLeave((event) => {
    // Back only closes a dialog that is open.
    const isForDialog = typeof event.to === 'number' && document.querySelector('dialog[open]');
    if (!isUnsent() || event.defaultPrevented) return;
    if (isForDialog) isForDialog.dispatchEvent(new Event('close'));
    if (isForDialog || !confirm(t('unsent.leave'))) event.preventDefault();
  });
}
