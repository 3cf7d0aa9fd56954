import type english from '../en/backups';
import type { Translation } from '../format';

export default {
  'backups.title': 'Sicherungen',
  'backups.hint': 'Bewahre eine Kopie von allem auf',
  'backups.daily':
    'Magpie legt jeden Tag eine Sicherung an. Bewahre auch auf einem anderen Gerät eine Kopie auf, falls der Computer verloren geht.',
  'backups.latest': 'Die letzte ist vom {date}.',
  'backups.none': 'Es gibt noch keine.',
  'backups.download': 'Sicherung herunterladen',
  'backups.byCommand':
    'AWS bewahrt die letzten 35 Tage auf. Für eine eigene Kopie führe dies in dem Ordner aus, aus dem du Magpie bereitgestellt hast:',
  'backups.secret':
    'Gib eine Sicherung nicht weiter. Wer sie hat, kann sich als jede Person anmelden und alle Karten sehen.',
  'backups.trouble.unplugged':
    'Der Sicherungsordner fehlt oder ist leer. Schließe sein Laufwerk an, dann versucht Magpie es binnen einer Stunde erneut.',
  'backups.trouble.disk-full':
    'Für eine weitere Sicherung ist kein Platz. Schaffe Platz auf dem Laufwerk.',
  'backups.trouble.damaged':
    'Ein Teil der Daten ist beschädigt, daher gibt es keine neue Sicherung. Führe „magpie doctor“ auf dem Magpie-Computer aus.',
  'backups.trouble.failed':
    'Die letzte Sicherung ist fehlgeschlagen. Führe „magpie doctor“ auf dem Magpie-Computer aus.',
  'backups.trouble.stale':
    'Seit über zwei Tagen wurde keine Sicherung erstellt. Führe „magpie doctor“ auf dem Magpie-Computer aus.',
} satisfies Translation<typeof english>;
