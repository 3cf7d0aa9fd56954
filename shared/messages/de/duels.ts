import type english from '../en/duels';
import type { Translation } from '../format';

export default {
  'duel.title': 'Duell',
  'duel.warmUp': 'Aufwärmen',
  'duel.practice': 'Üben',
  'duel.explain':
    'Jeder spielt einen eigenen Tisch. Wer sein Übliches deutlicher übertrifft, gewinnt die Runde.',
  'duel.best': 'Dein bisher Bestes als {level}!',
  'duel.play': 'Spielen',
  'duel.resume': 'Zurück zu meinem Tisch',
  'duel.deadline': 'Deine Zeit endet {when}.',
  'duel.even': 'Ergebnis gegen Ergebnis',
  'duel.even.hint': 'Gleich große Tische: Das bessere Ergebnis gewinnt.',
  'duel.daily': 'Der Tisch des Tages',
  'duel.newLevel': 'Neue Stufe: {level}!',
  'duel.playRound': 'Runde {number} spielen',
  'duel.warmUpFirst': 'Erst aufwärmen',
  'duel.finishOther': 'Zu einem davon',
  'goal.label': 'Dein Ziel',
  'goal.match.target': {
    one: 'Schaff es in {count} Versuch, um {name} zu schlagen',
    other: 'Schaff es in {count} Versuchen, um {name} zu schlagen',
  },
  'goal.steal.target': {
    one: 'Hol {count} Karte, um {name} zu schlagen',
    other: 'Hol {count} Karten, um {name} zu schlagen',
  },
  'goal.match.usual': {
    one: 'Sonst brauchst du {count} Versuch',
    other: 'Sonst brauchst du {count} Versuche',
  },
  'goal.steal.usual': {
    one: 'Sonst holst du {count} Karte',
    other: 'Sonst holst du {count} Karten',
  },
  'goal.match.most': 'Brauch so wenige Versuche wie möglich',
  'goal.steal.most': 'Hol so viele Karten wie möglich',
  'goal.warmUp': 'Dieser Tisch zeigt, wie du sonst spielst',
  'goal.thenPlay': 'Danach spielst du gegen {name}.',
  'goal.answersAfter': 'Sei besser, und mach es {name} schwer.',
  'goal.justFinish': '{name} hat nicht zu Ende gespielt. Du musst nur fertig werden.',
  'goal.outOfReach': 'In dieser Runde ist {name} nicht zu schlagen.',
  'goal.found': { one: '{count} Paar gefunden', other: '{count} Paare gefunden' },
} satisfies Translation<typeof english>;
