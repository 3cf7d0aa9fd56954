import { createSignal } from 'solid-js';
import { botName, isMagpie } from '../../shared/game/bot-ids';
import type { Sitter } from '../../shared/game/schemas';
import { nameAmong, type Named } from '../../shared/messages/names';
import { remember, remembered } from './storage';
import { t } from './words';

/** Everyone whom the server has named to this page, so that two of one name can be told apart. */
const people = new Map<string, Named>();
const [heard, hear] = createSignal(undefined, { equals: false });

type Someone = Partial<
  Pick<Sitter, 'playerId' | 'name' | 'avatar' | 'bot'> & {
    id: string;
    magpieOf: Sitter;
    portrait: string | null;
  }
>;

/** For `JSON.parse`, which shows it every value of an answer. */
export function noteName(_: string, value: Someone | null): unknown {
  const { id = value?.playerId, name, avatar } = value ?? {};
  if (id && value?.portrait !== undefined) notePortrait(id, value.portrait);
  const known = people.get(id ?? '');
  if (id && name && avatar && (known?.name !== name || known.avatar !== avatar)) {
    people.set(id, { id, name, avatar });
    hear();
  }
  return value;
}

/** Only a fellow member is told whose face is a photo, and no table's view says it, so the device remembers. */
function notePortrait(playerId: string, mediaId: string | null): void {
  if ((remembered(`portrait.${playerId}`) ?? '') === (mediaId ?? '')) return;
  remember(`portrait.${playerId}`, mediaId ?? '');
  hear();
}

export function portraitOf(playerId: string | null | undefined): string | null {
  heard();
  return remembered(`portrait.${playerId}`);
}

export function nameOf(someone: Someone | undefined): string {
  const { id = someone?.playerId, name, avatar, bot, magpieOf } = someone ?? {};
  if (!id) return t('seat.free');
  if (magpieOf) return t('seat.magpieOf', { name: nameOf(magpieOf) });
  if (bot) return botName(id, t(`bot.${bot}`));
  heard();
  return name && avatar ? nameAmong({ id, name, avatar }, people.values()) : t('seat.former');
}

/** In a duel of Memo Steal, the Magpie keeps the opponent's seat and wears their face. */
export function withOwner<Some extends Sitter>(
  seats: readonly Some[],
  owner: Sitter | undefined,
): Some[] {
  return seats.map((seat) =>
    owner && isMagpie(seat.playerId) ? { ...seat, magpieOf: owner } : seat,
  );
}
