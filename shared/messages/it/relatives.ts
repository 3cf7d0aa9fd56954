import type english from '../en/relatives';
import type { Translation } from '../format';

export default {
  'settings.title': 'Impostazioni',
  'settings.notices': 'Avvisi',
  'settings.noticesHint': 'Per sapere quando tocca a te',
  'settings.devices': 'Dispositivi',
  'settings.devicesHint': 'Gioca su un altro telefono o tablet',
  'settings.familyHint': 'Prepara tutto per i tuoi familiari',
  'settings.everyoneHint': 'Dai un nuovo link o rimuovi qualcuno',
  'settings.about': 'Profilo di {name}',

  'profile.theirName': 'Il suo nome',
  'profile.zone': 'Fuso orario',
  'profile.noZone': 'Non scelto',
  'profile.zoneHint': 'Ora locale: {time}. Di notte gli avvisi aspettano il mattino.',
  'profile.child': 'Modalità bambini',
  'profile.childHint':
    'Il gioco parla, così non serve saper leggere. Per le impostazioni ci vuole un grande.',
  'profile.comfort': 'Modalità comoda',
  'profile.comfortHint':
    'Testo e carte grandi, contrasto forte, tutto letto ad alta voce e nessuna fretta.',
  'profile.save': 'Salva',
  'profile.saved': 'Salvato.',

  'signOut.button': 'Esci da questo dispositivo',
  'signOut.question': 'Far uscire {name}?',
  'signOut.consequence':
    'Le tue partite restano. Per rientrare ti servirà un link personale, la tua e-mail o un altro dispositivo su cui hai fatto l’accesso.',
  'signOut.yes': 'Esci',

  'helper.title': 'Il tuo aiutante',
  'helper.about':
    '{name} ha creato il tuo profilo: può guardare le tue partite, giocare per te e mandarti un nuovo link.',
  'helper.dismiss': 'Fai a meno dell’aiutante',
  'helper.dismissQuestion': 'Fare a meno di {name}?',
  'helper.dismissConsequence':
    '{name} non potrà più giocare per te né farti rientrare. I vecchi link non funzioneranno più e manterrai l’accesso solo su questo dispositivo. Non si può tornare indietro.',
  'helper.dismissYes': 'Sì, faccio da me',
  'helper.dismissed': '{name} non ti fa più da aiutante.',
  'helper.checkAddress':
    'Chi legge questa posta può accedere a nome tuo. Se l’indirizzo non è tuo, cambialo.',
  'helper.staysOwner':
    '{name} gestisce questo Magpie, quindi può ancora creare un link per entrare al posto tuo.',

  'data.yours': 'I tuoi dati',
  'data.theirs': 'I suoi dati',
  'data.about': 'Un solo file con il profilo, i dispositivi, i messaggi e tutte le partite.',
  'data.download': 'Scarica tutto',
  'data.delete': 'Elimina {name}',
  'data.deleteQuestion': 'Eliminare {name} per sempre?',
  'data.deleteMine':
    'Cancelliamo il tuo nome, l’indirizzo e-mail, i dispositivi e i messaggi, e abbandoni le partite in corso. Agli altri restano i replay, con «Ex partecipante» al tuo posto. Non si può tornare indietro.',
  'data.deleteOwner':
    'Cancelliamo il tuo nome, l’indirizzo e-mail, i dispositivi e i messaggi, e abbandoni le partite in corso. Gli altri continuano a giocare, e la prossima persona che apre il link da titolare diventa titolare. Non si può tornare indietro.',
  'data.deleteTheirs':
    'Cancelliamo il suo nome, l’indirizzo e-mail, i dispositivi e i messaggi, e abbandona le partite in corso. Agli altri restano i replay, con «Ex partecipante» al suo posto. Non si può tornare indietro.',
  'data.deleteYes': 'Elimina per sempre',
  'data.childrenFirst':
    'Ti occupi di {names}. Per eliminare il tuo profilo, prima elimina quello di chi aiuti o disattiva la sua modalità bambini.',

  'relatives.intro':
    'Prepara Magpie per i tuoi familiari. Ognuno riceve un link tutto suo e non deve compilare niente.',
  'relatives.add': 'Aggiungi un familiare',
  'relatives.addSubmit': 'Aggiungi alla famiglia',
  'relatives.newGame': 'Crea una partita per loro',

  'check.title': 'Da controllare',
  'check.done': 'Fatto',
  'check.toDo': 'Da fare',
  'check.address': 'Un indirizzo raggiungibile dagli altri',
  'check.addressNone':
    'Solo questo computer raggiunge Magpie. Chi lo gestisce può dargli un indirizzo pubblico con --public-url, o metterlo su AWS.',
  'check.addressHome':
    '{address} funziona solo sulla rete di casa. Ai parenti lontani serve un indirizzo pubblico (--public-url).',
  'check.addressDone': 'I link portano a {address}',
  'check.mail': 'E-mail funzionante',
  'check.mailOff':
    'Le e-mail sono disattivate. Chi gestisce Magpie può attivarle con MAGPIE_SMTP_URL.',
  'check.mailUntried': 'Non è ancora partita nessuna e-mail. Per provare, scrivi il tuo indirizzo.',
  'check.mailFailed': 'L’ultima e-mail non è partita. Mandati una prova per capire perché.',
  'check.mailDone': 'L’ultima e-mail è partita.',
  'check.you': 'Gli avvisi ti arrivano',
  'check.youToDo': 'Avvisiamo te dei turni dei bambini e di chi non riceve avvisi.',
  'check.youDone': 'Gli avvisi ti arrivano.',
  'check.setUp': 'Imposta i miei avvisi',
  'check.them': 'Gli avvisi arrivano a ogni familiare',
  'check.themNone': 'Per iniziare, aggiungi un familiare.',
  'check.themToDo': 'L’elenco qui sopra dice che cosa manca a ognuno.',
  'check.themDone': 'Gli avvisi arrivano a tutti.',
  'check.child': 'Gli avvisi arrivano a te',
  'check.childToDo': 'Gli avvisi arrivano a te: imposta i tuoi',
  'check.reached': 'Gli avvisi arrivano',
  'check.untested': 'Serve un avviso di prova',
  'check.failed': 'L’ultimo avviso non è arrivato',
  'check.unconfirmed': 'Non ha ancora aperto l’e-mail',
  'check.unopened': 'Non ha ancora aperto il suo link',
  'check.noChannel': 'Ha fatto l’accesso, ma non riceve avvisi',

  'relative.edit': 'Cambia nome, immagine o lingua',
  'relative.childPlaysHere':
    'Per giocare su questo dispositivo a {name} non serve un link: basta toccare la sua immagine.',
  'relative.childHasDevice': '{name} ha un altro dispositivo',
  'relative.playAs': 'Gioca come {name}',
  'relative.done': 'Fatto',

  'link.title': 'Link personale',
  'link.about':
    'Con questo link si entra come {name}: non mandarlo a nessun altro. Vale {days} giorni.',
  'lost.button': 'Telefono perso',
  'lost.question': '{name} ha perso il telefono?',
  'lost.consequence':
    'Tutti i suoi dispositivi vengono scollegati e i vecchi link non funzionano più. Avrai un nuovo link da mandare. Le sue partite restano.',
  'lost.yes': 'Crea un nuovo link',
  'lost.done': 'I vecchi link non funzionano più. Manda a {name} quello nuovo qui sopra.',

  'reach.title': 'Avvisi',
  'reach.child': 'Quando tocca a {name}, avvisiamo te.',
  'reach.push': '{name} riceve gli avvisi sul suo dispositivo.',
  'reach.untested': '{name} ha attivato gli avvisi. Per sicurezza, manda una prova.',
  'reach.mail': '{name} riceve gli avvisi all’indirizzo {address}.',
  'reach.none':
    '{name} non riceve ancora avvisi. Nel frattempo, quando è il suo turno avvisiamo te, con un messaggio pronto da inoltrare.',
  'reach.address': 'Il suo indirizzo e-mail',
  'reach.addressAgain': 'Di nuovo lo stesso indirizzo',
  'reach.addressDiffers': 'I due indirizzi non sono uguali.',
  'reach.otherAddress': 'Un altro indirizzo e-mail',
  'reach.invite': 'Manda un’e-mail',
  'reach.pending': 'Aspettiamo che {name} tocchi il pulsante nell’e-mail mandata a {address}.',
  'reach.mailFailed': 'L’e-mail per {address} non è partita. L’indirizzo è giusto?',
  'reach.test': 'Manda un avviso di prova',
  'reach.tested': 'Una prova sta arrivando a {name}.',
  'reach.arrived': 'Dice che è arrivata',
  'reach.addressWarning': 'Controlla bene: chi riceve questa e-mail può entrare come {name}.',

  'games.theirs': 'Le sue partite',
  'games.turnOf': 'Il turno è passato a {name} {when}.',
  'games.notStarted': 'Mancano ancora giocatori.',
  'games.watch': 'Guarda',

  'tell.title': 'Avvisa {name}',
  'tell.turn': 'La partita aspetta {name}. Ecco un messaggio nella sua lingua.',
  'tell.over': 'Questa partita è finita. Puoi invitare {name} a vedere com’è andata.',
  'tell.look': 'Ora tocca a qualcun altro. Puoi comunque invitare {name} al tavolo.',
  'tell.whatsApp': 'Manda su WhatsApp',
  'tell.private':
    'In fondo al messaggio c’è un link per entrare come {name}: non metterlo in un gruppo.',
  'tell.otherWay': 'Manda in un altro modo',

  'message.welcome': 'Ciao {name}! Vieni a giocare a Magpie con noi. Questo link è solo per te:',
  'message.turn': '{name}, è il tuo turno su Magpie! Tocca qui per giocare:',
  'message.over': '{name}, la tua partita su Magpie è finita. Tocca qui per vedere com’è andata:',
  'message.look': '{name}, vieni a vedere la tua partita su Magpie:',

  'everyone.title': 'Tutti su questo Magpie',
  'everyone.alone': 'Per ora ci sei solo tu.',
  'everyone.count': { one: 'Tu e un’altra persona.', other: 'Tu e altre {count} persone.' },
  'everyone.joined': 'Iscrizione: {date}',
  'everyone.helped': 'Iscrizione: {date}, con l’aiuto di {name}',
  'everyone.remove': 'Rimuovi {name}',
  'everyone.removeQuestion': 'Rimuovere {name} per sempre?',
  'everyone.removeConsequence':
    'Cancelliamo il suo nome, l’indirizzo e-mail, i dispositivi e i messaggi, e abbandona le partite in corso. I link delle persone che aiuta non funzioneranno più, e i bambini di cui si occupa passano a te. Non si può tornare indietro.',
  'everyone.removeYes': 'Rimuovi per sempre',
  'relatives.title': 'Chi aiuto',
  'helpers.title': 'Chi aiuta {name}',
  'helpers.about': 'Un secondo aiutante, della famiglia, può fare tutto ciò che fai tu.',
  'helpers.choose': 'Secondo aiutante',
  'helpers.add': 'Aggiungi come aiutante',
  'helpers.add.sure': '{helper} potrà giocare per {name} e creare il suo link personale.',
  'helpers.both': 'Tu e {helper}.',
  'helpers.handOver': 'Affida a {helper}',
  'helpers.handOver.sure': 'Non aiuterai più {name}, e i suoi vecchi link non funzioneranno più.',
  'helpers.drop': 'Fai a meno di {helper}',
  'helpers.drop.sure':
    '{name} esce da ogni dispositivo tranne i tuoi, e avrà bisogno di un nuovo link.',
  'helpers.yes': 'Sì',
  'data.deletePhotos':
    'Spariscono anche le foto e i messaggi vocali di questa persona, pure dall’album di famiglia.',
  'data.deleteMyPhotos':
    'Spariscono anche le tue foto e i tuoi messaggi vocali, pure dall’album di famiglia.',
  'relatives.whichFamily': 'Famiglia',
  'relatives.joins': 'Entrerà in: {family}.',
  'message.played': '{name} ha giocato.',
  'message.note': '{name}: «{text}»',
  'message.someNote': '{name} ti ha lasciato qualcosa.',
} satisfies Translation<typeof english>;
