import type english from '../en/album';
import type { Translation } from '../format';

export default {
  'album.title': 'Album',
  'album.empty':
    'Aggiungi le foto delle persone, degli animali e dei posti che ami, e ritrovale sulle carte.',
  'album.private': 'Solo chi fa parte di {family} può vedere queste foto.',
  'album.count': { one: '{count} foto', other: '{count} foto' },
  'album.choose': 'Aggiungi foto',
  'album.play': 'Gioca con queste foto',
  'album.more': 'Altre foto',
  'album.photo': 'Foto',
  'album.addedBy': 'Aggiunta da {name}',
  'album.caption': 'Didascalia (facoltativa)',
  'album.save': 'Salva',
  'album.delete': 'Elimina questa foto',
  'album.delete.consequence':
    'Sparisce per tutti, per sempre. Le partite che la usavano mostrano un disegno al suo posto.',
  'album.delete.yes': 'Elimina',
  'adding.preparing': 'Preparo {number} di {total}…',
  'adding.sending': 'Invio {number} di {total}…',
  'adding.hint':
    'Tocca una foto per spostarla o ingrandirla. La didascalia si vede e si sente quando si trova la coppia.',
  'adding.send': { one: 'Aggiungi {count} foto', other: 'Aggiungi {count} foto' },
  'adding.done': { one: '{count} foto aggiunta.', other: '{count} foto aggiunte.' },
  'adding.drop': 'Togli {file}',
  'adding.heic':
    '{file} è una foto HEIC, che questo browser non sa leggere. Salvala in JPEG, o aggiungila da un iPhone.',
  'adding.unreadable': '{file} non è un’immagine, o è un file danneggiato.',
  'adding.twice': '{file} è già nell’album.',
  'crop.title': 'Sposta e ingrandisci',
  'crop.open': 'Sposta e ingrandisci {file}',
  'crop.zoom': 'Zoom',
  'crop.x': 'Sinistra e destra',
  'crop.y': 'Su e giù',
  'crop.done': 'Fatto',
  'portrait.title': 'Una foto come volto',
  'portrait.choose': 'Scatta o scegli una foto',
  'portrait.fromAlbum': 'Dall’album',
  'portrait.noAlbum': 'L’album non ha ancora foto.',
  'portrait.remove': 'Togli la foto',
  'portrait.use': 'Usa questa foto',
  'portrait.private': 'La vede solo la famiglia. Gli altri vedono l’animale.',
  'crop.turn': 'Ruota',
  'adding.blocked':
    'Questo browser impedisce alle pagine di leggere le immagini, e la foto verrebbe a strisce. Consentilo per Magpie, o usa un altro browser.',
  'adding.cutShort': '{file} è incompleto: manca una parte dell’immagine.',
  'adding.format':
    '{file} è in formato {format}, che questo browser non sa leggere. Salvalo come JPEG.',
} satisfies Translation<typeof english>;
