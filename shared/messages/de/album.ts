import type english from '../en/album';
import type { Translation } from '../format';

export default {
  'album.title': 'Album',
  'album.empty':
    'Füge Fotos von Menschen, Tieren und Orten hinzu, die du magst, und finde sie auf den Karten wieder.',
  'album.private': 'Nur Mitglieder von {family} können diese Fotos sehen.',
  'album.count': { one: '{count} Foto', other: '{count} Fotos' },
  'album.choose': 'Fotos hinzufügen',
  'album.play': 'Mit diesen Fotos spielen',
  'album.more': 'Mehr Fotos',
  'album.photo': 'Foto',
  'album.addedBy': 'Hinzugefügt von {name}',
  'album.caption': 'Bildtext (freiwillig)',
  'album.save': 'Speichern',
  'album.delete': 'Dieses Foto löschen',
  'album.delete.consequence':
    'Es verschwindet für alle und für immer. Spiele, in denen es vorkam, zeigen stattdessen eine Zeichnung.',
  'album.delete.yes': 'Löschen',
  'adding.preparing': '{number} von {total} wird vorbereitet…',
  'adding.sending': '{number} von {total} wird gesendet…',
  'adding.hint':
    'Tippe auf ein Foto, um es zu verschieben oder zu vergrößern. Der Bildtext wird gezeigt und vorgelesen, wenn das Paar gefunden ist.',
  'adding.send': { one: '{count} Foto hinzufügen', other: '{count} Fotos hinzufügen' },
  'adding.done': {
    one: '{count} Foto wurde hinzugefügt.',
    other: '{count} Fotos wurden hinzugefügt.',
  },
  'adding.drop': '{file} weglassen',
  'adding.heic':
    '{file} ist ein HEIC-Foto, das dieser Browser nicht lesen kann. Speichere es als JPEG oder füge es von einem iPhone aus hinzu.',
  'adding.unreadable': '{file} ist kein Bild oder ist beschädigt.',
  'adding.twice': '{file} ist schon im Album.',
  'crop.title': 'Verschieben und vergrößern',
  'crop.open': '{file} verschieben und vergrößern',
  'crop.zoom': 'Zoom',
  'crop.x': 'Links und rechts',
  'crop.y': 'Oben und unten',
  'crop.done': 'Fertig',
  'portrait.title': 'Ein Foto als Gesicht',
  'portrait.choose': 'Foto machen oder wählen',
  'portrait.fromAlbum': 'Aus dem Album',
  'portrait.noAlbum': 'Das Album hat noch keine Fotos.',
  'portrait.remove': 'Foto entfernen',
  'portrait.use': 'Dieses Foto nehmen',
  'portrait.private': 'Nur die Familie sieht es. Alle anderen sehen das Tier.',
  'crop.turn': 'Drehen',
  'adding.blocked':
    'Dieser Browser lässt Seiten keine Bilder lesen, das Foto würde gestreift. Erlaube es für Magpie, oder nimm einen anderen Browser.',
  'adding.cutShort': '{file} ist unvollständig: Ein Teil des Bildes fehlt.',
  'adding.format':
    '{file} hat das Format {format}, das dieser Browser nicht lesen kann. Speichere es als JPEG.',
} satisfies Translation<typeof english>;
