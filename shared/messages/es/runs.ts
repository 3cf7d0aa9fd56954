import type english from '../en/runs';
import type { Translation } from '../format';

export default {
  'duel.played': '{name}: {result}.',
  'run.usual': 'igual que de costumbre',
  'run.better': '{count} mejor que de costumbre',
  'run.worse': '{count} peor que de costumbre',
  'run.result': '{score}, {margin}',
  'duel.raided': '{name} asaltó a la urraca de {other}: {result}.',
  'duel.raided.yours': '{name} asaltó a tu urraca: {result}.',
  'run.usually': 'de costumbre, {count}',
  'level.level1': 'Polluelo',
  'level.level2': 'Vigía',
  'level.level3': 'Carterista',
  'level.level4': 'Ganzúa',
  'level.level5': 'Pies de gato',
  'level.level6': 'Revientacajas',
  'level.level7': 'Fantasma',
  'level.level8': 'Genio del robo',
  'steal.yours': '¡{name} ha robado de tu nido: {treasure}!',
  'steal.you': '¡Le has robado a {other}: {treasure}!',
  'steal.other': '{name} le ha robado a {other}: {treasure}',
} satisfies Translation<typeof english>;
