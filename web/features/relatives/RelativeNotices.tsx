import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { NoticeStatus } from '../../../shared/contract/notices';
import type { Profile } from '../../../shared/contract/players';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { helperHere } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Form, TextField } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { Section } from '../../ui/Section';
import { isReached } from './progress';
import { watchNotices } from './watch';

const t = wordsOf('relatives', 'notices');

const ADDRESS_INPUT = {
  inputMode: 'email',
  autocapitalize: 'none',
  required: true,
  autocomplete: 'off',
} as const;

/** How a relative hears of their turn, and what their helper can do about it from afar. */
export function RelativeNotices(props: { relative: Profile }): JSX.Element {
  // The screen starts afresh for another relative.
  const as = untrack(() => props.relative.id);
  const status = watchNotices(as);
  const name = (): { name: string } => ({ name: props.relative.name });
  const [address, setAddress] = createSignal('');
  // Its reader can sign in as the relative, so a slip of the finger must not send it to a stranger.
  const [again, setAgain] = createSignal('');
  const [differs, setDiffers] = createSignal(false);
  const plain = (typed: string): string => typed.trim().toLowerCase();
  const [isTested, setTested] = createSignal(false);

  const invite = createAction(async () => {
    if (setDiffers(plain(address()) !== plain(again()))) return;
    status.put(
      await api('PUT /api/me/address', { body: { address: address(), signsIn: true }, as }),
    );
    setAddress('');
    setAgain('');
  });
  const test = createAction(async () => {
    await api('POST /api/me/notices/test', { body: {}, as });
    setTested(true);
  });
  // Mail counts as received once its address is confirmed, so only push is ever in doubt.
  const arrived = createAction(async () => {
    status.put(await api('POST /api/me/notices/received', { body: { channel: 'push' }, as }));
    setTested(false);
  });

  function summary(it: NoticeStatus): string {
    if (it.goToHelper) return t('reach.child', name());
    if (it.push.works) return t(isReached(it) ? 'reach.push' : 'reach.untested', name());
    if (it.mail.works) return t('reach.mail', { ...name(), address: it.mail.address ?? '' });
    return t('reach.none', name());
  }
  function aboutMail({ mail }: NoticeStatus): string {
    const target = mail.pendingAddress ?? mail.address;
    if (target && (mail.pendingAddress ? mail.pendingLast : mail.last)?.failure)
      return t('reach.mailFailed', { address: target });
    if (mail.pendingAddress) return t('reach.pending', { ...name(), address: mail.pendingAddress });
    return target && !mail.subscribed ? t('mail.stopped', { ...name(), address: target }) : '';
  }

  return (
    <Section icon="bell" title={t('reach.title')}>
      <Problem error={status.error()} />
      <Show when={status.value()}>
        {(it) => (
          <>
            <p>{summary(it())}</p>
            <Show when={it().goToHelper}>
              <a class="button" href={`/settings/notices?as=${helperHere(props.relative)?.id}`}>
                <Icon name="bell" /> {t('check.setUp')}
              </a>
            </Show>
            <Show when={!it().goToHelper && it().mail.available}>
              <Form class="stack tight" onSubmit={invite.run}>
                <TextField
                  label={t(it().mail.address ? 'reach.otherAddress' : 'reach.address')}
                  hint={t('reach.addressWarning', name())}
                  value={address()}
                  onInput={setAddress}
                  input={ADDRESS_INPUT}
                />
                <Show when={address()}>
                  <TextField
                    label={t('reach.addressAgain')}
                    value={again()}
                    onInput={setAgain}
                    input={ADDRESS_INPUT}
                  />
                </Show>
                <Said text={differs() ? t('reach.addressDiffers') : ''} isWarning />
                <Problem error={invite.error()} />
                <button class="button" aria-busy={invite.busy()}>
                  {t('reach.invite')}
                </button>
                <p class="family-news" role="status">
                  {aboutMail(it())}
                </p>
              </Form>
            </Show>
            <Show
              when={
                !it().goToHelper &&
                (it().push.devices > 0 || (it().mail.address && it().mail.subscribed))
              }
            >
              <div class="stack tight">
                <div class="row">
                  <button class="button" aria-busy={test.busy()} onClick={test.run}>
                    {t('reach.test')}
                  </button>
                  <Show when={isTested() && it().push.works && !isReached(it())}>
                    <button class="button" onClick={arrived.run}>
                      {t('reach.arrived')}
                    </button>
                  </Show>
                </div>
                <Problem error={test.error() ?? arrived.error()} />
                <p class="family-news" role="status">
                  {isTested() ? t('reach.tested', name()) : ''}
                </p>
              </div>
            </Show>
          </>
        )}
      </Show>
    </Section>
  );
}
