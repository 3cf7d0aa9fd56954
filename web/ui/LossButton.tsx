import { createSignal, untrack, type JSX } from 'solid-js';
import { wordsOf } from '../lib/words';
import { CarefulButton, type CarefulProps } from './CarefulButton';
import { Toggle } from './fields';

const t = wordsOf('lobby');

/** Shuts out a device that may be lost, and asks whether its mail would let it back in. */
export function LossButton(
  props: Omit<CarefulProps, 'work'> & {
    /** It is known to be lost, so its mail is taken to be lost with it. */
    isLost?: boolean;
    work: (query: { address?: 'remove' }) => Promise<unknown>;
  },
): JSX.Element {
  const [readsMail, setReadsMail] = createSignal(untrack(() => props.isLost ?? false));
  return (
    <CarefulButton
      {...props}
      choice={
        <Toggle
          label={t('loss.readsMail')}
          hint={t('loss.readsMail.hint')}
          checked={readsMail()}
          onChange={setReadsMail}
        />
      }
      work={() => props.work(readsMail() ? { address: 'remove' } : {})}
    />
  );
}
