import { Navigate, useLocation, useParams } from '@solidjs/router';
import { createSignal, onMount, Show, type JSX } from 'solid-js';
import type { Profile } from '../../../shared/contract/players';
import type { ContestView } from '../../../shared/game/schemas';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { helperHere } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { inOwnLanguage, whatsAppLink } from '../../ui/ShareButton';
import { ShareLink } from '../../ui/ShareLink';
import { WithRelative } from './helping';
import { linkFor } from './links';
import { turnMessage } from './turn-message';

const t = wordsOf('relatives');

type Occasion = 'turn' | 'over' | 'look';

/** Where a notice sends the helper of a relative whom no notice reaches. */
export function Tell(): JSX.Element {
  const params = useParams<{ kinds: string; id: string }>();
  return (
    <WithRelative>
      {(relative) => (
        <Message
          relative={relative()}
          of={params.kinds === 'duels' ? 'duels' : 'games'}
          id={params.id}
        />
      )}
    </WithRelative>
  );
}

function occasionOf({ status, awaited, seats }: ContestView, playerId: string): Occasion {
  if (status === 'finished') return 'over';
  return awaited.some((seat) => seats[seat]?.playerId === playerId) ? 'turn' : 'look';
}

function Message(props: { relative: Profile; of: 'games' | 'duels'; id: string }): JSX.Element {
  const [draft, setDraft] = createSignal<{ occasion: Occasion; text: string; link: string }>();
  const { notified } = useLocation<{ notified: string }>().state ?? {};
  const write = createAction(async (relative: Profile, id: string) => {
    const asThem = { params: { id }, as: relative.id };
    const [view, { notes }, link] = await Promise.all([
      api(`GET /api/${props.of}/{id}`, asThem),
      api(`GET /api/${props.of}/{id}/notes`, asThem),
      linkFor(
        relative,
        helperHere(relative)?.id ?? null,
        props.of === 'duels' ? { duelId: id } : { gameId: id },
      ),
    ]);
    const occasion = occasionOf(view, relative.id);
    setDraft({
      occasion,
      link,
      text: await turnMessage(relative, view, notes, `message.${occasion}`),
    });
  });
  onMount(() => write.run(props.relative, props.id));

  const name = (): { name: string } => ({ name: props.relative.name });
  return (
    <Page title={t('tell.title', name())} back="/relatives">
      <Problem error={write.error()} />
      <Show when={notified}>
        <p role="status">{notified}</p>
      </Show>
      <Show when={draft()} keyed>
        {({ occasion, text, link }) => (
          <div class="panel stack">
            <div class="family-person">
              <Avatar of={props.relative} />
              <p>{t(`tell.${occasion}`, name())}</p>
            </div>
            <blockquote class="family-message" lang={props.relative.language}>
              {text}
            </blockquote>
            <a
              class="button primary big"
              href={whatsAppLink(`${text} ${inOwnLanguage(link)}`)}
              target="_blank"
              rel="noreferrer"
            >
              <Icon name="speech" /> {t('tell.whatsApp')}
            </a>
            <small>{t('tell.private', name())}</small>
            <details>
              <summary>{t('tell.otherWay')}</summary>
              <ShareLink link={link} message={text} />
            </details>
          </div>
        )}
      </Show>
    </Page>
  );
}

/** Mails of version 1.0 lead to `/family`. */
export function OldAddress(): JSX.Element {
  const { pathname, search } = useLocation();
  return (
    <Navigate
      href={
        pathname.replace('/family', '/relatives').replace(/\/tell\/(?!duels\/)/, '/tell/games/') +
        search
      }
    />
  );
}
