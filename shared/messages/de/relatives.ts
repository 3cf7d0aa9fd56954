import type english from '../en/relatives';
import type { Translation } from '../format';

export default {
  'settings.title': 'Einstellungen',
  'settings.notices': 'Mitteilungen',
  'settings.noticesHint': 'Erfahre, wann du dran bist',
  'settings.devices': 'Geräte',
  'settings.devicesHint': 'Spiel auf einem anderen Handy oder Tablet',
  'settings.familyHint': 'Richte Magpie für Verwandte ein',
  'settings.everyoneHint': 'Neue Links vergeben oder jemanden entfernen',
  'settings.about': 'Über {name}',

  'profile.theirName': 'Name',
  'profile.zone': 'Zeitzone',
  'profile.noZone': 'Nicht gewählt',
  'profile.zoneHint': 'Dort ist es gerade {time}. Nachts warten Mitteilungen bis zum Morgen.',
  'profile.child': 'Kindermodus',
  'profile.childHint':
    'Das Spiel spricht, man muss also nicht lesen können. Die Einstellungen sind nur für Erwachsene.',
  'profile.comfort': 'Komfortmodus',
  'profile.comfortHint':
    'Große Schrift und Karten, starker Kontrast, alles wird vorgelesen, und nichts eilt.',
  'profile.save': 'Speichern',
  'profile.saved': 'Gespeichert.',

  'signOut.button': 'Auf diesem Gerät abmelden',
  'signOut.question': '{name} abmelden?',
  'signOut.consequence':
    'Deine Spiele bleiben erhalten. Zum Zurückkommen brauchst du einen persönlichen Link, deine E-Mail oder ein anderes angemeldetes Gerät.',
  'signOut.yes': 'Abmelden',

  'helper.title': 'Deine Begleitperson',
  'helper.about':
    '{name} hat Magpie für dich eingerichtet und kann deine Spiele sehen, für dich spielen und dir einen neuen Link schicken.',
  'helper.dismiss': 'Allein weitermachen',
  'helper.dismissQuestion': 'Ohne {name} weitermachen?',
  'helper.dismissConsequence':
    '{name} kann dann nicht mehr für dich spielen oder dich wieder hereinlassen. Deine alten Links gelten nicht mehr, und du bleibst nur auf diesem Gerät angemeldet. Das lässt sich nicht rückgängig machen.',
  'helper.dismissYes': 'Ja, ich schaffe das allein',
  'helper.dismissed': '{name} ist nicht mehr deine Begleitperson.',
  'helper.checkAddress':
    'Wer die E-Mails an diese Adresse liest, kann sich unter deinem Namen anmelden. Ist es nicht deine, ändere sie.',
  'helper.staysOwner':
    '{name} verwaltet dieses Magpie und kann deshalb weiterhin einen Link erstellen, der als du anmeldet.',

  'data.yours': 'Deine Daten',
  'data.theirs': 'Daten dieser Person',
  'data.about': 'Eine Datei enthält das Profil, die Geräte, die Grüße und alle Spiele.',
  'data.download': 'Alles herunterladen',
  'data.delete': '{name} löschen',
  'data.deleteQuestion': '{name} für immer löschen?',
  'data.deleteMine':
    'Dein Name, deine E-Mail-Adresse, Geräte und Grüße werden gelöscht, und du gibst deine laufenden Spiele auf. Die anderen behalten ihre Rückblicke, mit „Jemand von früher“ auf deinem Platz. Das lässt sich nicht rückgängig machen.',
  'data.deleteOwner':
    'Dein Name, deine E-Mail-Adresse, Geräte und Grüße werden gelöscht, und du gibst deine laufenden Spiele auf. Alle anderen spielen weiter, und wer als Nächstes den Besitzer-Link öffnet, übernimmt dieses Magpie. Das lässt sich nicht rückgängig machen.',
  'data.deleteTheirs':
    'Name, E-Mail-Adresse, Geräte und Grüße dieser Person werden gelöscht, und ihre laufenden Spiele gelten als aufgegeben. Die anderen behalten ihre Rückblicke, mit „Jemand von früher“ auf diesem Platz. Das lässt sich nicht rückgängig machen.',
  'data.deleteYes': 'Für immer löschen',
  'data.childrenFirst':
    'Du begleitest {names}. Bevor du dein Profil löschen kannst, musst du jedes Kinderprofil löschen oder dort den Kindermodus ausschalten.',

  'relatives.intro':
    'Richte Magpie für deine Verwandten ein. Alle bekommen einen eigenen Link und müssen nichts ausfüllen.',
  'relatives.add': 'Person hinzufügen',
  'relatives.addSubmit': 'Zur Familie hinzufügen',
  'relatives.newGame': 'Spiel für sie starten',

  'check.title': 'Checkliste',
  'check.done': 'Erledigt',
  'check.toDo': 'Offen',
  'check.address': 'Eine Adresse, die andere erreichen',
  'check.addressNone':
    'Nur dieser Computer erreicht Magpie. Wer es betreibt, kann ihm mit --public-url eine öffentliche Adresse geben oder es auf AWS einrichten.',
  'check.addressHome':
    '{address} funktioniert nur in deinem Heimnetz. Verwandte in der Ferne brauchen eine öffentliche Adresse (--public-url).',
  'check.addressDone': 'Links führen zu {address}',
  'check.mail': 'E-Mail funktioniert',
  'check.mailOff':
    'E-Mail ist ausgeschaltet. Wer Magpie betreibt, kann das mit MAGPIE_SMTP_URL ändern.',
  'check.mailUntried':
    'Bisher wurde keine E-Mail gesendet. Gib zum Ausprobieren deine eigene Adresse an.',
  'check.mailFailed':
    'Die letzte E-Mail ging nicht raus. Schick dir einen Test, um den Grund zu sehen.',
  'check.mailDone': 'Die letzte E-Mail wurde gesendet.',
  'check.you': 'Mitteilungen erreichen dich',
  'check.youToDo':
    'Du erfährst, wann ein Kind dran ist oder jemand, den keine Mitteilung erreicht.',
  'check.youDone': 'Benachrichtigungen erreichen dich.',
  'check.setUp': 'Mitteilungen einrichten',
  'check.them': 'Mitteilungen erreichen alle Verwandten',
  'check.themNone': 'Füge zuerst jemanden hinzu.',
  'check.themToDo': 'Die Liste oben zeigt, was bei wem noch fehlt.',
  'check.themDone': 'Benachrichtigungen erreichen alle.',
  'check.child': 'Mitteilungen gehen an dich',
  'check.childToDo': 'Mitteilungen gehen an dich, also richte deine ein',
  'check.reached': 'Benachrichtigungen kommen an',
  'check.untested': 'Braucht noch einen Test',
  'check.failed': 'Die letzte Mitteilung kam nicht an',
  'check.unconfirmed': 'Hat die E-Mail noch nicht geöffnet',
  'check.unopened': 'Hat den Link noch nicht geöffnet',
  'check.noChannel': 'Ist angemeldet, bekommt aber keine Mitteilungen',

  'relative.edit': 'Name, Bild oder Sprache ändern',
  'relative.childPlaysHere':
    '{name} braucht auf diesem Gerät keinen Link: Einfach auf das Bild tippen.',
  'relative.childHasDevice': '{name} hat ein anderes Gerät',
  'relative.playAs': 'Als {name} spielen',
  'relative.done': 'Fertig',

  'link.title': 'Persönlicher Link',
  'link.about':
    'Dieser Link meldet {name} an, also schick ihn niemandem sonst. Er gilt {days} Tage.',
  'lost.button': 'Handy verloren',
  'lost.question': 'Hat {name} ein Handy verloren?',
  'lost.consequence':
    'Alle Geräte dieser Person werden abgemeldet, und ihre alten Links gelten nicht mehr. Du bekommst einen neuen Link zum Verschicken. Die Spiele bleiben erhalten.',
  'lost.yes': 'Neuen Link erstellen',
  'lost.done': 'Die alten Links gelten nicht mehr. Schick {name} den neuen von oben.',

  'reach.title': 'Mitteilungen',
  'reach.child': 'Wenn {name} dran ist, bekommst du Bescheid.',
  'reach.push': '{name} bekommt Mitteilungen aufs eigene Gerät.',
  'reach.untested': '{name} hat Mitteilungen eingeschaltet. Schick zur Sicherheit einen Test.',
  'reach.mail': '{name} bekommt Mitteilungen an {address}.',
  'reach.none':
    '{name} bekommt noch keine Mitteilungen. Bis dahin gehen sie an dich, mit einer fertigen Nachricht zum Weitergeben.',
  'reach.address': 'E-Mail-Adresse der Person',
  'reach.addressAgain': 'Dieselbe Adresse noch einmal',
  'reach.addressDiffers': 'Die beiden Adressen sind nicht gleich.',
  'reach.otherAddress': 'Andere E-Mail-Adresse',
  'reach.invite': 'E-Mail schicken',
  'reach.pending': '{name} muss noch auf den Knopf in der E-Mail an {address} tippen.',
  'reach.mailFailed': 'Die E-Mail an {address} ging nicht raus. Stimmt die Adresse?',
  'reach.test': 'Test senden',
  'reach.tested': 'Ein Test ist unterwegs zu {name}.',
  'reach.arrived': 'Der Test kam dort an',
  'reach.addressWarning':
    'Prüf die Schreibweise: Wer diese E-Mail bekommt, kann sich als {name} anmelden.',

  'games.theirs': 'Spiele dieser Person',
  'games.turnOf': '{name} kam {when} an die Reihe.',
  'games.notStarted': 'Es fehlt noch jemand.',
  'games.watch': 'Zuschauen',

  'tell.title': '{name} Bescheid sagen',
  'tell.turn': 'Das Spiel wartet auf {name}. Hier ist eine Nachricht in der passenden Sprache.',
  'tell.over': 'Dieses Spiel ist zu Ende. Du kannst {name} zeigen, wie es ausgegangen ist.',
  'tell.look': 'Jetzt ist jemand anderes dran. Du kannst {name} trotzdem an den Tisch holen.',
  'tell.whatsApp': 'Per WhatsApp senden',
  'tell.private':
    'Am Ende der Nachricht steht ein Link, der {name} anmeldet. Schick sie also nicht in eine Gruppe.',
  'tell.otherWay': 'Anders senden',

  'message.welcome': 'Hallo {name}! Komm, spiel Magpie mit uns. Dieser Link ist nur für dich:',
  'message.turn': '{name}, du bist bei Magpie dran! Tippe hier zum Spielen:',
  'message.over':
    '{name}, dein Spiel bei Magpie ist zu Ende. Hier siehst du, wie es ausgegangen ist:',
  'message.look': '{name}, schau mal bei deinem Spiel in Magpie vorbei:',

  'everyone.title': 'Alle in diesem Magpie',
  'everyone.alone': 'Bisher nur du.',
  'everyone.count': {
    one: 'Du und {count} weitere Person.',
    other: 'Du und {count} weitere Personen.',
  },
  'everyone.joined': 'Dabei seit {date}',
  'everyone.helped': 'Dabei seit {date}, begleitet von {name}',
  'everyone.remove': '{name} entfernen',
  'everyone.removeQuestion': '{name} für immer entfernen?',
  'everyone.removeConsequence':
    'Name, E-Mail-Adresse, Geräte und Grüße dieser Person werden gelöscht, und ihre laufenden Spiele gelten als aufgegeben. Die Links aller, die sie begleitet, gelten nicht mehr, und die Kinder darunter begleitest dann du. Das lässt sich nicht rückgängig machen.',
  'everyone.removeYes': 'Für immer entfernen',
  'relatives.title': 'Wen ich begleite',
  'helpers.title': 'Wer {name} begleitet',
  'helpers.about': 'Eine zweite Begleitperson aus der Familie kann alles, was du kannst.',
  'helpers.choose': 'Zweite Begleitperson',
  'helpers.add': 'Als Begleitperson hinzufügen',
  'helpers.add.sure': '{helper} kann dann für {name} spielen und den persönlichen Link erstellen.',
  'helpers.both': 'Du und {helper}.',
  'helpers.handOver': 'An {helper} übergeben',
  'helpers.handOver.sure':
    'Du begleitest {name} dann nicht mehr, und die alten Links gelten nicht mehr.',
  'helpers.drop': 'Ohne {helper} weitermachen',
  'helpers.drop.sure':
    '{name} wird auf allen Geräten außer deinen abgemeldet und braucht einen neuen Link.',
  'helpers.yes': 'Ja',
  'data.deletePhotos':
    'Auch die Fotos und Sprachnachrichten dieser Person verschwinden, ebenso aus dem Familienalbum.',
  'data.deleteMyPhotos':
    'Auch deine Fotos und Sprachnachrichten verschwinden, ebenso aus dem Familienalbum.',
  'relatives.whichFamily': 'Familie',
  'relatives.joins': 'Die Person kommt zu: {family}.',
  'message.played': '{name} hat gespielt.',
  'message.note': '{name}: „{text}“',
  'message.someNote': '{name} hat dir etwas hinterlassen.',
} satisfies Translation<typeof english>;
