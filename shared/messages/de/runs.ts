import type english from '../en/runs';
import type { Translation } from '../format';

export default {
  'duel.played': '{name}: {result}.',
  'run.usual': 'wie sonst auch',
  'run.better': '{count} besser als sonst',
  'run.worse': '{count} schlechter als sonst',
  'run.result': '{score}, {margin}',
  'duel.raided': '{name} hat die Elster von {other} beklaut: {result}.',
  'duel.raided.yours': '{name} hat deine Elster beklaut: {result}.',
  'run.usually': 'sonst {count}',
  'level.level1': 'Küken',
  'level.level2': 'Späher',
  'level.level3': 'Langfinger',
  'level.level4': 'Schlossknacker',
  'level.level5': 'Fassadenkletterer',
  'level.level6': 'Panzerknacker',
  'level.level7': 'Phantom',
  'level.level8': 'Meisterdieb',
  'steal.yours': '{name} hat aus deinem Nest gestohlen: {treasure}!',
  'steal.you': 'Du hast bei {other} gestohlen: {treasure}!',
  'steal.other': '{name} hat bei {other} gestohlen: {treasure}',
} satisfies Translation<typeof english>;
