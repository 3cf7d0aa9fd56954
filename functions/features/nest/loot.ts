import { sitterOf } from '../../../shared/contest/view';
import type { Loot } from '../../../shared/contract/nest';
import type { TextKey } from '../../../shared/messages';
import { stealText } from '../../../shared/messages/story';
import type { Actor } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { familiesSeenBy } from '../membership';
import { teller } from '../notices';
import { getPlayers } from '../players';
import { weekWith } from './hear';
import type { StealNews } from './news';

/** Each family has a nest of its own, and the first in which this result did something speaks for them. */
export async function lootOf(services: Services, caller: Actor, source: string): Promise<Loot> {
  const { playerId } = caller;
  const families = await familiesSeenBy(services, caller);
  const weeks = await Promise.all(families.map((family) => weekWith(services, family, source)));
  const steal = weeks
    .flatMap((week) => week?.steals ?? [])
    .find((it) => it.source === source && [it.by, it.from].includes(playerId));
  const found = weeks.map((week) => week?.heard.get(source)).find(Boolean) ?? [];
  const people = await getPlayers(services.store, steal ? [steal.by, steal.from] : []);
  return {
    found,
    steal: steal
      ? {
          by: sitterOf(steal.by, people),
          from: sitterOf(steal.from, people),
          treasure: steal.treasure,
        }
      : null,
  };
}

export const stealTeller = teller<StealNews>(
  'note',
  async (services, { news: { source }, playerId }) => {
    const { steal } = await lootOf(services, { playerId, signedInAs: playerId }, source);
    if (!steal) return null;
    const [by, from] = [steal.by.playerId, steal.from.playerId];
    return {
      place: source,
      people: [by ?? '', from ?? ''],
      isRider: true,
      words: (voice) => ({
        title: '',
        lines: [stealText(voice, { by, from }, voice.say(`picture.${steal.treasure}` as TextKey))],
        button: 'notice.see',
        path: '/',
      }),
    };
  },
);
