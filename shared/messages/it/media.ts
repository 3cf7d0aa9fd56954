import type english from '../en/media';
import type { Translation } from '../format';

export default {
  'pictures.label': 'Figure',
  'pictures.mixed': 'Miste',
  'pictures.album': 'Foto di famiglia',
  'pictures.members': 'Foto di famiglia, solo per chi ne fa parte',
  'pictures.loading': 'Arrivano le figure…',
  'theme.animals': 'Animali',
  'theme.food': 'Cibo',
  'theme.vehicles': 'Veicoli',
  'theme.nature': 'Natura',
  'theme.play': 'Giochi e musica',
  'theme.clothes': 'Vestiti',
  'photo.number': 'foto {number}',
  'voice.record': 'Registra un vocale',
  'voice.stop': 'Ferma la registrazione',
  'voice.left': 'Ancora {count} s',
  'voice.listen': 'Ascolta',
  'voice.pause': 'Ferma',
  'voice.send': 'Invia',
  'voice.sendIt': 'Invia il vocale',
  'voice.discard': 'Butta la registrazione',
  'voice.unplayable': 'Non si riesce ad ascoltarlo. Riprova.',
  'voice.refused':
    'Magpie non ha il permesso di usare il microfono. Daglielo nelle impostazioni del browser per questo sito, poi tocca di nuovo.',
  'voice.missing': 'Su questo dispositivo non c’è un microfono.',
  'voice.insecure':
    'Il browser registra solo a un indirizzo che inizia con https. Chiedi a chi gestisce questo Magpie.',
  'voice.failed':
    'La registrazione non è riuscita. Se un’altra app sta usando il microfono, chiudila e riprova.',
  'voice.empty': 'Non è stato registrato niente. Riprova.',
  'unsent.leave': 'Qui c’è qualcosa che non hai ancora inviato. Vuoi uscire e perderlo?',
  'file.ready': 'Il tuo file è pronto',
  'file.save': 'Salvalo o condividilo',
} satisfies Translation<typeof english>;
