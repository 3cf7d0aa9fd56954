import type english from '../en/runs';
import type { Translation } from '../format';

export default {
  'duel.played': '{name}: {result}.',
  'run.usual': 'come al solito',
  'run.better': '{count} meglio del solito',
  'run.worse': '{count} peggio del solito',
  'run.result': '{score}, {margin}',
  'duel.raided': '{name} ha derubato la gazza di {other}: {result}.',
  'duel.raided.yours': '{name} ha derubato la tua gazza: {result}.',
  'run.usually': 'di solito {count}',
  'level.level1': 'Pulcino',
  'level.level2': 'Palo',
  'level.level3': 'Manolesta',
  'level.level4': 'Grimaldello',
  'level.level5': 'Passo felpato',
  'level.level6': 'Scassinatore',
  'level.level7': 'Fantasma',
  'level.level8': 'Genio del furto',
  'steal.yours': '{name} ha rubato dal tuo nido: {treasure}!',
  'steal.you': 'Hai rubato a {other}: {treasure}!',
  'steal.other': '{name} ha rubato a {other}: {treasure}',
} satisfies Translation<typeof english>;
