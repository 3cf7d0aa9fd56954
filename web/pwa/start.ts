import { createEffect, createRoot, on } from 'solid-js';
import { createComponent, render } from 'solid-js/web';
import { language, loadWords } from '../lib/words';
import { FileReady } from './FileReady';
import { keepOfflinePage } from './offline-page';
import { followReleases } from './releases';

/** None of this is needed to play, so a failure waits for the next start. */
function attempt(work: () => Promise<unknown>): void {
  work().catch(() => {});
}

export async function start(): Promise<void> {
  const [{ keepNotices }] = await Promise.all([import('../features/notices/start'), loadWords()]);
  createRoot(() => {
    followReleases();
    render(() => createComponent(FileReady, {}), document.body);
    // Over plain http a browser offers none of the rest.
    if (!('serviceWorker' in navigator)) return;
    attempt(() => navigator.serviceWorker.register('/sw.js'));
    createEffect(on(language, () => attempt(keepOfflinePage)));

    keepNotices(attempt);
  });
}
