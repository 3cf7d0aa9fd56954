import type english from '../en/notices';
import type { Translation } from '../format';

export default {
  'notices.title': 'Mitteilungen',
  'notices.child': 'Mitteilungen für {name} gehen an die Begleitperson.',
  'notices.test': 'Test an mich senden',
  'notices.testSent': 'Ein Test ist unterwegs. Öffne ihn, wenn er ankommt.',
  'notices.lastSent': 'Zuletzt gesendet: {time}',
  'notices.lastFailed': 'Die letzte kam nicht an ({time}).',
  'notices.failure.unreachable':
    'Der Zustelldienst hat nicht geantwortet. Magpie versucht es einen Tag lang weiter.',
  'notices.failure.busy':
    'Der Zustelldienst war überlastet. Magpie versucht es einen Tag lang weiter.',
  'notices.failure.login-refused':
    'Der Mailserver hat Magpies Passwort abgelehnt. Bitte sag der Person Bescheid, die dieses Magpie betreibt.',
  'notices.failure.gone':
    'Ein Gerät nimmt keine Mitteilungen mehr an. Schalte sie dort wieder ein.',
  'notices.failure.address-refused': 'Die Adresse wurde abgelehnt. Ist sie richtig geschrieben?',
  'notices.failure.not-verified':
    'Amazon lässt dieses Magpie noch nicht an diese Adresse schreiben. Bitte sag der Person Bescheid, die es betreibt.',
  'notices.failure.refused':
    'Der Zustelldienst hat abgelehnt. Wenn das so bleibt, sag der Person Bescheid, die dieses Magpie betreibt.',

  'push.title': 'Auf dem Bildschirm',
  'push.why': 'Dieses Gerät kann dir sagen, wann du dran bist, auch wenn Magpie geschlossen ist.',
  'push.turnOn': 'Mitteilungen einschalten',
  'push.turnOff': 'Hier ausschalten',
  'push.on': 'Dieses Gerät sagt dir, wann du dran bist.',
  'push.elsewhere': {
    one: 'Mitteilungen sind auf einem anderen Gerät eingeschaltet.',
    other: 'Mitteilungen sind auf {count} anderen Geräten eingeschaltet.',
  },
  'push.theirDevice': '{name} kann sie am eigenen Handy oder Computer einschalten.',
  'push.failed':
    'Dieser Browser konnte die Mitteilungen nicht einschalten. In einem privaten Fenster gehen sie nicht. Versuch es noch mal oder nimm einen anderen Browser.',
  'push.blocked':
    'Mitteilungen von Magpie sind auf diesem Gerät gesperrt. Erlaube sie in den Einstellungen deines Browsers oder Handys und öffne Magpie dann neu.',
  'push.needsInstall': 'Auf dem iPhone oder iPad muss Magpie zuerst auf deinen Home-Bildschirm.',
  'push.showHow': 'Zeig mir, wie',
  'push.needsHttps':
    'Browser zeigen Mitteilungen nur von einer sicheren Adresse (https), und dieses Magpie hat noch keine.',
  'push.unsupported': 'Dieser Browser kann keine Mitteilungen zeigen.',
  'push.broken': 'Mitteilungen erreichen dieses Gerät nicht mehr.',

  'mail.title': 'Per E-Mail',
  'mail.off':
    'E-Mail ist auf diesem Server ausgeschaltet. Wer dieses Magpie betreibt, kann das ändern.',
  'mail.why':
    'So erfährst du, wann du dran bist, und kommst wieder hinein, falls du dein Handy verlierst.',
  'mail.address': 'Deine E-Mail-Adresse',
  'mail.use': 'Diese Adresse nehmen',
  'mail.again': 'E-Mail noch mal senden',
  'mail.pending':
    'Fast geschafft: Öffne unsere E-Mail an {address} und tippe dort auf den Knopf. Vielleicht liegt sie im Spam-Ordner.',
  'mail.subscribed': 'Mitteilungen per E-Mail bekommen',
  'mail.stopped':
    'Mitteilungen an {address} sind ausgeschaltet, und nur {name} kann sie einschalten. Gib die Adresse noch einmal ein, um per E-Mail zu fragen.',
  'mail.when':
    'Wenn Mitteilungen auf deinem Bildschirm ankommen, folgt eine E-Mail erst, wenn du schon eine Stunde dran bist.',
  'mail.change': 'Adresse ändern',
  'mail.remove': 'Adresse entfernen',
  'mail.removeWarning':
    'An {address} wird nichts mehr gesendet, und du kannst dich damit nicht mehr anmelden.',
  'mail.pendingFailed': 'Die E-Mail an {address} ließ sich nicht senden.',
  'mail.cancel': '{address} verwerfen',
  'mail.unproven':
    '{address} wurde auf einem anderen Gerät bestätigt. Wenn du das warst, können die E-Mails dich auch anmelden.',
  'mail.itWasMe': 'Ja, das war ich',

  'quiet.title': 'Ruhezeit',
  'quiet.hold': 'Mitteilungen warten, solange ich schlafe',
  'quiet.from': 'Von',
  'quiet.to': 'Bis',
  'quiet.zone': 'Deine Zeitzone: {zone}',
  'quiet.noZone': 'Wähle in den Einstellungen eine Zeitzone, dann gilt die Ruhezeit.',

  'away.title': 'Du verreist?',
  'away.why':
    'Deine Zeitlimits und Erinnerungen ruhen, und die anderen sehen, wann du zurück bist.',
  'away.label': 'Pause bis',
  'away.go': 'Pause machen',
  'away.until': 'Du machst Pause bis {date}.',
  'away.back': 'Ich bin zurück',

  'offerNotices.title': 'Sollen wir dir sagen, wann du dran bist?',
  'offerNotices.byMail': 'Per E-Mail',
  'offerNotices.notNow': 'Jetzt nicht',

  'after.night': 'Bei {name} ist es gerade {time}.',
  'after.message': '{name}, du bist bei Magpie dran!',

  'ways.signIn': 'Anmelden',
  'ways.byMail': 'Per E-Mail anmelden',
  'ways.mailMe': 'Schick mir einen Link',
  'ways.mailed':
    'Wenn du {address} in Magpie bestätigt hast, sind ein Link und ein Code unterwegs. Wir schicken bis zu {most} am Tag.',
  'ways.byCode': 'Mit Code anmelden',
  'ways.code': 'Dein Code',
  'ways.codeHint':
    'Öffne dafür Magpie dort, wo du angemeldet bist. Geh zu „Einstellungen“ und dann zu „Geräte“.',
  'ways.ask':
    'Beides geht nicht? Bitte die Person, die Magpie für dich eingerichtet hat, um einen neuen Link.',
  'ways.askNoMail':
    'E-Mail ist auf diesem Server ausgeschaltet. Hast du keinen Code, bitte die Person, die Magpie für dich eingerichtet hat, um einen neuen Link.',
  'ways.renew': 'Neuen Link schicken',
  'ways.renewedByMail': 'Ein neuer Link ist per E-Mail unterwegs.',
  'ways.helperAsked': 'Wir haben deine Begleitperson gebeten, dir einen neuen Link zu schicken.',
  'ways.cannotRenew': 'Magpie kann dir keinen Link schicken. Das kannst du stattdessen tun.',

  'landing.toGames': 'Zu meinen Spielen',
  'landing.confirm': 'Noch einmal tippen, dann schreibt dir Magpie, wenn du dran bist.',
  'landing.confirmYes': 'Ja, schreib mir',
  'landing.confirmed': 'Danke! Deine Adresse ist bestätigt.',
  'landing.stop': 'Möchtest du die E-Mails zu deinen Spielen abbestellen?',
  'landing.stopYes': 'Ja, abbestellen',
  'landing.stopped': 'Erledigt. Unter „Mitteilungen“ kannst du sie wieder einschalten.',
  'landing.received': 'Ist der Test angekommen?',
  'landing.receivedYes': 'Ja, ist da',
  'landing.works': 'Es klappt! Du erfährst jetzt, wann du dran bist.',
  'landing.confirmedElsewhere':
    'Danke! Damit diese E-Mails dich auch anmelden, öffne „Mitteilungen“ dort, wo du angemeldet bist, und tippe auf „Ja, das war ich“.',

  'devices.title': 'Geräte',
  'devices.add': 'Auf anderem Gerät spielen',
  'devices.showLink': 'Link und Code zeigen',
  'devices.showCode': 'Code zeigen',
  'devices.newCode': 'Neuen Code erstellen',
  'devices.scan':
    'Scanne das Quadrat mit der Kamera des anderen Geräts oder öffne dort den Link. Er meldet {name} an, also gib ihn niemandem sonst.',
  'devices.message': 'Mein eigener Link zu Magpie:',
  'devices.orType': 'Oder öffne dort {address} und gib diesen Code ein:',
  'devices.codeLife': 'Er gilt einmal, innerhalb von {minutes} Minuten.',
  'devices.signedIn': 'Wo du angemeldet bist',
  'devices.unknown': 'Unbekanntes Gerät',
  'devices.thisOne': 'Dieses Gerät',
  'devices.seen': 'Zuletzt benutzt: {date}',
  'devices.getsNotices': 'Bekommt Mitteilungen',
  'devices.signOut': 'Abmelden',
  'devices.signOutOf': 'Abmelden: {device}',
  'devices.leaveWarning':
    'Um dich hier wieder anzumelden, brauchst du einen Link, einen Code von einem anderen Gerät oder eine bestätigte E-Mail-Adresse.',
  'devices.revokeWarning':
    'Auch deine bisherigen Links gelten dann nicht mehr, für den Fall, dass das Gerät verloren ist. Neue Links funktionieren.',

  'iphone.title': 'Magpie auf iPhone oder iPad',
  'iphone.why': 'Leg Magpie auf deinen Home-Bildschirm, dann kann es dir sagen, wann du dran bist.',
  'iphone.share':
    'Tippe in Safari auf „Teilen“. Manchmal steckt es hinter dem Knopf mit den drei Punkten.',
  'iphone.add': 'Geh nach unten und tippe auf „Zum Home-Bildschirm“, dann auf „Hinzufügen“.',
  'iphone.open': 'Öffne Magpie von deinem Home-Bildschirm aus.',
  'iphone.allow':
    'Tippe auf „Mitteilungen“, dann auf „Mitteilungen einschalten“ und auf „Erlauben“.',
  'iphone.asksWho': 'Sollst du dich anmelden?',
  'iphone.typeCode':
    'Dann hol dir hier einen Code und gib ihn in der App auf dem Home-Bildschirm ein.',
  'iphone.needs': 'Dafür brauchst du iOS 16.4 oder neuer. Auf älteren Geräten geht es per E-Mail.',
  'hours.title': 'Einmal am Tag',
  'hours.digest': 'Nur eine Mitteilung am Tag',
  'hours.digest.hint':
    'Sie nennt alles, was wartet. Die Warnung vor einer Frist kommt weiter einzeln.',
  'hours.daily': 'An den Tisch des Tages erinnern',
  'hours.at': 'Um',
  'notices.helpers': 'Mitteilungen für {name} einrichten',
  'remind.button': '{name} erinnern',
  'remind.message': '{name} eine Nachricht schicken',
  'ways.askHelper': 'Meinen Helfer bitten, mich hereinzulassen',
  'inApp.why':
    'Das ist der Browser einer anderen App. Er bekommt keine Mitteilungen, und nur er weiß, wer du bist.',
  'inApp.open': 'In meinem Browser weitermachen',
  'inApp.paste':
    'Kopiere diesen Link und füge ihn in Safari oder Chrome ein. Er meldet dich an, also schick ihn niemandem.',
} satisfies Translation<typeof english>;
