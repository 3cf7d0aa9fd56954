import type english from '../en/errors';
import type { Translation } from '../format';

export default {
  'error.malformed': 'In dieser Anfrage fehlt etwas, oder etwas ist nicht erlaubt.',
  'error.body-too-large': 'Eine Anfrage darf höchstens {bodyBytes} Bytes lang sein.',
  'error.no-such-route': 'Unter dieser Adresse gibt es nichts.',
  'error.foreign-origin':
    'Diese Anfrage kam von einer anderen Website. Öffne Magpie unter seiner eigenen Adresse.',
  'error.foreign-host':
    'Dieser Server antwortet nur unter localhost. Für einen anderen Namen starte ihn mit --public-url.',
  'error.too-many-writes':
    'Das waren mehr als {writesPerMinute} Aktionen in einer Minute. Warte kurz.',
  'error.server-error': 'Bei uns ist etwas schiefgegangen. Bitte versuch es noch mal.',
  'error.try-again': 'Magpie hat gerade viel zu tun. Bitte versuch es noch mal.',
  'error.disk-full':
    'Der Speicher von Magpies Computer ist voll, deshalb wurde das nicht gespeichert. Sag der Person Bescheid, die Magpie betreibt.',
  'error.disk-failed':
    'Magpie kann gerade nicht auf den Speicher zugreifen. Sag der Person Bescheid, die Magpie betreibt.',
  'error.damaged':
    'Ein Teil der dazu gespeicherten Daten ist beschädigt. Sag der Person Bescheid, die Magpie betreibt.',
  'error.backup-by-command': 'Auf diesem Server legt der Befehl magpie backup eine Sicherung an.',
  'error.restoring':
    'Magpie wird gerade aus einer Sicherung wiederhergestellt. Schau bald wieder vorbei.',

  'error.not-signed-in': 'Du bist auf diesem Gerät nicht angemeldet.',
  'error.not-your-player': 'Dieses Gerät kann nicht für diese Person spielen.',
  'error.invitation-needed': 'Dieses Magpie ist privat. Bitte deine Familie um eine Einladung.',
  'error.invitation-invalid': 'Diese Einladung funktioniert nicht. Lass dir eine neue schicken.',
  'error.invitation-used-up': 'Diese Einladung hat keinen Platz mehr für Neue. Bitte um eine neue.',
  'error.link-invalid': 'Dieser Link funktioniert nicht mehr. Lass dir einen neuen schicken.',
  'error.link-expired': 'Dieser Link ist älter als {linkDays} Tage.',
  'error.no-owner-yet':
    'Dieses Magpie gehört noch niemandem. Gib deinen Namen ein und mach den Anfang.',
  'error.sign-up-repeated-late':
    'Diese Anmeldung ist zu lange her. Bitte fang noch mal von vorn an.',
  'error.too-many-sign-ups':
    'Pro Stunde können höchstens {signUpsPerHour} Leute neu dazukommen. Versuch es später noch mal.',
  'error.too-many-players': 'Auf einem Gerät können höchstens {playersPerDevice} Personen spielen.',
  'error.unknown-player': 'Diese Person kannst du nicht mit Namen einladen.',

  'error.no-such-game': 'Dieses Spiel gibt es nicht, oder du darfst es nicht sehen.',
  'error.unknown-rules':
    'Dieses Spiel folgt Regeln, die dieses Magpie nicht kennt. Magpie muss aktualisiert werden.',
  'error.not-a-player': 'Du hast keinen Platz in diesem Spiel.',
  'error.not-the-maker': 'Das kann nur, wer dieses Spiel erstellt hat.',
  'error.recall-is-a-gift': 'Merkhilfe ist ein Geschenk. Bitte jemanden am Tisch darum.',
  'error.recall-not-yours-to-lower':
    'Die Merkhilfe verringern kann nur, wer sie bekommen oder geschenkt hat.',
  'error.stale-version': 'Das Spiel ist schon weiter. Schau noch mal auf den Tisch.',
  'error.not-started': 'Dieses Spiel hat noch nicht begonnen.',
  'error.already-started': 'Dieses Spiel hat schon begonnen.',
  'error.game-over': 'Dieses Spiel ist zu Ende.',
  'error.not-over': 'Dieses Spiel ist noch nicht zu Ende.',
  'error.not-your-turn': 'Du bist nicht dran.',
  'error.already-resigned': 'Du hast dieses Spiel aufgegeben.',
  'error.seats-reserved': 'Die übrigen Plätze sind für andere reserviert.',
  'error.too-many-games':
    'Du kannst höchstens {unfinishedGames} laufende Spiele haben. Spiel erst eins zu Ende oder sag eins ab.',
  'error.wrong-seat-count': 'Memo Steal ist für 2 bis 4 Personen, Bilderpaare für 1 bis 6.',
  'error.option-of-other-game':
    'Den Kartensatz wählt man nur bei Memo Steal, Paare und Stechen nur bei Bilderpaare.',
  'error.too-many-for-seats':
    'Die Plätze reichen nicht für alle, und mindestens ein Mensch muss mitspielen.',
  'error.player-twice': 'Niemand kann zwei Plätze haben.',
  'error.no-such-seat': 'Diesen Platz gibt es an diesem Tisch nicht.',
  'error.no-such-position': 'Dieses Feld gibt es auf diesem Tisch nicht.',
  'error.card-gone': 'Diese Karte hat schon jemand gewonnen.',
  'error.card-already-up': 'Diese Karte ist schon aufgedeckt.',
  'error.flip-a-card-first': 'Deck erst eine Karte auf, bevor du fragst.',
  'error.picture-not-on-card': 'Du kannst nur nach einem Bild auf deiner Karte fragen.',
  'error.cannot-ask-yourself': 'Frag jemand anderen, nicht dich selbst.',
  'error.no-asking-in-match': 'Bei Bilderpaare wird nicht gefragt.',
  'error.maker-cannot-leave': 'Du hast dieses Spiel erstellt. Sag es stattdessen ab.',
  'error.not-in-a-tournament-game':
    'Bei einem Turnierspiel kann man sich nicht aufs Aufhören einigen.',

  'error.no-such-note': 'Diesen Gruß gibt es nicht, oder er ist nicht von dir.',
  'error.too-many-notes':
    'Du kannst höchstens {notesPerHour} Grüße und Sticker pro Stunde schicken.',

  'error.no-such-media':
    'Dieses Foto oder diese Aufnahme gibt es nicht mehr, oder du hast keinen Zugang dazu.',
  'error.upload-too-large':
    'Ein Foto oder eine Aufnahme darf höchstens {uploadKilobytes} KB groß sein.',
  'error.wrong-media-type': 'Sende ein Foto als image/jpeg oder eine Aufnahme als audio/mpeg.',
  'error.not-a-photo': 'Das ist kein vollständiges JPEG-Foto.',
  'error.not-a-recording': 'Das ist keine MP3-Aufnahme.',
  'error.recording-too-long': 'Eine Sprachnachricht darf höchstens {voiceSeconds} Sekunden dauern.',
  'error.media-in-use':
    'Diese Datei wird schon woanders verwendet. Lade sie für hier noch einmal hoch.',
  'error.too-many-uploads':
    'Du kannst höchstens {uploadsAnHour} Fotos und Aufnahmen pro Stunde senden.',
  'error.too-much-media':
    'Deine Fotos und Aufnahmen füllen deine {mediaMegabytes} MB. Lösche zuerst ein paar.',
  'error.album-full': 'In ein Album passen {photosPerFamily} Fotos. Lösche zuerst ein paar.',
  'error.not-your-photo':
    'Nur wer ein Foto hinzugefügt hat oder die Familie verwaltet, kann es ändern oder löschen.',
  'error.album-is-for-members': 'Nur Mitglieder einer Familie können mit ihren Fotos spielen.',
  'error.unknown-push-service':
    'Dieser Browser nutzt einen Zustelldienst, den Magpie nicht kennt. Versuch es mit einem anderen Browser oder per E-Mail.',
  'error.mail-is-off': 'E-Mail ist auf diesem Server ausgeschaltet.',
  'error.too-many-addresses':
    'Du kannst {confirmationsPerSenderADay} Adressen am Tag bestätigen lassen. Versuch es morgen wieder.',
  'error.address-asked-too-often':
    'Diese Adresse hat heute schon {confirmationsPerAddressADay} E-Mails von uns bekommen. Schau in den Spam-Ordner oder versuch es morgen wieder.',
  'error.too-many-confirmations':
    'Dieser Server bestätigt höchstens {confirmationsPerServerADay} Adressen am Tag. Versuch es morgen wieder.',
  'error.confirmation-invalid':
    'Dieser Link funktioniert nicht mehr. Gib die Adresse noch mal in Magpie ein, dann bekommst du einen neuen.',
  'error.nothing-to-test': 'Schalte zuerst Mitteilungen ein oder bestätige eine E-Mail-Adresse.',
  'error.too-many-tests':
    'Du kannst {testsAnHour} Tests pro Stunde senden. Versuch es später noch mal.',
  'error.nudged-today': 'Du kannst in jedem Spiel einmal am Tag anstupsen.',
  'error.nobody-to-nudge': 'Gerade gibt es niemanden zum Anstupsen.',
  'error.player-is-away': 'Wer Pause macht, kann nicht angestupst werden.',
  'error.away-out-of-range': 'Wähle ein Datum in den nächsten {awayDays} Tagen.',
  'error.code-invalid':
    'Dieser Code funktioniert nicht. Prüfe ihn oder hol dir einen neuen: Ein Code gilt nur einmal und nur {codeMinutes} Minuten lang.',
  'error.too-many-guesses':
    'Für einen Code hast du {guessesPerCode} Versuche. Bitte hol dir einen neuen.',
  'error.too-many-codes':
    'Du kannst {codesAnHour} Codes pro Stunde erstellen. Versuch es später noch mal.',
  'error.too-many-sign-in-mails':
    'Wir haben dir heute schon {signInMailsADay} Links geschickt. Bitte nimm einen davon.',
  'error.no-such-device': 'Dieses Gerät ist schon abgemeldet.',

  'error.watch-link-invalid':
    'Dieser Link zum Zuschauen funktioniert nicht mehr. Lass dir einen neuen schicken.',
  'error.player-not-known':
    'Du siehst nur die Seiten von Leuten, mit denen du schon gespielt hast.',

  'error.no-such-tournament': 'Dieses Turnier gibt es nicht, oder du darfst es nicht sehen.',
  'error.not-the-organiser': 'Das kann nur die Turnierleitung.',
  'error.not-an-entrant': 'Du spielst in diesem Turnier nicht mit.',
  'error.not-in-your-care': 'Diese Person kannst du nicht auswählen. Schick ihr den Link.',
  'error.removed-from-tournament': 'Die Turnierleitung hat dich aus diesem Turnier genommen.',
  'error.tournament-started': 'Dieses Turnier hat schon begonnen, und es ist kein Platz mehr frei.',
  'error.tournament-over': 'Dieses Turnier ist zu Ende.',
  'error.too-few-entrants':
    'Bei einem Turnier müssen mindestens {fewestEntrants} mitspielen, darunter ein Mensch.',
  'error.wrong-tournament-size': 'Ein Turnier hat {fewestEntrants} bis {mostEntrants} Plätze.',
  'error.too-many-for-places':
    'Die Plätze reichen nicht für alle, und mindestens ein Mensch muss mitspielen.',
  'error.entered-twice': 'Niemand kann zwei Plätze haben.',
  'error.no-such-entrant': 'Diese Person spielt in diesem Turnier nicht mit.',
  'error.too-many-tournaments':
    'Du kannst in höchstens {unfinishedTournaments} laufenden Turnieren sein. Spiel erst eins zu Ende oder brich eins ab.',

  'error.not-your-relative': 'Diese Person gibt es hier nicht, oder du begleitest sie nicht.',
  'error.not-the-owner': 'Das kann nur die Person, der dieses Magpie gehört.',
  'error.only-in-person': 'Das kann eine Begleitperson nicht für andere tun.',
  'error.theirs-to-delete':
    'Diese Person ist erwachsen und hat sich schon angemeldet. Sie entscheidet das selbst, in ihren Einstellungen.',
  'error.too-many-relatives': 'Du kannst höchstens {relativesPerHelper} Verwandte begleiten.',
  'error.child-needs-helper': 'Ein Kind braucht immer eine Begleitperson.',
  'error.children-in-care':
    'Du begleitest noch Kinder. Lösche zuerst ihre Profile oder schalte ihren Kindermodus aus.',
  'error.relative-deleted': 'Dieses Profil wurde gelöscht. Füge die Person neu hinzu.',
  'error.no-cookies':
    'Dieser Browser blockiert Cookies, deshalb könnte Magpie sich dich nicht merken. Erlaube sie für diese Seite, oder öffne den Link in einem anderen Browser.',
  'error.not-in-a-run': 'Das geht an diesem Tisch nicht.',
  'error.no-such-duel': 'Dieses Duell gibt es nicht, oder du darfst es nicht sehen.',
  'error.no-run-to-play': 'In diesem Duell bist du gerade nicht dran.',
  'error.not-a-run': 'Das ist ein Spiel mit abwechselnden Zügen.',

  'reason.cancelled': 'Das wurde abgesagt, bevor es losging.',
  'reason.blank': 'Da ist nichts zu sehen. Schreib mindestens einen Buchstaben.',
  'reason.address': 'Das ist keine E-Mail-Adresse. Ein Beispiel: ben@example.org.',
  'reason.address-domain':
    'Das Ende der Adresse fehlt: Nach dem @ kommt ein Name mit Punkt, etwa example.org.',
  'error.no-such-family': 'Diese Familie gibt es nicht, oder du gehörst nicht dazu.',
  'error.not-a-keeper': 'Das kann nur, wer die Familie verwaltet.',
  'error.no-such-member': 'Diese Person gehört nicht zur Familie.',
  'error.family-full': 'In einer Familie ist Platz für {familyMembers} Personen.',
  'error.too-many-families':
    'Man kann zu {familiesPerPlayer} Familien gehören. Verlasse zuerst eine.',
  'error.last-keeper': 'Übergib die Verwaltung deiner Familie zuerst an jemand anderen.',
  'error.child-cannot-keep': 'Verwalten können nur Erwachsene.',
  'error.no-such-item': 'Das steht nicht mehr im Wohnzimmer.',
  'error.not-a-helper-to-choose':
    'Begleitperson kann nur ein anderer Erwachsener aus derselben Familie sein.',
  'error.not-yours-to-dismiss': 'Nur die erste Begleitperson kann die andere entfernen.',
  'error.out-of-reach': 'Das lässt sich an jemanden an diesem Tisch nicht senden.',
  'error.cannot-block': 'Dich selbst und deine Begleitperson kannst du nicht blockieren.',
  'error.would-remove-you':
    'Die Person begleitet dich, du würdest also mitgehen. Beende zuerst die Begleitung in den Einstellungen.',
  'error.family-closed':
    'Die Einladung dieser Familie ist aus. Bitte jemanden, der sie verwaltet, sie einzuschalten.',
  'error.too-many-runs':
    'Du hast {runsUnderWay} Duell-Tische angefangen. Spiel zuerst einen davon zu Ende.',
  'error.places-kept': 'Die freien Plätze sind für andere reserviert.',
  'error.tournament-not-over': 'Dieses Turnier ist noch nicht zu Ende.',
  'reason.cmyk': 'Das Foto hat CMYK-Farben für den Druck. Speichere es in RGB.',
  'reason.too-many-pixels': 'Das Foto hat mehr als {photoPixelsASide} Pixel je Seite.',
} satisfies Translation<typeof english>;
