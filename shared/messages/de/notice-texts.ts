import type english from '../en/notice-texts';
import type { Translation } from '../format';

export default {
  'notice.for': 'Für {name}: {title}',

  'notice.open': 'Magpie öffnen',
  'notice.play': 'Jetzt spielen',
  'notice.see': 'Ansehen',
  'notice.keepIt':
    'Der Knopf meldet dich als {name} an. Bitte leite diese E-Mail deshalb nicht weiter.',
  'notice.stop': 'Diese E-Mails abbestellen',

  'notice.turn.you': 'Du bist bei {game} dran',
  'notice.turn': '{name} ist bei {game} dran',
  'notice.turn.line': 'Die Karten warten schon.',
  'notice.reminder': {
    one: 'Das Spiel wartet seit einem Tag.',
    other: 'Das Spiel wartet seit {count} Tagen.',
  },
  'notice.nudge': '{name} schickt einen lieben Stupser.',
  'notice.deadline': {
    one: 'Für diesen Zug bleibt noch etwa eine Stunde.',
    other: 'Für diesen Zug bleiben noch etwa {count} Stunden.',
  },
  'notice.tell': 'Magpie kann {name} nicht erreichen. Sagst du Bescheid?',
  'notice.tell.button': '{name} Bescheid sagen',

  'notice.invited': '{name} möchte mit dir {game} spielen',
  'notice.rematch': '{name} möchte noch mal {game} spielen',
  'notice.invited.line': 'Ein Platz ist für dich reserviert.',
  'notice.invited.button': 'Zum Tisch',
  'notice.started': '{game}: Es geht los',
  'notice.roundOver': 'Eine Runde {game} ist zu Ende',
  'notice.gameOver': '{game}: Das Spiel ist zu Ende',

  'notice.did.steal.you': '{name} hat dir eine Karte geklaut.',
  'notice.did.steal': '{name} hat {other} eine Karte geklaut.',
  'notice.did.askInVain': '{name} wollte eine Karte klauen, hatte aber kein Glück.',
  'notice.did.pair': {
    one: '{name} hat ein Paar gefunden.',
    other: '{name} hat {count} Paare gefunden.',
  },
  'notice.did.miss': '{name} hat zwei Karten aufgedeckt, aber kein Paar gefunden.',

  'notice.tournamentGame.you': 'Dein nächstes Turnierspiel hat begonnen.',
  'notice.tournamentGame': 'Für {name} hat das nächste Turnierspiel begonnen.',
  'notice.tournamentOver': 'Das Turnier ist zu Ende',
  'notice.tournamentWon.you': 'Du hast das Turnier gewonnen!',
  'notice.tournamentWon': '{name} hat das Turnier gewonnen.',
  'notice.tournamentShared': '{names} teilen sich den ersten Platz.',

  'notice.more': 'Es gibt noch mehr Neues aus deinen Spielen',
  'notice.more.line': 'Öffne Magpie, um alles zu sehen.',

  'notice.test': 'Ein Test von Magpie',
  'notice.test.line': 'Es klappt! So erfährst du, dass du dran bist.',
  'notice.test.button': 'Ist angekommen',

  'notice.confirm': 'Soll Magpie dir sagen, wann du dran bist?',
  'notice.confirm.line': 'Hallo, {name}! Bitte bestätige, dass diese Adresse dir gehört.',
  'notice.confirm.byHelper':
    'Hallo, {name}! {helper} hat alles eingerichtet, damit du auf Magpie Karten spielen kannst. Bitte bestätige, dass diese Adresse dir gehört.',
  'notice.confirm.button': 'Ja, das ist meine',
  'notice.confirm.notYou':
    'Das bist du nicht? Dann tu einfach nichts, und an diese Adresse kommen keine Mitteilungen.',

  'notice.signIn': 'Als {name} bei Magpie anmelden',
  'notice.signIn.line': 'Hier ist der Link, um den du gebeten hast.',
  'notice.signIn.code':
    'Ist Magpie auf deinem Home-Bildschirm oder auf einem anderen Gerät? Gib dort innerhalb von {minutes} Minuten diesen Code ein:',

  'notice.linkWanted': '{name} braucht einen neuen Link',
  'notice.linkWanted.line': '{name} wollte Magpie mit einem abgelaufenen Link öffnen.',
  'notice.linkWanted.button': 'Neuen Link schicken',
  'notice.cancelled': '{game} wurde abgesagt',
  'notice.declined': 'Bei {game} ist wieder ein Platz frei',
  'notice.putOut': 'Die Zeit bei {game} ist abgelaufen',
  'notice.endOffered': 'Soll {game} hier enden?',
  'notice.endDeclined': '{game} geht weiter',
  'notice.removed': 'Neues vom Turnier',
  'notice.removed.line': 'Die Turnierleitung hat dich herausgenommen.',
  'notice.noChampion': 'Es ist ohne Champion zu Ende gegangen.',
  'notice.meantFor': 'Diese E-Mail ist für {name} bestimmt.',
  'notice.note': { one: 'Ein Gruß von {names}', other: '{count} Grüße von {names}' },
  'notice.note.text': '{name}: „{text}“',
  'notice.note.voice': 'Eine Sprachnachricht von {name} wartet auf dich.',
  'notice.note.sticker': '{name} hat einen Sticker geschickt: {sticker}.',
  'notice.newcomer': '{name} ist der Familie beigetreten',
  'notice.newcomer.line': 'Sag Hallo, oder sieh nach, wer dabei ist.',
  'notice.tables': { one: '{count} Tisch wartet', other: '{count} Tische warten' },
  'notice.tablesBegun': {
    one: '{count} Turnierspiel hat begonnen',
    other: '{count} Turnierspiele haben begonnen',
  },
  'notice.unread': { one: '{count} neuer Gruß', other: '{count} neue Grüße' },
  'notice.digest': 'Heute in Magpie',
  'notice.digest.more': 'Es gibt Neues aus der Familie und ihren Spielen',
  'notice.daily': 'Der Tisch des Tages',
  'notice.daily.line': 'Die heutigen Karten liegen bereit, wann immer du magst',
  'notice.answer': '{name} hat dir geantwortet',
  'notice.tournamentInvited': '{name} lädt dich zu einem Turnier ein',
  'preview.about': 'Memo-Spiele für die ganze Familie. Ohne App und ohne Passwort.',
  'preview.sign-in': 'Dein Zugang zu Magpie',
  'preview.replay': 'Schau dir unser Spiel in Magpie an',
  'preview.family': 'Komm zu unserer Familie in Magpie',
  'preview.tournament': 'Ein Familienturnier in Magpie',
  'preview.duel': 'Ein Gedächtnisduell in Magpie',
  'preview.game': 'Ein Platz an unserem Tisch in Magpie',
  'preview.daily': 'Der Tisch des Tages in Magpie',
} satisfies Translation<typeof english>;
