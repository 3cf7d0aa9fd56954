import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duello',
  'duel.warmUp': 'Riscaldamento',
  'duel.practice': 'Allenamento',
  'duel.explain':
    'Ognuno gioca un tavolo suo. Vince la manche chi migliora di più rispetto al solito.',
  'duel.best': 'Il tuo record da {level}!',
  'duel.play': 'Gioca',
  'duel.resume': 'Torna al mio tavolo',
  'duel.deadline': 'Il tuo tempo scade {when}.',
  'duel.even': 'Punteggio contro punteggio',
  'duel.even.hint': 'Tavoli della stessa grandezza: vince il risultato migliore.',
  'duel.daily': 'Il tavolo del giorno',
  'duel.newLevel': 'Nuovo livello: {level}!',
  'duel.playRound': 'Gioca la manche {number}',
  'duel.warmUpFirst': 'Prima riscaldati',
  'duel.finishOther': 'Vai a uno di quelli',
  'goal.label': 'Il tuo obiettivo',
  'goal.match.target': {
    one: 'Finisci in {count} tentativo per battere {name}',
    other: 'Finisci in {count} tentativi per battere {name}',
  },
  'goal.steal.target': {
    one: 'Vinci {count} carta per battere {name}',
    other: 'Vinci {count} carte per battere {name}',
  },
  'goal.match.usual': {
    one: 'Di solito ti serve {count} tentativo',
    other: 'Di solito ti servono {count} tentativi',
  },
  'goal.steal.usual': {
    one: 'Di solito vinci {count} carta',
    other: 'Di solito vinci {count} carte',
  },
  'goal.match.most': 'Usa meno tentativi che puoi',
  'goal.steal.most': 'Vinci più carte che puoi',
  'goal.warmUp': 'Questo tavolo mostra come giochi di solito',
  'goal.thenPlay': 'Poi giochi contro {name}.',
  'goal.answersAfter': 'Fai di meglio, e poi tocca a {name} batterti.',
  'goal.justFinish': '{name} non ha finito: a te basta finire.',
  'goal.outOfReach': 'In questa manche {name} è imbattibile.',
  'goal.found': { one: '{count} coppia trovata', other: '{count} coppie trovate' },
} satisfies Translation<typeof english>;
