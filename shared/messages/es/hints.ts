import type english from '../en/hints';
import type { Translation } from '../format';

export default {
  'hint.goal': 'Gana todas las cartas que puedas.',
  'hint.steal.first': 'Cada carta tiene dos dibujos.',
  'hint.steal.second': 'Para que dos cartas hagan pareja, basta con un dibujo igual.',
  'hint.steal.later': 'Fíjate en qué dibujos van al otro montón. ¡Puedes robarlos!',
  'hint.steal': '¿Está uno de estos en otro montón? Tócalo y gana las dos cartas.',
  'hint.match.first': 'Cada dibujo está en dos cartas.',
  'hint.match.second': 'Encuentra el mismo dibujo y te toca otra vez.',
  'hint.match.later': 'Recuerda cada dibujo y dónde está.',
  'hint.hide': 'Ocultar pistas',
  'hint.goal.alone': 'Encuentra todas las parejas en los menos intentos posibles.',
} satisfies Translation<typeof english>;
