import { createResource, createSignal, Show, type JSX } from 'solid-js';
import type { ContestKind } from '../../../shared/contest/contest';
import type { Renewal } from '../../../shared/contract/sign-in';
import { LIMITS } from '../../../shared/kernel/limits';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { me } from '../../lib/session';
import { signInBy } from '../../lib/sign-in';
import { wordsOf } from '../../lib/words';
import { Form, TextField } from '../../ui/fields';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { Section } from '../../ui/Section';
import './sign-in.css';

const t = wordsOf('lobby', 'notices');

interface Props {
  /** The token of a link that is too old. */
  expired?: string;
  onSignedIn?: () => void;
}

/** Every way to sign in on a browser that Magpie does not know. */
export function WaysIn(props: Props): JSX.Element {
  const [ways] = createResource(() =>
    api('GET /api/sign-in/ways', { as: null }).catch(() => ({ mail: false })),
  );
  return (
    <Show when={ways.state === 'ready' && ways()}>
      {(known) => (
        <div class="stack">
          <Show
            when={props.expired}
            fallback={
              <>
                <AskHelper />
                {known().mail && <ByMail />}
              </>
            }
          >
            {(token) => (
              <Renew
                label={t('ways.renew')}
                ask={() =>
                  api('POST /api/sign-in/renew', {
                    body: { token: token(), path: wantedPath() },
                    as: null,
                  })
                }
              />
            )}
          </Show>
          <ByCode onSignedIn={props.onSignedIn} />
          <p class="muted">{t(known().mail ? 'ways.ask' : 'ways.askNoMail')}</p>
        </div>
      )}
    </Show>
  );
}

/** The page that a mailed link should lead back to. */
function wantedPath(): string {
  const path = location.pathname.replace(/^\/enter(?=\/)/, '');
  return /^\/(games|duels|tournaments|settings|relatives|families|daily)(\/[\w-]{1,64}){0,4}$/.test(
    path,
  )
    ? path
    : '/';
}

/** A plain link to a table says whom it was sent to. */
function AskHelper(): JSX.Element {
  const [, kind, id = ''] = /^\/(game|duel)s\/(\w+)$/.exec(location.pathname) ?? [];
  const playerId = new URLSearchParams(location.search).get('for');
  return (
    <Show when={kind && playerId}>
      {(who) => (
        <Renew
          label={t('ways.askHelper')}
          ask={() =>
            api('POST /api/sign-in/ask', {
              body: { kind: kind as ContestKind, id, playerId: who() },
              as: null,
            })
          }
        />
      )}
    </Show>
  );
}

function Renew(props: { label: string; ask: () => Promise<Renewal> }): JSX.Element {
  const [sentTo, setSentTo] = createSignal<Renewal['sentTo']>();
  const renew = createAction(async () => void setSentTo((await props.ask()).sentTo));
  return (
    <>
      <Show when={!sentTo()}>
        <button class="button primary big" aria-busy={renew.busy()} onClick={() => renew.run()}>
          {props.label}
        </button>
      </Show>
      <Problem error={renew.error()} />
      <Said
        text={
          (sentTo() === 'mail' && t('ways.renewedByMail')) ||
          (sentTo() === 'helper' && t('ways.helperAsked'))
        }
      />
      <Show when={sentTo() === 'nobody'}>
        <p class="notice" role="alert">
          {t('ways.cannotRenew')}
        </p>
      </Show>
    </>
  );
}

function ByMail(): JSX.Element {
  const [address, setAddress] = createSignal('');
  const [sentTo, setSentTo] = createSignal<string>();
  const send = createAction(async () => {
    setSentTo(undefined);
    await api('POST /api/sign-in/mail', {
      body: { address: address(), path: wantedPath() },
      as: null,
    });
    setSentTo(address());
  });
  const sent = (to: string): string =>
    t('ways.mailed', { address: to, most: LIMITS.signInMailsADay });
  return (
    <Section icon="mail" title={t('ways.byMail')}>
      <Form onSubmit={send.run}>
        <TextField
          label={t('mail.address')}
          value={address()}
          onInput={setAddress}
          input={{
            inputMode: 'email',
            autocapitalize: 'none',
            required: true,
            autocomplete: 'email',
          }}
        />
        <Problem error={send.error()} />
        <button class="button primary" aria-busy={send.busy()}>
          {t('ways.mailMe')}
        </button>
        <Said text={sentTo() && sent(sentTo() ?? '')} />
      </Form>
    </Section>
  );
}

function ByCode(props: Pick<Props, 'onSignedIn'>): JSX.Element {
  const [code, setCode] = createSignal('');
  const enter = createAction(async () => {
    const body = { code: code() };
    await signInBy(() => api('POST /api/sign-in/code', { body, as: null }));
    props.onSignedIn?.();
  });
  return (
    <Section icon="phone" title={t('ways.byCode')}>
      <Form onSubmit={enter.run}>
        <TextField
          label={t('ways.code')}
          hint={t('ways.codeHint')}
          value={code()}
          onInput={setCode}
          input={{
            class: 'short-code-field',
            required: true,
            autocomplete: 'one-time-code',
            autocapitalize: 'characters',
            autocorrect: 'off',
            spellcheck: false,
          }}
        />
        <Problem error={enter.error()} />
        <button class="button" classList={{ primary: code() !== '' }} aria-busy={enter.busy()}>
          {t('ways.signIn')}
        </button>
      </Form>
    </Section>
  );
}

/** For a visitor at an invitation. It is unfolded where the invitation no longer admits them. */
export function PlayedBefore(props: { isOpen: boolean }): JSX.Element {
  return (
    <Show when={!me()}>
      <details open={props.isOpen}>
        <summary>{t('welcome.playedBefore')}</summary>
        <WaysIn />
      </details>
    </Show>
  );
}
