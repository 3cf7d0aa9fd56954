import type english from '../en/runs';
import type { Translation } from '../format';

export default {
  'duel.played': '{name} : {result}.',
  'run.usual': 'comme d’habitude',
  'run.better': '{count} de mieux que d’habitude',
  'run.worse': '{count} de moins bien que d’habitude',
  'run.result': '{score}, {margin}',
  'duel.raided': '{name} a dévalisé la pie de {other} : {result}.',
  'duel.raided.yours': '{name} a dévalisé ta pie : {result}.',
  'run.usually': 'd’habitude {count}',
  'level.level1': 'Oisillon',
  'level.level2': 'Guetteur',
  'level.level3': 'Pickpocket',
  'level.level4': 'Crocheteur',
  'level.level5': 'Monte-en-l’air',
  'level.level6': 'Perceur de coffres',
  'level.level7': 'Fantôme',
  'level.level8': 'As de la cambriole',
  'steal.yours': '{name} a volé dans ton nid : {treasure} !',
  'steal.you': 'Tu as volé à {other} : {treasure} !',
  'steal.other': '{name} a volé à {other} : {treasure}',
} satisfies Translation<typeof english>;
