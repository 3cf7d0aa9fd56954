import type english from '../en/hints';
import type { Translation } from '../format';

export default {
  'hint.goal': 'Gagne le plus de cartes possible.',
  'hint.steal.first': 'Chaque carte a deux images.',
  'hint.steal.second': 'Une seule image en commun suffit pour faire une paire.',
  'hint.steal.later': 'Regarde bien les images qui vont sur l’autre pile. Tu peux les voler !',
  'hint.steal': 'L’une d’elles est sur une autre pile ? Touche-la et gagne les deux cartes.',
  'hint.match.first': 'Chaque image est sur deux cartes.',
  'hint.match.second': 'Trouve la même image, et tu rejoues.',
  'hint.match.later': 'Retiens chaque image avec sa place.',
  'hint.hide': 'Cacher les astuces',
  'hint.goal.alone': 'Trouve toutes les paires en le moins d’essais possible.',
} satisfies Translation<typeof english>;
