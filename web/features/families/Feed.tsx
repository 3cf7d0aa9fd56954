import { createSignal, Index, Show, type JSX } from 'solid-js';
import type { FeedItem } from '../../../shared/contract/families';
import type { IconName } from '../../../shared/kernel/icons';
import { STICKERS, type Sticker } from '../../../shared/kernel/pictures';
import { resultText } from '../../../shared/messages/runs';
import { stealText } from '../../../shared/messages/story';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { listOf, relativeTime } from '../../lib/phrases';
import { me } from '../../lib/session';
import { voiceIn } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { FeedPost } from '../../ui/FeedPost';
import { Glyph, Icon } from '../../ui/Icon';
import { KeptInBackups } from '../../ui/KeptInBackups';
import { Stickers } from '../../ui/NoteForm';
import { Problem } from '../../ui/Problem';
import { Rows } from '../../ui/Rows';
import { Treasure } from '../../ui/Treasure';

const t = wordsOf('lobby', 'pictures', 'room', 'runs');

interface Props {
  familyId: string;
  /** Whether others' notes can be deleted, and not only one's own. */
  isKeeper: boolean;
  refresh: () => Promise<void>;
}

export function FeedList(props: Props & { items: readonly FeedItem[] }): JSX.Element {
  return (
    <ul class="plain feed" aria-label={t('feed.title')}>
      <Rows each={props.items} idOf={({ id }) => id}>
        {(item) => <Line {...props} item={item()} />}
      </Rows>
    </ul>
  );
}

function storyOf({ type, people, winners = [], game = 'match', score = 0, treasure }: FeedItem): {
  icon: IconName;
  text: string;
} {
  const names = people.map(nameOf);
  const [name = ''] = names;
  const [winner, ...others] = winners;
  if (type === 'newcomer') return { icon: 'wave', text: t('feed.newcomer', { name }) };
  if (type === 'crown')
    return {
      icon: 'crown',
      text: t('week.crowned', { names: listOf(names), count: names.length }),
    };
  if (type === 'steal') {
    const [by = null, from = null] = people.map(({ playerId }) => playerId);
    return {
      icon: 'grab',
      text: stealText(
        voiceIn({ seats: people }),
        { by, from },
        t(`picture.${treasure}` as 'picture.zebra'),
      ),
    };
  }
  if (type === 'champion')
    return {
      icon: 'trophy',
      text: t('feed.champion', { names: listOf(names), count: names.length }),
    };
  if (type === 'best')
    return {
      icon: 'star',
      text: t('feed.best', { name, result: resultText(t, game, { score, margin: null }) }),
    };
  const played = { game: t(`game.${game}`) };
  if (winner === undefined || others.length > 0) {
    const level = winners.length > 0 ? winners.map((seat) => names[seat] ?? '') : names;
    return { icon: 'handshake', text: t('feed.drawn', { ...played, names: listOf(level) }) };
  }
  return {
    icon: 'winner',
    text: t('feed.won', {
      ...played,
      name: names[winner] ?? '',
      names: listOf(names.toSpliced(winner, 1)),
    }),
  };
}

function Line(props: Props & { item: FeedItem }): JSX.Element {
  const [isAnswering, setAnswering] = createSignal(false);
  // A page that is no longer the first is not fetched again, so the line keeps its own changes.
  const [picked, setPicked] = createSignal<Sticker | null>();
  const [isDeleted, setDeleted] = createSignal(false);
  const stored = (): Sticker | undefined =>
    props.item.answers.find(({ isYours }) => isYours)?.sticker;
  const own = (): Sticker | undefined =>
    picked() === undefined ? stored() : (picked() ?? undefined);
  const answer = createAction(async (tapped: Sticker) => {
    const sticker = tapped === own() ? null : tapped;
    const params = { id: props.familyId, itemId: props.item.id };
    await api('PUT /api/families/{id}/feed/{itemId}/answer', {
      params,
      body: { sticker },
      isRepeated: true,
    });
    setAnswering(false);
    setPicked(sticker);
  });
  const answers = () =>
    STICKERS.flatMap((sticker) => {
      const { count = 0, by = [] } = props.item.answers.find((it) => it.sticker === sticker) ?? {};
      const others = by.filter(({ playerId }) => playerId !== me()?.id).map(nameOf);
      const total = count - Number(sticker === stored()) + Number(sticker === own());
      return total > 0
        ? { sticker, total, names: sticker === own() ? [nameOf(me()), ...others] : others }
        : [];
    });
  const mayDelete = (): boolean => props.isKeeper || props.item.people[0]?.playerId === me()?.id;
  async function remove(noteId: string): Promise<void> {
    await api('DELETE /api/families/{id}/notes/{noteId}', {
      params: { id: props.familyId, noteId },
    });
    setDeleted(true);
    await props.refresh();
  }

  return (
    <Show when={!isDeleted()}>
      <li class="stack tight">
        <div class="feed-line">
          <div class="grow">
            <Show
              when={props.item.note ?? props.item.photo}
              fallback={
                <div class="feed-story">
                  <Avatar of={props.item.people[props.item.winners?.[0] ?? 0]} size="small" />
                  <p>
                    <Show
                      when={props.item.treasure}
                      fallback={<Icon name={storyOf(props.item).icon} />}
                    >
                      {(it) => <Treasure picture={it()} />}
                    </Show>{' '}
                    <span classList={{ unseen: me()?.child }}>{storyOf(props.item).text}</span>
                  </p>
                </div>
              }
            >
              <FeedPost familyId={props.familyId} item={props.item} />
            </Show>
            <div class="feed-foot">
              <small classList={{ unseen: me()?.child }}>
                {relativeTime(Math.min(props.item.at, now()))}
              </small>
              <Index each={answers()}>
                {(it) => (
                  <span
                    class="answer"
                    role="img"
                    aria-label={t('feed.answered', {
                      sticker: t(`sticker.${it().sticker}`),
                      names: listOf(it().names),
                    })}
                  >
                    <Icon name={it().sticker} /> {it().total > 2 ? it().total : listOf(it().names)}
                  </span>
                )}
              </Index>
            </div>
          </div>
          <button
            class="round-button"
            aria-label={t('feed.answer')}
            aria-expanded={isAnswering()}
            onClick={() => setAnswering(!isAnswering())}
          >
            <Glyph name={isAnswering() ? 'close' : 'heart'} />
          </button>
        </div>
        <Show when={isAnswering()}>
          <Stickers chosen={own()} onPick={answer.run} />
          <Show when={mayDelete() && props.item.note}>
            {(note) => (
              <CarefulButton
                look="quiet"
                label={t('feed.delete')}
                consequence={t('notes.delete.sure')}
                choice={<KeptInBackups />}
                yes={t('feed.delete')}
                work={() => remove(note().id)}
              />
            )}
          </Show>
        </Show>
        <Problem error={answer.error()} />
      </li>
    </Show>
  );
}
