import { Show, type JSX } from 'solid-js';
import { saveFile, setWaitingFile, waitingFile } from '../lib/download';
import { wordsOf } from '../lib/words';
import { Dialog } from '../ui/Dialog';
import { Glyph } from '../ui/Icon';

const t = wordsOf('media');

/** A share sheet opens only straight from a tap, so a file that took a while to come asks for one more. */
export function FileReady(): JSX.Element {
  return (
    <Show when={waitingFile()}>
      {(file) => (
        <Dialog title={t('file.ready')} onClose={() => setWaitingFile()}>
          <button class="button primary big" onClick={() => saveFile(file().name, file())}>
            <Glyph name="share" /> {t('file.save')}
          </button>
        </Dialog>
      )}
    </Show>
  );
}
