import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duelo',
  'duel.explain':
    'Cada cual juega su propia mesa. Gana la ronda quien más mejore lo que hace de costumbre.',
  'duel.best': '¡Tu mejor marca como {level}!',
  'duel.play': 'Jugar',
  'duel.resume': 'Volver a mi mesa',
  'duel.deadline': 'Tu tiempo se acaba {when}.',
  'duel.even': 'Marca contra marca',
  'duel.even.hint': 'Mesas del mismo tamaño: gana el mejor resultado.',
  'duel.newLevel': '¡Nuevo nivel: {level}!',
  'duel.playRound': 'Jugar la ronda {number}',
  'duel.warmUpFirst': 'Primero, a calentar',
  'duel.finishOther': 'Ir a una de ellas',
} satisfies Translation<typeof english>;
