import { botLevel, botName } from '../../../shared/game/bot-ids';
import type { Language } from '../../../shared/kernel/languages';
import type { TextKey } from '../../../shared/messages';
import deCore from '../../../shared/messages/de/core';
import de from '../../../shared/messages/de/notice-texts';
import dePictures from '../../../shared/messages/de/pictures';
import deRuns from '../../../shared/messages/de/runs';
import enCore from '../../../shared/messages/en/core';
import en from '../../../shared/messages/en/notice-texts';
import enPictures from '../../../shared/messages/en/pictures';
import enRuns from '../../../shared/messages/en/runs';
import esCore from '../../../shared/messages/es/core';
import es from '../../../shared/messages/es/notice-texts';
import esPictures from '../../../shared/messages/es/pictures';
import esRuns from '../../../shared/messages/es/runs';
import { format, type Message } from '../../../shared/messages/format';
import frCore from '../../../shared/messages/fr/core';
import fr from '../../../shared/messages/fr/notice-texts';
import frPictures from '../../../shared/messages/fr/pictures';
import frRuns from '../../../shared/messages/fr/runs';
import itCore from '../../../shared/messages/it/core';
import it from '../../../shared/messages/it/notice-texts';
import itPictures from '../../../shared/messages/it/pictures';
import itRuns from '../../../shared/messages/it/runs';
import { nameAmong } from '../../../shared/messages/names';
import zhCore from '../../../shared/messages/zh/core';
import zh from '../../../shared/messages/zh/notice-texts';
import zhPictures from '../../../shared/messages/zh/pictures';
import zhRuns from '../../../shared/messages/zh/runs';
import type { Player } from '../players';
import type { NoticeVoice } from './facts';

const TEXTS: Record<Language, Record<TextKey, Message>> = {
  en: { ...enCore, ...enPictures, ...enRuns, ...en },
  it: { ...itCore, ...itPictures, ...itRuns, ...it },
  es: { ...esCore, ...esPictures, ...esRuns, ...es },
  fr: { ...frCore, ...frPictures, ...frRuns, ...fr },
  de: { ...deCore, ...dePictures, ...deRuns, ...de },
  zh: { ...zhCore, ...zhPictures, ...zhRuns, ...zh },
};

export function voiceFor(reader: Player, people: ReadonlyMap<string, Player>): NoticeVoice {
  const { language } = reader;
  const say: NoticeVoice['say'] = (key, values) => format(language, TEXTS[language][key], values);
  const nameOf = (playerId: string | null): string => {
    const level = botLevel(playerId);
    if (level) return botName(playerId, say(`bot.${level}`));
    const person = people.get(playerId ?? '');
    return person ? nameAmong(person, people.values()) : say('seat.former');
  };
  return {
    say,
    isReader: (playerId) => playerId === reader.id,
    nameOf,
    namesOf: (playerIds) => new Intl.ListFormat(language).format(playerIds.map(nameOf)),
  };
}
