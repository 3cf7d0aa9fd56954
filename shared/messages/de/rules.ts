import type english from '../en/rules';
import type { Translation } from '../format';

export default {
  'rules.title': 'So geht’s',

  'rules.steal.lede':
    'Für 2 bis 4 Personen ab fünf Jahren. Gewinne Karten, indem du Paare findest oder klaust.',
  'rules.steal.flip':
    'Jede Karte zeigt zwei Bilder. Wenn du dran bist, deckst du eine auf. Dann wählst du: Paar suchen oder klauen.',
  'rules.steal.pair':
    'Für ein Paar deckst du eine zweite Karte auf. Ist ein Bild auf beiden gleich, kommen sie auf deinen Stapel.',
  'rules.steal.ask':
    'Zum Klauen tippst du auf ein Bild deiner Karte und dann auf eine Person. Steckt das Bild in ihrem Stapel, muss sie dir die Karte geben.',
  'rules.steal.pass':
    'Liegst du falsch, werden deine Karten wieder verdeckt. Ob richtig oder falsch: Danach ist die nächste Person dran.',
  'rules.steal.win':
    'Ist der Tisch leer, gewinnt der größte Stapel die Runde. Rote und blaue Karten wechseln sich ab. Wer zwei Runden gewinnt, wird König oder Königin der Diebe.',

  'rules.match.lede': 'Für 1 bis 6 Personen. Jedes Bild ist auf genau zwei Karten.',
  'rules.match.flip': 'Wenn du dran bist, deckst du zwei Karten auf.',
  'rules.match.pair': 'Sind sie gleich, gehören sie dir, und du darfst noch mal.',
  'rules.match.miss':
    'Wenn nicht, werden sie an ihrem Platz wieder verdeckt, und die nächste Person ist dran.',
  'rules.match.win': 'Sind alle Paare gefunden, gewinnt, wer die meisten hat.',
  'rules.match.tip': 'Ein Tipp: Merk dir das Bild zusammen mit seinem Platz. „Regenbogen, B2.“',

  'rules.rulings': 'Magpies Hausregeln',
  'rules.rulings.lede':
    'Oben stehen die gedruckten Regeln. Hier steht, was sie offenlassen und was sich ändert, wenn zwischen den Zügen Stunden liegen.',
  'rules.steal.decks':
    'Der Kartensatz „Klassisch“ hat 21 Karten, wie das Spiel aus der Schachtel. „Schnell“, „Knifflig“ und „Teuflisch“ sind unsere eigenen Varianten.',
  'rules.steal.both': 'Beim Klauen gewinnst du beide Karten: die aufgedeckte und die geklaute.',
  'rules.steal.lastCard': 'Liegt nur noch eine Karte da, kannst du nur fragen.',
  'rules.steal.which':
    'Passen mehrere Karten, wird die zuletzt gewonnene abgegeben, und alle sehen sie.',
  'rules.steal.piles':
    'Niemand darf einen Stapel durchsehen, auch nicht den eigenen. Du darfst alle anderen fragen, sogar jemanden, der aufgegeben hat.',
  'rules.match.sizes':
    'Gespielt wird mit 2 bis 36 Paaren. Kleine Kinder fangen am besten mit wenigen an.',
  'rules.match.tiebreak':
    'Habt ihr ein Stechen vereinbart, spielen die Führenden bei Gleichstand noch eine Runde mit neun Paaren.',
  'rules.recap':
    'Wenn du zurückkommst, siehst du alles seit deinem letzten Versuch, so oft du willst, bis du deine nächste Karte aufdeckst. Danach hilft nur noch dein Gedächtnis.',
  'rules.recall':
    'Merkhilfe schenkt dir jemand, der mitspielt. Mit „Auffrischen“ kannst du die ganze Runde noch mal ansehen. Mit offenen Karten siehst du alles, was schon aufgedeckt war.',
  'rules.series':
    'Bei mehreren Runden zählt eine Runde mit Gleichstand für niemanden, und jede neue Runde beginnt die nächste Person. Eine Runde endet nach 500 Versuchen, ein Spiel nach 20 Runden.',
  'rules.leaving':
    'Aufgedeckt ist aufgedeckt. Du kannst aufgeben, oder ihr hört gemeinsam auf, und niemand gewinnt.',
  'rules.deadlines':
    'Ein Zeitlimit gibt es nur, wenn es für das Spiel eingestellt ist. Wer einen Zug verpasst, setzt aus. Dreimal hintereinander gilt als Aufgeben.',
  'rules.fair':
    'Die Karten werden beim Auslegen versiegelt. Nach der Runde kannst du im Rückblick prüfen, dass keine vertauscht wurde.',

  'rules.credit':
    'Memo Steal ist ein Spiel von Carlo A. Rossi. Magpie steht in keiner Verbindung zu ihm oder seinen Verlagen und nutzt keine ihrer Illustrationen. Die Bilder sind Fluent Emoji, © Microsoft, unter der MIT-Lizenz.',
  'rules.duel.lede': 'Ein Duell ist für zwei. Auch mit fünf kann man Erwachsene schlagen.',
  'rules.duel.tables':
    'In jeder Runde spielt jeder einen ganzen eigenen Tisch, wann immer es passt.',
  'rules.duel.usual':
    'Magpie merkt sich, wie du sonst spielst. Fuchs braucht sonst 14 Versuche für alle Paare, Eule 20.',
  'rules.duel.fox': 'Heute braucht Fuchs 12. Das ist 2 besser als sonst.',
  'rules.duel.owl': 'Eule braucht 17. Das ist 3 besser als sonst, also gewinnt Eule die Runde.',
  'rules.duel.win': 'Wer zuerst zwei Runden holt, gewinnt das Duell.',
  'rules.duel.steal':
    'In Memo Steal beklaust du die Elster deines Gegenübers, und es zählen deine Karten.',
  'rules.duel.levels':
    'Je besser du wirst, desto schwerer wird dein Tisch, und jede Stufe bringt ein neues Abzeichen.',
} satisfies Translation<typeof english>;
