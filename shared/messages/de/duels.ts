import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duell',
  'duel.explain':
    'Jeder spielt einen eigenen Tisch. Wer sein Übliches deutlicher übertrifft, gewinnt die Runde.',
  'duel.best': 'Dein bisher Bestes als {level}!',
  'duel.play': 'Spielen',
  'duel.resume': 'Zurück zu meinem Tisch',
  'duel.deadline': 'Deine Zeit endet {when}.',
  'duel.even': 'Ergebnis gegen Ergebnis',
  'duel.even.hint': 'Gleich große Tische: Das bessere Ergebnis gewinnt.',
  'duel.newLevel': 'Neue Stufe: {level}!',
  'duel.playRound': 'Runde {number} spielen',
  'duel.warmUpFirst': 'Erst aufwärmen',
  'duel.finishOther': 'Zu einem davon',
} satisfies Translation<typeof english>;
