import type english from '../en/album';
import type { Translation } from '../format';

export default {
  'album.title': 'Album',
  'album.empty':
    'Ajoute des photos des gens, des animaux et des lieux que tu aimes, et retrouve-les sur les cartes.',
  'album.private': 'Seuls les membres de {family} peuvent voir ces photos.',
  'album.count': { one: '{count} photo', other: '{count} photos' },
  'album.choose': 'Ajouter des photos',
  'album.play': 'Jouer avec ces photos',
  'album.more': 'Plus de photos',
  'album.photo': 'Photo',
  'album.addedBy': 'Ajoutée par {name}',
  'album.caption': 'Légende (facultative)',
  'album.save': 'Enregistrer',
  'album.delete': 'Supprimer cette photo',
  'album.delete.consequence':
    'Elle disparaît pour tout le monde, pour de bon. Les parties qui l’utilisaient montrent un dessin à sa place.',
  'album.delete.yes': 'Supprimer',
  'adding.preparing': 'Préparation de {number} sur {total}…',
  'adding.sending': 'Envoi de {number} sur {total}…',
  'adding.hint':
    'Touche une photo pour la déplacer ou l’agrandir. La légende s’affiche et est lue quand la paire est trouvée.',
  'adding.send': { one: 'Ajouter {count} photo', other: 'Ajouter {count} photos' },
  'adding.done': { one: '{count} photo ajoutée.', other: '{count} photos ajoutées.' },
  'adding.drop': 'Retirer {file}',
  'adding.heic':
    '{file} est une photo HEIC, que ce navigateur ne sait pas lire. Enregistre-la en JPEG, ou ajoute-la depuis un iPhone.',
  'adding.unreadable': '{file} n’est pas une image, ou le fichier est abîmé.',
  'adding.twice': '{file} est déjà dans l’album.',
  'crop.title': 'Déplacer et agrandir',
  'crop.open': 'Déplacer et agrandir {file}',
  'crop.zoom': 'Zoom',
  'crop.x': 'Gauche et droite',
  'crop.y': 'Haut et bas',
  'crop.done': 'Terminé',
  'portrait.title': 'Une photo comme visage',
  'portrait.choose': 'Prendre ou choisir une photo',
  'portrait.fromAlbum': 'Depuis l’album',
  'portrait.noAlbum': 'L’album n’a pas encore de photos.',
  'portrait.remove': 'Retirer la photo',
  'portrait.use': 'Utiliser cette photo',
  'portrait.private': 'Seule la famille la voit. Les autres voient l’animal.',
  'crop.turn': 'Tourner',
  'adding.blocked':
    'Ce navigateur empêche les pages de lire les images, et la photo serait rayée. Autorise-le pour Magpie, ou prends un autre navigateur.',
  'adding.cutShort': '{file} est incomplet : il manque une partie de l’image.',
  'adding.format':
    '{file} est au format {format}, que ce navigateur ne sait pas lire. Enregistre-le en JPEG.',
} satisfies Translation<typeof english>;
