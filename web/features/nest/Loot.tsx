import { createEffect, createMemo, Show, untrack, type JSX } from 'solid-js';
import type { Picture } from '../../../shared/kernel/pictures';
import { DAY } from '../../../shared/kernel/time';
import { stealText } from '../../../shared/messages/story';
import { createPoll } from '../../lib/poll';
import { me } from '../../lib/session';
import { voiceIn } from '../../lib/story';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Magpie } from '../../ui/Magpie';
import { Nest } from './Nest';

const t = wordsOf('pictures', 'room', 'runs');

/** A steal is made by the worker, a moment after its game has ended. */
const LOOKS = 5;

/** Acts out what a finished table has brought or cost the player's nest. */
export function Loot(props: { id: string }): JSX.Element {
  let looks = 0;
  const loot = createPoll('GET /api/me/loot/{id}', {
    params: { id: untrack(() => props.id) },
    delay: ({ found, steal }, usual) =>
      steal || found.length > 0 || ++looks >= LOOKS ? DAY : usual,
  });
  const text = createMemo(() => {
    const { found = [], steal } = loot.value() ?? {};
    if (!steal) return found.length > 0 && t('nest.found', { count: found.length });
    const { by, from, treasure } = steal;
    return stealText(
      voiceIn({ seats: [by, from] }),
      { by: by.playerId, from: from.playerId },
      t(`picture.${treasure}` as 'picture.zebra'),
    );
  });
  createEffect(() => text() && speak(text() || ''));
  const nest = (
    of: Parameters<typeof Avatar>[0]['of'],
    treasures: readonly Picture[],
  ): JSX.Element => (
    <span class="perch">
      <Avatar of={of} />
      <Nest treasures={treasures} />
    </span>
  );

  return (
    <div role="status" class="said">
      <Show when={text() ? loot.value() : undefined}>
        {(it) => (
          <div class="loot">
            <Show when={it().steal} fallback={nest(me(), it().found)}>
              {(steal) => (
                <>
                  {nest(steal().from, [])}
                  <Magpie pose="fly" />
                  {nest(steal().by, [steal().treasure])}
                </>
              )}
            </Show>
            <strong classList={{ unseen: me()?.child }}>{text()}</strong>
          </div>
        )}
      </Show>
    </div>
  );
}
