import type english from '../en/families';
import type { Translation } from '../format';

export default {
  'family.name': 'Der Name der Familie',
  'family.rename': 'Namen ändern',
  'family.post': 'Stell diesen Link in euren Familienchat. Wer ihn öffnet, kann beitreten.',
  'family.message': 'Komm zu Magpie: {family} wartet auf dich!',
  'family.toRoom': 'Zum Baum der Familie',
  'family.inviteOff': 'Die Einladung ist ausgeschaltet.',
  'family.turnOn': 'Neuen Link erstellen',
  'family.turnOff': 'Link ausschalten',
  'family.oldLink': 'Der verschickte Link funktioniert dann nicht mehr. Wer dabei ist, bleibt.',
  'family.yes': 'Ja',
  'family.askKeeper': 'Um jemanden einzuladen, frag {names}.',
  'family.people': { one: '{count} Person', other: '{count} Personen' },
  'family.keeper': 'Verwaltet die Familie',
  'family.keeper.hint': 'Kann Personen einladen und entfernen.',
  'family.bring': '{name} dazuholen',
  'family.remove': '{name} entfernen',
  'family.remove.sure':
    'Die Person sieht die Familie nicht mehr und kann ihre Mitglieder weder einladen noch ihnen schreiben. Der Link wird ersetzt.',
  'family.leave': 'Diese Familie verlassen',
  'family.leave.sure': 'Du siehst ihr Wohnzimmer nicht mehr. Deine Spiele gehen weiter.',
  'family.invites': '{name} lädt dich ein',
  'family.join': 'Der Familie beitreten',
  'family.remove.leaves': '{name} hat hier keine andere Begleitperson und geht mit.',
  'family.remove.stays':
    '{name} bleibt, wird nicht mehr von {helper} begleitet und braucht von der anderen Begleitperson einen neuen Link.',
  'family.removedHelper':
    'Eine entfernte Person ist noch Begleitperson und kann sich an ihrer Stelle anmelden.',
  'family.page': 'Die Seite von {name}',
} satisfies Translation<typeof english>;
