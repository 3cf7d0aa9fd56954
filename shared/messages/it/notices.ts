import type english from '../en/notices';
import type { Translation } from '../format';

export default {
  'notices.title': 'Avvisi',
  'notices.child': 'Gli avvisi di {name} arrivano al suo aiutante.',
  'notices.test': 'Mandami una prova',
  'notices.testSent': 'La prova è in viaggio. Aprila quando arriva.',
  'notices.lastSent': 'Ultimo invio: {time}',
  'notices.lastFailed': 'L’ultimo non è arrivato ({time}).',
  'notices.failure.unreachable':
    'Il servizio che lo consegna non ha risposto. Magpie riprova per un giorno.',
  'notices.failure.busy': 'Il servizio che lo consegna era occupato. Magpie riprova per un giorno.',
  'notices.failure.login-refused':
    'Il server di posta ha rifiutato la password di Magpie. Dillo a chi gestisce questo Magpie.',
  'notices.failure.gone': 'Un dispositivo non riceve più gli avvisi. Riattivali da lì.',
  'notices.failure.address-refused': 'L’indirizzo è stato rifiutato. È scritto giusto?',
  'notices.failure.not-verified':
    'Amazon non permette ancora a questo Magpie di scrivere a quell’indirizzo. Dillo a chi lo gestisce.',
  'notices.failure.refused':
    'Il servizio che lo consegna l’ha rifiutato. Se succede ancora, dillo a chi gestisce questo Magpie.',

  'push.title': 'Sullo schermo',
  'push.why': 'Questo dispositivo può avvisarti quando tocca a te, anche se Magpie è chiuso.',
  'push.turnOn': 'Attiva gli avvisi',
  'push.turnOff': 'Disattiva qui',
  'push.on': 'Questo dispositivo ti avviserà quando tocca a te.',
  'push.elsewhere': {
    one: 'Gli avvisi sono attivi su un altro dispositivo.',
    other: 'Gli avvisi sono attivi su altri {count} dispositivi.',
  },
  'push.theirDevice': '{name} può attivarli dal suo telefono o computer.',
  'push.failed':
    'Questo browser non è riuscito ad attivare gli avvisi. In una finestra privata non funzionano. Riprova, o usa un altro browser.',
  'push.blocked':
    'Su questo dispositivo gli avvisi di Magpie sono bloccati. Consenti le notifiche nelle impostazioni del browser o del telefono, poi riapri Magpie.',
  'push.needsInstall': 'Su iPhone e iPad, prima devi mettere Magpie nella schermata Home.',
  'push.showHow': 'Mostrami come',
  'push.needsHttps':
    'I browser mostrano gli avvisi solo da un indirizzo sicuro (https), e questo Magpie non ne ha ancora uno.',
  'push.unsupported': 'Questo browser non può mostrare avvisi.',
  'push.broken': 'Gli avvisi non arrivano più su questo dispositivo.',

  'mail.title': 'Per e-mail',
  'mail.off':
    'Su questo server le e-mail sono disattivate. Chi gestisce questo Magpie può attivarle.',
  'mail.why': 'Per sapere quando tocca a te, e per rientrare se perdi il telefono.',
  'mail.address': 'Il tuo indirizzo e-mail',
  'mail.use': 'Usa questo indirizzo',
  'mail.again': 'Rimanda l’e-mail',
  'mail.pending':
    'Ultimo passo: apri l’e-mail che abbiamo mandato a {address} e tocca il pulsante. Potrebbe essere nella posta indesiderata.',
  'mail.subscribed': 'Mandami gli avvisi per e-mail',
  'mail.stopped':
    'Gli avvisi a {address} sono disattivati e solo {name} può riattivarli. Scrivi di nuovo l’indirizzo per chiederglielo per e-mail.',
  'mail.when':
    'Se ricevi gli avvisi sullo schermo, l’e-mail arriva solo quando tocca a te già da un’ora.',
  'mail.change': 'Cambia indirizzo',
  'mail.remove': 'Togli il mio indirizzo',
  'mail.removeWarning': 'Non manderemo più niente a {address}, e non potrai usarlo per accedere.',
  'mail.pendingFailed': 'Non è stato possibile inviare l’e-mail a {address}.',
  'mail.cancel': 'Dimentica {address}',
  'mail.unproven':
    '{address} è stato confermato su un altro dispositivo. Se eri tu, le sue e-mail possono anche farti entrare.',
  'mail.itWasMe': 'Sì, ero io',

  'quiet.title': 'Ore di silenzio',
  'quiet.hold': 'Fai aspettare gli avvisi mentre dormo',
  'quiet.from': 'Dalle',
  'quiet.to': 'Alle',
  'quiet.zone': 'Il tuo fuso orario: {zone}',
  'quiet.noZone': 'Per usare le ore di silenzio, scegli un fuso orario nelle Impostazioni.',

  'away.title': 'Vai via?',
  'away.why': 'I limiti di tempo e i promemoria si fermano, e gli altri vedono quando torni.',
  'away.label': 'Assente fino a',
  'away.go': 'Metti in pausa le partite',
  'away.until': 'Sei assente fino a {date}.',
  'away.back': 'Rieccomi',

  'offerNotices.title': 'Ti avvisiamo quando tocca a te?',
  'offerNotices.byMail': 'Per e-mail',
  'offerNotices.notNow': 'Non ora',

  'after.night': 'Ora locale di {name}: {time}.',
  'after.message': '{name}, tocca a te su Magpie!',

  'ways.signIn': 'Accedi',
  'ways.byMail': 'Accedi con l’e-mail',
  'ways.mailMe': 'Mandami un link',
  'ways.mailed':
    'Se hai confermato {address} su Magpie, stanno arrivando un link e un codice. Ne mandiamo fino a {most} al giorno.',
  'ways.byCode': 'Accedi con un codice',
  'ways.code': 'Il tuo codice',
  'ways.codeHint':
    'Per averne uno, apri Magpie dove hai già fatto l’accesso. Vai su Impostazioni, poi Dispositivi.',
  'ways.ask': 'Né l’una né l’altro? Chiedi un nuovo link a chi ti ha preparato Magpie.',
  'ways.askNoMail':
    'Su questo server le e-mail sono disattivate. Se non hai un codice, chiedi un nuovo link a chi ti ha preparato Magpie.',
  'ways.renew': 'Mandami un nuovo link',
  'ways.renewedByMail': 'Ti sta arrivando un nuovo link per e-mail.',
  'ways.helperAsked': 'Abbiamo chiesto al tuo aiutante di mandarti un nuovo link.',
  'ways.cannotRenew': 'Magpie non ha modo di mandarti un link. Ecco che cosa puoi fare.',

  'landing.toGames': 'Vai alle mie partite',
  'landing.confirm': 'Un ultimo tocco, e Magpie ti scriverà quando è il tuo turno.',
  'landing.confirmYes': 'Sì, scrivimi',
  'landing.confirmed': 'Grazie! Il tuo indirizzo è confermato.',
  'landing.stop': 'Vuoi che Magpie smetta di mandarti e-mail sulle tue partite?',
  'landing.stopYes': 'Sì, basta e-mail',
  'landing.stopped': 'Non ne riceverai più. Puoi riattivarle in Avvisi.',
  'landing.received': 'Ti è arrivata la prova?',
  'landing.receivedYes': 'Sì, è arrivata',
  'landing.works': 'Funziona! Ti avviseremo quando tocca a te.',
  'landing.confirmedElsewhere':
    'Grazie! Per entrare anche da queste e-mail, apri Avvisi dove hai già fatto l’accesso e tocca «Sì, ero io».',

  'devices.title': 'Dispositivi',
  'devices.add': 'Gioca su un altro dispositivo',
  'devices.showLink': 'Mostra link e codice',
  'devices.showCode': 'Mostra un codice',
  'devices.newCode': 'Crea un nuovo codice',
  'devices.scan':
    'Inquadra il quadrato con la fotocamera dell’altro dispositivo, oppure apri lì il link. Fa entrare come {name}: non darlo a nessun altro.',
  'devices.message': 'Il mio link personale per Magpie:',
  'devices.orType': 'Oppure apri lì {address} e scrivi questo codice:',
  'devices.codeLife': 'Vale una volta sola, entro {minutes} minuti.',
  'devices.signedIn': 'Dove hai fatto l’accesso',
  'devices.unknown': 'Dispositivo sconosciuto',
  'devices.thisOne': 'Questo dispositivo',
  'devices.seen': 'Ultimo uso: {date}',
  'devices.getsNotices': 'Riceve gli avvisi',
  'devices.signOut': 'Esci',
  'devices.signOutOf': 'Esci da: {device}',
  'devices.leaveWarning':
    'Per rientrare qui ti servirà un link, un codice da un altro dispositivo o un indirizzo e-mail confermato.',
  'devices.revokeWarning':
    'Smetteranno di funzionare anche i link che hai ricevuto finora, nel caso quel dispositivo sia andato perso. Quelli nuovi funzioneranno.',

  'iphone.title': 'Magpie su iPhone o iPad',
  'iphone.why': 'Metti Magpie nella schermata Home, così potrà avvisarti quando tocca a te.',
  'iphone.share':
    'In Safari, tocca Condividi. Potrebbe essere sotto il pulsante con i tre puntini.',
  'iphone.add': 'Scorri in basso e tocca «Aggiungi alla schermata Home». Poi tocca «Aggiungi».',
  'iphone.open': 'Apri Magpie dalla schermata Home.',
  'iphone.allow': 'Tocca «Avvisi», poi «Attiva gli avvisi», poi «Consenti».',
  'iphone.asksWho': 'Ti chiede di accedere?',
  'iphone.typeCode': 'Allora prendi un codice qui e scrivilo nell’app della schermata Home.',
  'iphone.needs': 'Serve iOS 16.4 o successivo. Su un dispositivo più vecchio, usa l’e-mail.',
  'hours.title': 'Una volta al giorno',
  'hours.digest': 'Un solo avviso al giorno',
  'hours.digest.hint':
    'Dice tutto ciò che aspetta. L’avviso di una scadenza arriva comunque a parte.',
  'hours.daily': 'Ricordami il tavolo del giorno',
  'hours.at': 'Alle',
  'notices.helpers': 'Imposta gli avvisi di {name}',
  'remind.button': 'Ricordalo a {name}',
  'remind.message': 'Manda un messaggio a {name}',
  'ways.askHelper': 'Chiedi a chi mi aiuta di farmi entrare',
  'inApp.why': 'Questo è il browser di un’altra app. Non riceve avvisi, e solo lui sa chi sei.',
  'inApp.open': 'Continua nel mio browser',
  'inApp.paste':
    'Copia questo link e incollalo in Safari o Chrome. Ti fa entrare, quindi non mandarlo a nessuno.',
} satisfies Translation<typeof english>;
