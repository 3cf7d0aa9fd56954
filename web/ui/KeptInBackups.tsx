import type { JSX } from 'solid-js';
import { session } from '../lib/session';
import { wordsOf } from '../lib/words';

const t = wordsOf('lobby');

/** For a dialog that deletes something. */
export function KeptInBackups(): JSX.Element {
  return <small>{t('backups.keep', { count: session().backupDays })}</small>;
}
