import type english from '../en/media';
import type { Translation } from '../format';

export default {
  'pictures.label': 'Bilder',
  'pictures.mixed': 'Gemischt',
  'pictures.album': 'Familienfotos',
  'pictures.members': 'Familienfotos, nur für Mitglieder',
  'pictures.loading': 'Die Bilder werden geladen…',
  'theme.animals': 'Tiere',
  'theme.food': 'Essen',
  'theme.vehicles': 'Fahrzeuge',
  'theme.nature': 'Natur',
  'theme.play': 'Spiel und Musik',
  'theme.clothes': 'Kleidung',
  'photo.number': 'Foto {number}',
  'voice.record': 'Sprachnachricht aufnehmen',
  'voice.stop': 'Aufnahme beenden',
  'voice.left': 'Noch {count} s',
  'voice.listen': 'Anhören',
  'voice.pause': 'Anhalten',
  'voice.send': 'Senden',
  'voice.sendIt': 'Sprachnachricht senden',
  'voice.discard': 'Aufnahme verwerfen',
  'voice.unplayable': 'Das Abspielen hat nicht geklappt. Versuch es noch einmal.',
  'voice.refused':
    'Magpie darf das Mikrofon nicht benutzen. Erlaube es in den Browser-Einstellungen für diese Seite und tippe noch einmal.',
  'voice.missing': 'An diesem Gerät wurde kein Mikrofon gefunden.',
  'voice.insecure':
    'Ein Browser nimmt nur unter einer Adresse auf, die mit https beginnt. Frag die Person, die dieses Magpie betreibt.',
  'voice.failed':
    'Die Aufnahme hat nicht geklappt. Wenn eine andere App das Mikrofon benutzt, schließe sie und versuch es noch einmal.',
  'voice.empty': 'Es wurde nichts aufgenommen. Bitte versuch es noch einmal.',
  'unsent.leave': 'Hier ist etwas, das du noch nicht gesendet hast. Gehen und es verlieren?',
  'file.ready': 'Deine Datei ist fertig',
  'file.save': 'Speichern oder teilen',
} satisfies Translation<typeof english>;
