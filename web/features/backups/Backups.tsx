import { Show, type JSX } from 'solid-js';
import type { Problem as Refused } from '../../../shared/contract/problem';
import type { RefusalCode } from '../../../shared/kernel/refusals';
import { MINUTE } from '../../../shared/kernel/time';
import { createAction } from '../../lib/action';
import { actingId, ApiError } from '../../lib/api';
import { saveFile } from '../../lib/download';
import { dateText } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { refreshSession } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';

const t = wordsOf('backups');

const COMMAND = 'node dist/magpie.js backup --stack Magpie family.jsonl.gz';

/** Not through `api`, which takes only JSON, and gives up sooner than a large backup is made. */
async function downloadBackup(): Promise<void> {
  const offline = (): never => {
    throw new ApiError('offline', 0);
  };
  const headers = { 'Magpie-Player': actingId() ?? '' };
  const response = await fetch('/api/backups', { method: 'POST', headers }).catch(offline);
  if (!response.ok) {
    const { code, status, title } = (await response.json().catch(offline)) as Refused;
    throw new ApiError(code as RefusalCode, status, title);
  }
  const name = response.headers.get('Content-Disposition')?.split('"')[1] ?? 'magpie.jsonl.gz';
  saveFile(name, await response.blob().catch(offline));
}

/** The owner's page on how the server is backed up. */
export function Backups(): JSX.Element {
  const status = createPoll('GET /api/backups', { fastest: MINUTE });
  const download = createAction(() =>
    downloadBackup().finally(() => Promise.all([status.refresh(), refreshSession()])),
  );
  function latestText(): string {
    const at = status.value()?.latestAt;
    return at
      ? t('backups.latest', { date: dateText(at, { dateStyle: 'long', timeStyle: 'short' }) })
      : t('backups.none');
  }

  return (
    <Page title={t('backups.title')} back="/settings">
      <Problem error={status.error()} />
      <Show when={status.value()}>
        <Show
          when={status.value()?.daily}
          fallback={
            <>
              <p>{t('backups.byCommand')}</p>
              <code translate="no">{COMMAND}</code>
            </>
          }
        >
          <Show when={status.value()?.trouble} fallback={<p>{t('backups.daily')}</p>}>
            {(trouble) => (
              <p class="notice" role="alert">
                <Icon name="warning" /> {t(`backups.trouble.${trouble()}`)}
              </p>
            )}
          </Show>
          <p aria-live="polite">{latestText()}</p>
          <button class="button primary" aria-busy={download.busy()} onClick={download.run}>
            <Glyph name="download" /> {t('backups.download')}
          </button>
          <Problem error={download.error()} />
        </Show>
        <p class="notice">{t('backups.secret')}</p>
      </Show>
    </Page>
  );
}
