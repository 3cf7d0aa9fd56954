import type english from '../en/media';
import type { Translation } from '../format';

export default {
  'pictures.label': 'Images',
  'pictures.mixed': 'Mélange',
  'pictures.album': 'Photos de famille',
  'pictures.members': 'Photos de famille, pour ses membres seulement',
  'pictures.loading': 'Les images arrivent…',
  'theme.animals': 'Animaux',
  'theme.food': 'À manger',
  'theme.vehicles': 'Véhicules',
  'theme.nature': 'Nature',
  'theme.play': 'Jeux et musique',
  'theme.clothes': 'Vêtements',
  'photo.number': 'photo {number}',
  'voice.record': 'Enregistrer un message vocal',
  'voice.stop': 'Arrêter l’enregistrement',
  'voice.left': 'Encore {count} s',
  'voice.listen': 'Écouter',
  'voice.pause': 'Arrêter',
  'voice.send': 'Envoyer',
  'voice.sendIt': 'Envoyer le message vocal',
  'voice.discard': 'Jeter l’enregistrement',
  'voice.unplayable': 'Impossible de l’écouter. Réessaie.',
  'voice.refused':
    'Magpie n’a pas le droit d’utiliser le micro. Autorise-le dans les réglages du navigateur pour ce site, puis touche à nouveau.',
  'voice.missing': 'Aucun micro n’a été trouvé sur cet appareil.',
  'voice.insecure':
    'Le navigateur n’enregistre qu’à une adresse qui commence par https. Demande à la personne qui gère ce Magpie.',
  'voice.failed':
    'L’enregistrement n’a pas marché. Si une autre appli utilise le micro, ferme-la et réessaie.',
  'voice.empty': 'Rien n’a été enregistré. Essaie encore.',
  'unsent.leave': 'Il y a ici quelque chose que tu n’as pas encore envoyé. Partir et le perdre ?',
  'file.ready': 'Ton fichier est prêt',
  'file.save': 'Enregistrer ou partager',
} satisfies Translation<typeof english>;
