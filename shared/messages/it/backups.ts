import type english from '../en/backups';
import type { Translation } from '../format';

export default {
  'backups.title': 'Copie di sicurezza',
  'backups.hint': 'Conserva una copia di tutto',
  'backups.daily':
    'Magpie fa una copia di sicurezza ogni giorno. Conservane una anche su un altro dispositivo, nel caso il suo computer vada perso.',
  'backups.latest': 'Ultima copia: {date}.',
  'backups.none': 'Non ce n’è ancora nessuna.',
  'backups.download': 'Scarica una copia',
  'backups.byCommand':
    'AWS conserva gli ultimi 35 giorni. Per avere una copia tua, esegui questo nella cartella da cui hai pubblicato Magpie:',
  'backups.secret':
    'Tieni la copia per te. Chi ce l’ha può accedere al posto di chiunque e vedere tutte le carte.',
  'backups.trouble.unplugged':
    'La cartella dei backup manca o è vuota. Collega il suo disco: Magpie riprova entro un’ora.',
  'backups.trouble.disk-full': 'Non c’è spazio per un altro backup. Libera spazio sul suo disco.',
  'backups.trouble.damaged':
    'Alcuni dati sono danneggiati, quindi non c’è un nuovo backup. Esegui «magpie doctor» sul computer di Magpie.',
  'backups.trouble.failed':
    'L’ultimo backup non è riuscito. Esegui «magpie doctor» sul computer di Magpie.',
  'backups.trouble.stale':
    'Non viene fatto un backup da più di due giorni. Esegui «magpie doctor» sul computer di Magpie.',
} satisfies Translation<typeof english>;
