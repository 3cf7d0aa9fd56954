import type english from '../en/hints';
import type { Translation } from '../format';

export default {
  'hint.goal': 'Conquista più carte che puoi.',
  'hint.steal.first': 'Ogni carta ha due figure.',
  'hint.steal.second': 'Per fare coppia, a due carte basta una figura uguale.',
  'hint.steal.later': 'Guarda quali figure finiscono nell’altro mazzetto. Puoi rubarle!',
  'hint.steal': 'Una di queste è in un altro mazzetto? Toccala e vinci le due carte.',
  'hint.match.first': 'Ogni figura è su due carte.',
  'hint.match.second': 'Trova la figura uguale e tocca ancora a te.',
  'hint.match.later': 'Ricorda ogni figura e dove si trova.',
  'hint.hide': 'Basta consigli',
  'hint.goal.alone': 'Trova tutte le coppie con meno tentativi che puoi.',
} satisfies Translation<typeof english>;
