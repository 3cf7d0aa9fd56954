import type { Channel } from '../../../shared/contract/notices';
import type { Services } from '../../platform/services/services';
import type { Asked, Outgoing } from '../channels';
import { getPlayers, type Player } from '../players';
import type { Telling } from './facts';
import type { FactItem } from './inbox';
import { OF_A_TURN, type Batch, type Entry } from './plan';
import { voiceFor } from './voice';

/** A fact in an inbox that is still true. */
export interface Due extends Entry, Omit<Telling, 'place'> {
  item: FactItem;
  player: Player;
}

const MOST_QUOTED = 3;

/** Puts a batch into words. */
export async function compose(
  { store }: Services,
  reader: Player,
  { entries, places }: Batch<Due>,
): Promise<Outgoing> {
  const [lead, ...riders] = entries;
  const { player, role, toHelper } = lead;
  const voice = voiceFor(
    reader,
    await getPlayers(store, [player.id, ...entries.flatMap(({ people = [] }) => people)]),
  );
  const { say } = voice;

  function own(channel: Channel): ReturnType<Telling['words']> {
    if (places > 1 && lead.wordsForSeveral)
      return lead.wordsForSeveral(
        voice,
        places,
        entries.every(({ occasion }) => occasion && occasion === lead.occasion),
      );
    const words = lead.words(voice, channel);
    if (role === 'digest') {
      const hasMore =
        lead.isEmpty || riders.some((it) => it.toHelper || ['news', 'summary'].includes(it.role));
      const nudges = riders
        .filter((it) => it.role === 'nudge')
        .map((it) => it.words(voice, channel).lines[0] ?? '');
      return {
        ...words,
        lines: [
          ...words.lines,
          ...new Set(nudges),
          ...(hasMore ? [say('notice.digest.more')] : []),
        ],
      };
    }
    const notes = entries.filter((it) => it.role === 'note');
    const quotes = notes.slice(-MOST_QUOTED).flatMap((it) => it.words(voice, channel).lines);
    if (role !== 'note') return { ...words, lines: [...words.lines, ...quotes] };
    const written = notes.filter(({ isRider }) => !isRider);
    const names = voice.namesOf([...new Set(written.flatMap(({ people = [] }) => people))]);
    return { ...words, title: say('notice.note', { names, count: written.length }), lines: quotes };
  }

  return {
    reader,
    player,
    opensAs: toHelper ? reader.id : player.id,
    say,
    wording(channel) {
      const words = own(channel);
      const isPlain = reader === player || toHelper || words.isAddressed;
      return isPlain
        ? words
        : { ...words, title: say('notice.for', { name: player.name, title: words.title }) };
    },
    tag: places > 1 ? 'several' : lead.place,
    badge: lead.badge,
    isPressing: role !== 'digest' && (places > 1 || OF_A_TURN.includes(role)),
    asked: role === 'asked' ? (lead.item.news as Asked) : undefined,
  };
}
