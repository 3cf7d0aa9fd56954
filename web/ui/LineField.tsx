import { createMemo, type JSX } from 'solid-js';
import { fitsIn } from '../../shared/kernel/characters';
import { wordsOf } from '../lib/words';
import { TextField, type TextFieldProps } from './fields';

const t = wordsOf('lobby');

/** A text of up to `most` characters. `maxlength` would count an emoji as several, and cut without a word. */
export function LineField(props: TextFieldProps & { most: number }): JSX.Element {
  // Firefox before 125 cannot count them, and leaves that to the server.
  const isTooLong = createMemo(() => 'Segmenter' in Intl && !fitsIn(props.most, props.value));
  return (
    <TextField
      {...props}
      fault={isTooLong() ? t('field.tooLong', { most: props.most }) : undefined}
    />
  );
}
