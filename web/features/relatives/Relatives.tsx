import { createMemo, For, mapArray, Show, type JSX } from 'solid-js';
import { nameOf } from '../../lib/names';
import { session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Fold } from '../../ui/Fold';
import { Glyph, Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { Problem } from '../../ui/Problem';
import { signedIn } from './helping';
import {
  addressProgress,
  mailProgress,
  ownProgress,
  relativeProgress,
  type Check,
} from './progress';
import { TheirGames } from './TheirGames';
import { watchNotices, watchRelatives } from './watch';

const t = wordsOf('relatives');

/** A helper's relatives, what is left to set up, and their games. */
export function Helping(): JSX.Element {
  const helperId = signedIn()?.id ?? null;
  const list = watchRelatives(helperId);
  const own = watchNotices(helperId);
  const ids = createMemo(() => list.value()?.relatives.map(({ id }) => id) ?? []);
  const watched = createMemo(mapArray(ids, (id) => ({ id, notices: watchNotices(id) })));
  const statuses = createMemo(() =>
    [own, ...watched().map(({ notices }) => notices)].flatMap((poll) => poll.value() ?? []),
  );

  return (
    <>
      <h2>{t('relatives.title')}</h2>
      <Problem error={list.error() ?? own.error()} />
      <Show when={list.value() && own.value()}>
        {(mine) => (
          <>
            <Show when={ids().length === 0}>
              <p>{t('relatives.intro')}</p>
            </Show>
            <div class="stack tight family-list">
              <For each={watched()}>
                {({ id, notices }) => {
                  const relative = createMemo(() =>
                    list.value()?.relatives.find((it) => it.id === id),
                  );
                  const progress = createMemo(() => {
                    const [who, status] = [relative(), notices.value()];
                    return who && status && relativeProgress(who, status, mine());
                  });
                  return (
                    <LinkRow
                      href={`/relatives/${id}`}
                      title={nameOf(relative())}
                      hint={<Show when={progress()}>{(it) => <Standing progress={it()} />}</Show>}
                    >
                      <Avatar of={relative()} />
                    </LinkRow>
                  );
                }}
              </For>
            </div>
            <div class="row">
              <a
                class="button"

                href="/relatives/add"
              >
                <Glyph name="plus" /> {t('relatives.add')}
              </a>
              <Show when={ids().length > 0}>
                <a class="button primary" href={`/new?for=relatives&as=${helperId}`}>
                  <Glyph name="play" /> {t('relatives.newGame')}
                </a>
              </Show>
            </div>
            <TheirGames helperId={helperId} playerIds={ids()} />
            <Fold title={t('check.title')} isOpen={ids().length > 0}>
              <ul class="plain stack">
                <Show when={signedIn()?.owner}>
                  <CheckItem
                    title={t('check.address')}
                    progress={addressProgress(session().publicUrl)}
                  />
                  <CheckItem title={t('check.mail')} progress={mailProgress(statuses())} />
                </Show>
                <CheckItem title={t('check.you')} progress={ownProgress(mine())}>
                  <a class="button" href={`/settings/notices?as=${helperId}`}>
                    <Icon name="bell" /> {t('check.setUp')}
                  </a>
                </CheckItem>
                <CheckItem title={t('check.them')} progress={everyone()} />
              </ul>
            </Fold>
          </>
        )}
      </Show>
    </>
  );

  function everyone(): Check {
    const mine = own.value();
    const isDone = watched().every(({ notices }) => {
      const status = notices.value();
      return status && mine && relativeProgress({ seenAt: null }, status, mine).isDone;
    });
    if (ids().length === 0) return { isDone: false, text: 'check.themNone' };
    return { isDone, text: isDone ? 'check.themDone' : 'check.themToDo' };
  }
}

function Mark(props: { isDone: boolean }): JSX.Element {
  return (
    <span
      class="family-mark"
      classList={{ done: props.isDone }}
      role="img"
      aria-label={t(props.isDone ? 'check.done' : 'check.toDo')}
    >
      <Show when={props.isDone}>
        <Glyph name="check" />
      </Show>
    </span>
  );
}

function Standing(props: { progress: Check }): JSX.Element {
  return (
    <span class="family-said">
      <Mark isDone={props.progress.isDone} />
      <span>{t(props.progress.text)}</span>
    </span>
  );
}

/** `children` is the way to do it, shown while it is not done. */
function CheckItem(props: { title: string; progress: Check; children?: JSX.Element }): JSX.Element {
  return (
    <li class="family-step">
      <Mark isDone={props.progress.isDone} />
      <div class="grow">
        <strong>{props.title}</strong>
        <small>{t(props.progress.text, { address: session().publicUrl ?? '' })}</small>
        <Show when={!props.progress.isDone}>{props.children}</Show>
      </div>
    </li>
  );
}
