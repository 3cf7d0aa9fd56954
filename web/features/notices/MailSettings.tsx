import { createSignal, onMount, Show, type JSX } from 'solid-js';
import type { NoticeStatus } from '../../../shared/contract/notices';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { me, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import { Form, TextField, Toggle } from '../../ui/fields';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { Section } from '../../ui/Section';
import { createChange } from './change';
import { LastDeliveryLine, TestRow } from './Delivery';

const t = wordsOf('notices');

interface Props {
  status: NoticeStatus['mail'];
  onChange: (status: NoticeStatus) => void;
}

export function MailSettings(props: Props): JSX.Element {
  const pending = (): string | null => props.status.pendingAddress;
  return (
    <Section icon="mail" title={t('mail.title')}>
      <Show when={props.status.available} fallback={<p>{t('mail.off')}</p>}>
        <Show
          when={props.status.address}
          fallback={
            <>
              <p>{t('mail.why')}</p>
              <AddressForm {...props} />
            </>
          }
        >
          {(address) => <Confirmed {...props} address={address()} />}
        </Show>
        <Show when={pending()}>{(address) => <Pending {...props} address={address()} />}</Show>
        <LastDeliveryLine attempt={props.status.last} />
      </Show>
    </Section>
  );
}

function Pending(props: Props & { address: string }): JSX.Element {
  const failure = () => props.status.pendingLast?.failure;
  const cancel = createAction(async () =>
    props.onChange(await api('DELETE /api/me/address/pending')),
  );
  return (
    <>
      <Said
        text={t(failure() ? 'mail.pendingFailed' : 'mail.pending', { address: props.address })}
        isWarning={Boolean(failure())}
      />
      <Show when={props.status.address ? failure() : undefined}>
        {(it) => <p>{t(`notices.failure.${it()}`)}</p>}
      </Show>
      <Problem error={cancel.error()} />
      <button class="button quiet" onClick={cancel.run}>
        {t('mail.cancel', { address: props.address })}
      </button>
    </>
  );
}

function AddressForm(props: Props): JSX.Element {
  let input: HTMLInputElement | undefined;
  const [typed, setTyped] = createSignal<string>();
  const address = (): string => typed() ?? props.status.pendingAddress ?? '';
  const propose = createAction(async () =>
    props.onChange(
      await api('PUT /api/me/address', { body: { address: address(), signsIn: false } }),
    ),
  );
  onMount(() => location.hash === '#mail' && input?.focus());
  return (
    <Form class="stack tight" onSubmit={propose.run}>
      <TextField
        label={t('mail.address')}
        value={address()}
        onInput={setTyped}
        input={{
          inputMode: 'email',
          autocapitalize: 'none',
          required: true,
          autocomplete: 'email',
          ref: (it) => (input = it),
        }}
      />
      <Problem error={propose.error()} />
      <button class="button" classList={{ primary: !!typed() }} aria-busy={propose.busy()}>
        {t(address() === props.status.pendingAddress ? 'mail.again' : 'mail.use')}
      </button>
    </Form>
  );
}

function Confirmed(props: Props & { address: string }): JSX.Element {
  const change = createChange(props);
  const remove = async (): Promise<void> => props.onChange(await api('DELETE /api/me/address'));
  return (
    <>
      <p>
        <strong>{props.address}</strong>
      </p>
      <Show when={!props.status.signsIn}>
        <p class="notice">{t('mail.unproven', { address: props.address })}</p>
        <button class="button primary" onClick={() => change.run({ mailSignsIn: true })}>
          {t('mail.itWasMe')}
        </button>
      </Show>
      <Show
        when={props.status.subscribed || session().players.some(({ id }) => id === me()?.id)}
        fallback={<p>{t('mail.stopped', { address: props.address, name: me()?.name ?? '' })}</p>}
      >
        <Toggle
          label={t('mail.subscribed')}
          hint={t('mail.when')}
          checked={change.wanted().mailSubscribed ?? props.status.subscribed}
          onChange={(mailSubscribed) => change.run({ mailSubscribed })}
        />
      </Show>
      <Problem error={change.error()} />
      <Show when={props.status.subscribed}>
        <TestRow channel="mail" last={props.status.last} />
      </Show>
      <details>
        <summary>{t('mail.change')}</summary>
        <div class="stack">
          <AddressForm {...props} />
          <CarefulButton
            look="danger"
            label={t('mail.remove')}
            consequence={t('mail.removeWarning', { address: props.address })}
            yes={t('mail.remove')}
            work={remove}
          />
        </div>
      </details>
    </>
  );
}
