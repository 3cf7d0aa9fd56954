import { createMemo, type JSX } from 'solid-js';
import type { HomeView } from '../../../shared/contract/home';
import type { Note } from '../../../shared/contract/notes';
import { notesPath } from '../../../shared/kernel/places';
import { nameOf } from '../../lib/names';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Glyph, Icon } from '../../ui/Icon';
import { Rows } from '../../ui/Rows';

const t = wordsOf('room');

/**
 * Each says where its notes are, and leads there. A row stays when they are read, or all below it would jump.
 * `shown` is a note of the room that is on this screen already.
 */
export function UnreadRows(props: { home: HomeView; shown?: Note }): JSX.Element {
  const places = createMemo((before: HomeView['unread']['places']) => {
    const unread = props.home.unread.places.filter(
      ({ id, count }) => !(id === props.home.room?.id && count === 1 && props.shown?.isUnread),
    );
    return [...before.filter((old) => !unread.some(({ id }) => id === old.id)), ...unread];
  }, []);
  return (
    <Rows each={places()} idOf={({ id }) => id}>
      {(place) => (
        <a class="link-row unread" href={`${notesPath(place())}#notes`}>
          <Avatar of={place().by} />
          <Icon name="speech" />
          <span class="grow" classList={{ unseen: me()?.child }}>
            <strong>
              {t(props.home.unread.isCut ? 'visit.unread.some' : 'visit.unread', {
                count: place().count,
              })}
            </strong>
            <small>{t(`unread.${place().kind}`, { name: nameOf(place().by) })}</small>
          </span>
          <Glyph name="next" />
        </a>
      )}
    </Rows>
  );
}
