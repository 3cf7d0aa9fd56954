import type { JSX } from 'solid-js';
import { wordsOf } from '../lib/words';
import { CarefulButton } from './CarefulButton';
import { Glyph } from './Icon';
import { KeptInBackups } from './KeptInBackups';

const t = wordsOf('lobby');

export function DeleteNote(props: { work: () => Promise<unknown> }): JSX.Element {
  return (
    <CarefulButton
      look="quiet"
      label={t('notes.delete')}
      consequence={t('notes.delete.sure')}
      choice={<KeptInBackups />}
      yes={t('notes.delete')}
      work={props.work}
    >
      <Glyph name="close" />
    </CarefulButton>
  );
}
