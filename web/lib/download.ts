import { createSignal } from 'solid-js';
import { asciiJson } from '../../shared/kernel/json';
import { MINUTE } from '../../shared/kernel/time';

/** Saves `value` as `magpie-NAME.json`. */
export function download(name: string, value: unknown, indent?: number): void {
  saveFile(
    `magpie-${name}.json`,
    new Blob([asciiJson(value, indent)], { type: 'application/json' }),
  );
}

export const [waitingFile, setWaitingFile] = createSignal<File>();

/** An app on the Home Screen has no downloads, so there the file goes to the share sheet. */
export function saveFile(
  name: string,
  contents: Blob,
  prefersSharing = matchMedia('(display-mode: standalone)').matches,
): void {
  const files = [new File([contents], name, { type: contents.type })];
  const wasWaiting = waitingFile();
  setWaitingFile();
  if ((prefersSharing || wasWaiting) && 'canShare' in navigator && navigator.canShare({ files }))
    // Closing the sheet rejects too, and is no error.
    navigator.share({ files }).catch((error: unknown) => {
      if ((error as Error).name === 'AbortError') return;
      if (wasWaiting) downloadFile(name, contents);
      else setWaitingFile(files[0]);
    });
  else downloadFile(name, contents);
}

function downloadFile(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // Safari reads the file only after it has asked whether to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * MINUTE);
}
