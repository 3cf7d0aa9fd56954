import { Show, type JSX } from 'solid-js';
import type { FeedItem } from '../../shared/contract/families';
import { nameOf } from '../lib/names';
import { me } from '../lib/session';
import { wordsOf } from '../lib/words';
import { Avatar } from './Avatar';
import { NoteBubble } from './NoteBubble';
import { Photo } from './Photo';
import './note-form.css';

const t = wordsOf('room');

/** A note or a photo of a family's feed. */
export function FeedPost(props: { familyId: string; item: FeedItem }): JSX.Element {
  return (
    <>
      <Show when={props.item.note}>
        {(note) => <NoteBubble note={note()} author={props.item.people[0]} />}
      </Show>
      <Show when={props.item.photo}>
        {(photo) => (
          <a class="note posted-photo" href={`/albums/${props.familyId}`}>
            <Avatar of={props.item.people[0]} size="small" />
            <Photo id={photo().id} alt="" class="thumbnail" />
            <span classList={{ unseen: me()?.child }}>
              <small>{t('feed.photo', { name: nameOf(props.item.people[0]) })}</small>{' '}
              <bdi>{photo().caption}</bdi>
            </span>
          </a>
        )}
      </Show>
    </>
  );
}
