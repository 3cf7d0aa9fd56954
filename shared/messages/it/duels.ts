import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duello',
  'duel.explain':
    'Ognuno gioca un tavolo suo. Vince la manche chi migliora di più rispetto al solito.',
  'duel.best': 'Il tuo record da {level}!',
  'duel.play': 'Gioca',
  'duel.resume': 'Torna al mio tavolo',
  'duel.deadline': 'Il tuo tempo scade {when}.',
  'duel.even': 'Punteggio contro punteggio',
  'duel.even.hint': 'Tavoli della stessa grandezza: vince il risultato migliore.',
  'duel.newLevel': 'Nuovo livello: {level}!',
  'duel.playRound': 'Gioca la manche {number}',
  'duel.warmUpFirst': 'Prima riscaldati',
  'duel.finishOther': 'Vai a uno di quelli',
} satisfies Translation<typeof english>;
