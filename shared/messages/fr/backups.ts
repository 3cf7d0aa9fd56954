import type english from '../en/backups';
import type { Translation } from '../format';

export default {
  'backups.title': 'Sauvegardes',
  'backups.hint': 'Garde une copie de tout',
  'backups.daily':
    'Magpie fait une sauvegarde chaque jour. Gardes-en aussi une copie sur un autre appareil, au cas où son ordinateur serait perdu.',
  'backups.latest': 'La dernière date du {date}.',
  'backups.none': 'Il n’y en a pas encore.',
  'backups.download': 'Télécharger une sauvegarde',
  'backups.byCommand':
    'AWS conserve les 35 derniers jours. Pour avoir ta propre copie, lance ceci dans le dossier d’où tu as déployé Magpie :',
  'backups.secret':
    'Garde la sauvegarde pour toi. Qui la possède peut se connecter à la place de n’importe qui et voir toutes les cartes.',
  'backups.trouble.unplugged':
    'Le dossier des sauvegardes est absent ou vide. Branche son disque : Magpie réessaie dans l’heure.',
  'backups.trouble.disk-full':
    'Il n’y a plus de place pour une sauvegarde. Libère de l’espace sur son disque.',
  'backups.trouble.damaged':
    'Des données sont abîmées, donc aucune nouvelle sauvegarde n’a été faite. Lance « magpie doctor » sur l’ordinateur de Magpie.',
  'backups.trouble.failed':
    'La dernière sauvegarde a échoué. Lance « magpie doctor » sur l’ordinateur de Magpie.',
  'backups.trouble.stale':
    'Aucune sauvegarde n’a été faite depuis plus de deux jours. Lance « magpie doctor » sur l’ordinateur de Magpie.',
} satisfies Translation<typeof english>;
