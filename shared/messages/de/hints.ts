import type english from '../en/hints';
import type { Translation } from '../format';

export default {
  'hint.goal': 'Gewinne so viele Karten wie möglich.',
  'hint.steal.first': 'Jede Karte zeigt zwei Bilder.',
  'hint.steal.second': 'Für ein Paar reicht ein gleiches Bild auf beiden Karten.',
  'hint.steal.later':
    'Pass auf, welche Bilder auf dem anderen Stapel landen. Du kannst sie klauen!',
  'hint.steal': 'Liegt eins davon in einem anderen Stapel? Tipp es an und gewinn beide Karten.',
  'hint.match.first': 'Jedes Bild ist auf zwei Karten.',
  'hint.match.second': 'Findest du das gleiche Bild, darfst du noch mal.',
  'hint.match.later': 'Merk dir jedes Bild zusammen mit seinem Platz.',
  'hint.hide': 'Tipps ausblenden',
  'hint.goal.alone': 'Finde alle Paare mit so wenigen Versuchen wie möglich.',
} satisfies Translation<typeof english>;
