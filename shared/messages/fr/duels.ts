import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duel',
  'duel.warmUp': 'Échauffement',
  'duel.practice': 'Entraînement',
  'duel.explain':
    'Chacun joue sa propre table. La manche va à qui dépasse le plus son score habituel.',
  'duel.best': 'Ton record comme {level} !',
  'duel.play': 'Jouer',
  'duel.resume': 'Retour à ma table',
  'duel.deadline': 'Ton temps s’achève {when}.',
  'duel.even': 'Score contre score',
  'duel.even.hint': 'Des tables de même taille : le meilleur score gagne.',
  'duel.daily': 'La table du jour',
  'duel.newLevel': 'Nouveau niveau : {level} !',
  'duel.playRound': 'Jouer la manche {number}',
  'duel.warmUpFirst': 'S’échauffer d’abord',
  'duel.finishOther': 'Aller à l’une d’elles',
  'goal.label': 'Ton objectif',
  'goal.match.target': {
    one: 'Finis en {count} essai pour battre {name}',
    other: 'Finis en {count} essais pour battre {name}',
  },
  'goal.steal.target': {
    one: 'Gagne {count} carte pour battre {name}',
    other: 'Gagne {count} cartes pour battre {name}',
  },
  'goal.match.usual': {
    one: 'D’habitude, il te faut {count} essai',
    other: 'D’habitude, il te faut {count} essais',
  },
  'goal.steal.usual': {
    one: 'D’habitude, tu gagnes {count} carte',
    other: 'D’habitude, tu gagnes {count} cartes',
  },
  'goal.match.most': 'Fais le moins d’essais possible',
  'goal.steal.most': 'Gagne le plus de cartes possible',
  'goal.warmUp': 'Cette table montre comment tu joues d’habitude',
  'goal.thenPlay': 'Ensuite, tu joues contre {name}.',
  'goal.answersAfter': 'Fais mieux, et {name} devra te battre.',
  'goal.justFinish': '{name} n’a pas fini : il te suffit de finir.',
  'goal.outOfReach': 'Dans cette manche, {name} est imbattable.',
  'goal.found': { one: '{count} paire trouvée', other: '{count} paires trouvées' },
} satisfies Translation<typeof english>;
