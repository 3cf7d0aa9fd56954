import { useNavigate } from '@solidjs/router';
import { Show, type JSX } from 'solid-js';
import type { Profile } from '../../../shared/contract/players';
import { LANGUAGE_NAMES } from '../../../shared/kernel/languages';
import { helperHere } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { Glyph } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { AlsoDeleted, deletePlayer, DownloadButton } from './data';
import { Helpers } from './Helpers';
import { WithRelative } from './helping';
import { PersonalLink } from './PersonalLink';
import { RelativeNotices } from './RelativeNotices';
import { TheirGames } from './TheirGames';

const t = wordsOf('relatives');

export function RelativeScreen(): JSX.Element {
  return <WithRelative>{(relative) => <Relative relative={relative()} />}</WithRelative>;
}

function Relative(props: { relative: Profile }): JSX.Element {
  const navigate = useNavigate();
  const name = (): { name: string } => ({ name: props.relative.name });
  const link = (): JSX.Element => (
    <PersonalLink player={props.relative} by={helperHere(props.relative)?.id ?? null} />
  );

  return (
    <Page title={props.relative.name} back="/relatives">
      <LinkRow
        href={`/relatives/${props.relative.id}/edit`}
        title={t('relative.edit')}
        hint={LANGUAGE_NAMES[props.relative.language]}
      >
        <Avatar of={props.relative} />
      </LinkRow>
      <Section icon="link" title={t('link.title')}>
        <Show when={props.relative.child} fallback={link()}>
          <p>{t('relative.childPlaysHere', name())}</p>
          <details>
            <summary>{t('relative.childHasDevice', name())}</summary>
            <div class="stack">{link()}</div>
          </details>
        </Show>
      </Section>
      <RelativeNotices relative={props.relative} />
      <TheirGames
        helperId={helperHere(props.relative)?.id ?? null}
        playerIds={[props.relative.id]}
      />
      <div class="row">
        <a class="button" href={`/?as=${props.relative.id}`}>
          <Glyph name="play" /> {t('relative.playAs', name())}
        </a>
        <a class="button primary" href="/relatives">
          <Glyph name="check" /> {t('relative.done')}
        </a>
      </div>
      <Helpers relative={props.relative} />
      <Section icon="lock" title={t('data.theirs')}>
        <DownloadButton playerId={props.relative.id} />
        <CarefulButton
          look="danger"
          label={t('data.delete', name())}
          question={t('data.deleteQuestion', name())}
          consequence={t('data.deleteTheirs')}
          choice={<AlsoDeleted />}
          yes={t('data.deleteYes')}
          work={() =>
            deletePlayer(props.relative.id, helperHere(props.relative)?.id ?? null, () =>
              navigate('/relatives'),
            )
          }
        />
      </Section>
    </Page>
  );
}
