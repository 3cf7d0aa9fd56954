import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duel',
  'duel.explain':
    'Chacun joue sa propre table. La manche va à qui dépasse le plus son score habituel.',
  'duel.best': 'Ton record comme {level} !',
  'duel.play': 'Jouer',
  'duel.resume': 'Retour à ma table',
  'duel.deadline': 'Ton temps s’achève {when}.',
  'duel.even': 'Score contre score',
  'duel.even.hint': 'Des tables de même taille : le meilleur score gagne.',
  'duel.newLevel': 'Nouveau niveau : {level} !',
  'duel.playRound': 'Jouer la manche {number}',
  'duel.warmUpFirst': 'S’échauffer d’abord',
  'duel.finishOther': 'Aller à l’une d’elles',
} satisfies Translation<typeof english>;
