import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duelo',
  'duel.warmUp': 'Calentamiento',
  'duel.practice': 'Práctica',
  'duel.explain':
    'Cada cual juega su propia mesa. Gana la ronda quien más mejore lo que hace de costumbre.',
  'duel.best': '¡Tu mejor marca como {level}!',
  'duel.play': 'Jugar',
  'duel.resume': 'Volver a mi mesa',
  'duel.deadline': 'Tu tiempo se acaba {when}.',
  'duel.even': 'Marca contra marca',
  'duel.even.hint': 'Mesas del mismo tamaño: gana el mejor resultado.',
  'duel.daily': 'La mesa del día',
  'duel.newLevel': '¡Nuevo nivel: {level}!',
  'duel.playRound': 'Jugar la ronda {number}',
  'duel.warmUpFirst': 'Primero, a calentar',
  'duel.finishOther': 'Ir a una de ellas',
  'goal.label': 'Tu objetivo',
  'goal.match.target': {
    one: 'Termina en {count} intento para ganar a {name}',
    other: 'Termina en {count} intentos para ganar a {name}',
  },
  'goal.steal.target': {
    one: 'Consigue {count} carta para ganar a {name}',
    other: 'Consigue {count} cartas para ganar a {name}',
  },
  'goal.match.usual': {
    one: 'De costumbre necesitas {count} intento',
    other: 'De costumbre necesitas {count} intentos',
  },
  'goal.steal.usual': {
    one: 'De costumbre consigues {count} carta',
    other: 'De costumbre consigues {count} cartas',
  },
  'goal.match.most': 'Usa los menos intentos que puedas',
  'goal.steal.most': 'Consigue todas las cartas que puedas',
  'goal.warmUp': 'Esta mesa muestra cómo juegas de costumbre',
  'goal.thenPlay': 'Luego juegas contra {name}.',
  'goal.answersAfter': 'Mejóralo y pónselo difícil a {name}.',
  'goal.justFinish': '{name} no terminó, así que te basta con terminar.',
  'goal.outOfReach': 'En esta ronda {name} es imbatible.',
  'goal.found': { one: '{count} pareja encontrada', other: '{count} parejas encontradas' },
} satisfies Translation<typeof english>;
