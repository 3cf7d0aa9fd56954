import { createEffect, on, onCleanup } from 'solid-js';
import { MINUTE, SECOND } from '../../shared/kernel/time';
import { api, serverRelease } from '../lib/api';
import { remember, remembered } from '../lib/storage';
import { hasUnsent } from '../lib/unsent';
import { isPublished } from './published';

const STILL_FOR = 5 * SECOND;
const BETWEEN_RELOADS = 20 * SECOND;

/** Reloads the page once Magpie has been updated, at a moment when that loses nothing. */
export function followReleases(): void {
  let touchedAt = 0;
  let editedPage: string | undefined;
  for (const event of ['pointerdown', 'keydown'])
    addEventListener(event, () => (touchedAt = Date.now()));
  addEventListener('input', () => (editedPage = location.pathname));

  const isBusy = (): boolean =>
    editedPage === location.pathname ||
    hasUnsent() ||
    document.querySelector('dialog[open], [aria-busy="true"]') !== null ||
    Date.now() - touchedAt < STILL_FOR;

  // On AWS the API is updated before the site, and a reload in between would bring the old page back for good.
  async function reloadInto(release: string, signal: AbortSignal): Promise<void> {
    for (let wait = SECOND; !signal.aborted;) {
      if (isBusy()) wait = SECOND;
      else if (document.hidden || !(await isPublished(release))) wait = Math.min(2 * wait, MINUTE);
      else if (!isBusy() && !signal.aborted) return location.reload();
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  createEffect(
    on(serverRelease, (release, before) => {
      const superseded = new AbortController();
      onCleanup(() => superseded.abort());
      if (release && before) void reloadInto(release, superseded.signal);
    }),
  );

  // An app on the Home Screen can lie open for weeks, on a screen that asks the server nothing.
  addEventListener('visibilitychange', () => {
    if (!document.hidden) api('GET /api/health', { isRepeated: false, as: null }).catch(() => {});
  });

  // A file did not come: its release is gone, or the browser will not ask for it again. If reloading did not help just now, the error is shown.
  addEventListener('vite:preloadError', () => void reloadOnceReached().catch(() => {}));
  async function reloadOnceReached(): Promise<void> {
    await api('GET /api/health', { as: null });
    if (Date.now() - Number(remembered('reloadedAt')) < BETWEEN_RELOADS) return;
    remember('reloadedAt', String(Date.now()));
    location.reload();
  }
}
