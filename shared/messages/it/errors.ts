import type english from '../en/errors';
import type { Translation } from '../format';

export default {
  'error.malformed': 'Nella richiesta manca qualcosa, o c’è qualcosa che non va.',
  'error.body-too-large': 'Una richiesta non può superare {bodyBytes} byte.',
  'error.no-such-route': 'A questo indirizzo non c’è niente.',
  'error.foreign-origin': 'La richiesta arriva da un altro sito. Apri Magpie dal suo indirizzo.',
  'error.foreign-host':
    'Questo server risponde solo su localhost. Per raggiungerlo con un altro nome, avvialo con --public-url.',
  'error.too-many-writes': 'Sono più di {writesPerMinute} azioni in un minuto. Aspetta un attimo.',
  'error.server-error': 'Abbiamo avuto un problema. Riprova, per favore.',
  'error.try-again': 'In questo momento Magpie ha molto da fare. Riprova, per favore.',
  'error.disk-full':
    'Il disco del computer di Magpie è pieno, quindi non è stato salvato. Avvisa chi gestisce Magpie.',
  'error.disk-failed':
    'Al momento Magpie non riesce a usare il suo disco. Avvisa chi gestisce Magpie.',
  'error.damaged':
    'Una parte di ciò che Magpie ha salvato è danneggiata. Avvisa chi gestisce Magpie.',
  'error.backup-by-command':
    'Su questo server la copia di sicurezza si fa con il comando magpie backup.',
  'error.restoring': 'Stiamo ripristinando Magpie da una copia di sicurezza. Torna tra poco.',

  'error.not-signed-in': 'Non hai fatto l’accesso su questo dispositivo.',
  'error.not-your-player': 'Questo dispositivo non può giocare per quella persona.',
  'error.invitation-needed': 'Questo Magpie è privato. Chiedi un invito alla tua famiglia.',
  'error.invitation-invalid': 'Questo invito non funziona. Chiedine uno nuovo.',
  'error.invitation-used-up':
    'Questo invito non ha più posto per nuovi arrivati. Chiedine un altro.',
  'error.link-invalid': 'Questo link non funziona più. Chiedine uno nuovo.',
  'error.link-expired': 'Questo link ha più di {linkDays} giorni.',
  'error.no-owner-yet':
    'Questo Magpie non è ancora di nessuno. Scrivi il tuo nome e sarai la prima persona a giocarci.',
  'error.sign-up-repeated-late':
    'È passato troppo tempo per ripetere l’iscrizione. Ricomincia da capo.',
  'error.too-many-sign-ups':
    'In un’ora possono iscriversi al massimo {signUpsPerHour} persone. Riprova più tardi.',
  'error.too-many-players':
    'Su un dispositivo possono stare al massimo {playersPerDevice} giocatori.',
  'error.unknown-player': 'Non puoi invitare questa persona per nome.',

  'error.no-such-game': 'Questa partita non esiste, o non puoi vederla.',
  'error.unknown-rules':
    'Questa partita segue regole che questo Magpie non conosce. Magpie va aggiornato.',
  'error.not-a-player': 'Non hai un posto in questa partita.',
  'error.not-the-maker': 'Può farlo solo chi ha creato la partita.',
  'error.recall-is-a-gift': 'L’aiutino è un regalo. Chiedilo a chi gioca con te.',
  'error.recall-not-yours-to-lower':
    'Può ridurre l’aiutino solo chi lo ha ricevuto o chi lo ha dato.',
  'error.stale-version': 'La partita è andata avanti. Dai un’altra occhiata al tavolo.',
  'error.not-started': 'Questa partita non è ancora iniziata.',
  'error.already-started': 'Questa partita è già iniziata.',
  'error.game-over': 'Questa partita è finita.',
  'error.not-over': 'Questa partita non è ancora finita.',
  'error.not-your-turn': 'Non tocca a te.',
  'error.already-resigned': 'Hai abbandonato questa partita.',
  'error.seats-reserved': 'I posti rimasti sono riservati ad altri.',
  'error.too-many-games':
    'Puoi avere al massimo {unfinishedGames} partite in corso. Prima finiscine o annullane una.',
  'error.wrong-seat-count': 'A Memo Steal si gioca da 2 a 4, a Memory da 1 a 6.',
  'error.option-of-other-game':
    'Il mazzo si sceglie solo in Memo Steal; le coppie e lo spareggio solo in Memory.',
  'error.too-many-for-seats':
    'Non ci sono posti per tutti questi giocatori, e almeno uno deve essere una persona.',
  'error.player-twice': 'Nessuno può avere due posti.',
  'error.no-such-seat': 'A questo tavolo quel posto non c’è.',
  'error.no-such-position': 'Su questo tavolo quella casella non c’è.',
  'error.card-gone': 'Quella carta è già stata vinta.',
  'error.card-already-up': 'Quella carta è già scoperta.',
  'error.flip-a-card-first': 'Prima di chiedere, gira una carta.',
  'error.picture-not-on-card': 'Puoi chiedere solo una figura della tua carta.',
  'error.cannot-ask-yourself': 'Devi chiedere a qualcun altro.',
  'error.no-asking-in-match': 'In Memory non si chiedono carte.',
  'error.maker-cannot-leave': 'Hai creato tu questa partita: per uscire, annullala.',
  'error.not-in-a-tournament-game':
    'In una partita di torneo non ci si può accordare per smettere.',

  'error.no-such-note': 'Quel messaggio non c’è, o non è tuo.',
  'error.too-many-notes': 'In un’ora puoi mandare al massimo {notesPerHour} messaggi e adesivi.',

  'error.no-such-media': 'Quella foto o registrazione non c’è più, o non puoi vederla.',
  'error.upload-too-large': 'Una foto o una registrazione non può superare {uploadKilobytes} KB.',
  'error.wrong-media-type': 'Invia una foto come image/jpeg, o una registrazione come audio/mpeg.',
  'error.not-a-photo': 'Non è una foto JPEG completa.',
  'error.not-a-recording': 'Non è una registrazione MP3.',
  'error.recording-too-long': 'Un messaggio vocale può durare al massimo {voiceSeconds} secondi.',
  'error.media-in-use': 'Quel file è già usato altrove. Caricalo di nuovo per usarlo qui.',
  'error.too-many-uploads':
    'In un’ora puoi mandare al massimo {uploadsAnHour} foto e registrazioni.',
  'error.too-much-media':
    'Le tue foto e registrazioni riempiono i tuoi {mediaMegabytes} MB. Prima eliminane qualcuna.',
  'error.album-full': 'Un album contiene {photosPerFamily} foto. Prima eliminane qualcuna.',
  'error.not-your-photo':
    'Solo chi ha aggiunto una foto, o un custode della famiglia, può cambiarla o eliminarla.',
  'error.album-is-for-members': 'Solo chi fa parte di una famiglia può giocare con le sue foto.',
  'error.unknown-push-service':
    'Questo browser usa un servizio di avvisi che Magpie non conosce. Prova un altro browser, o l’e-mail.',
  'error.mail-is-off': 'Su questo server le e-mail sono disattivate.',
  'error.too-many-addresses':
    'Puoi chiedere la conferma di {confirmationsPerSenderADay} indirizzi al giorno. Riprova domani.',
  'error.address-asked-too-often':
    'Oggi abbiamo già mandato {confirmationsPerAddressADay} e-mail a quell’indirizzo. Guarda nella posta indesiderata, o riprova domani.',
  'error.too-many-confirmations':
    'Questo server conferma al massimo {confirmationsPerServerADay} indirizzi al giorno. Riprova domani.',
  'error.confirmation-invalid':
    'Questo link non funziona più. Per averne uno nuovo, riscrivi l’indirizzo su Magpie.',
  'error.nothing-to-test': 'Prima attiva gli avvisi o conferma un indirizzo e-mail.',
  'error.too-many-tests': 'Puoi mandare {testsAnHour} prove all’ora. Riprova più tardi.',
  'error.nudged-today': 'Puoi fare toc toc una volta al giorno per partita.',
  'error.nobody-to-nudge': 'Ora non c’è nessuno a cui fare toc toc.',
  'error.player-is-away': 'Questa persona è assente: non puoi farle toc toc.',
  'error.away-out-of-range': 'Scegli una data entro i prossimi {awayDays} giorni.',
  'error.code-invalid':
    'Quel codice non funziona. Controllalo o creane uno nuovo: vale una volta sola, per {codeMinutes} minuti.',
  'error.too-many-guesses': 'Un codice si può provare {guessesPerCode} volte. Creane uno nuovo.',
  'error.too-many-codes': 'Puoi creare {codesAnHour} codici all’ora. Riprova più tardi.',
  'error.too-many-sign-in-mails':
    'Oggi ti abbiamo già mandato {signInMailsADay} link. Usa uno di quelli.',
  'error.no-such-device': 'Quel dispositivo è già scollegato.',

  'error.watch-link-invalid': 'Questo link per guardare non funziona più. Chiedine uno nuovo.',
  'error.player-not-known': 'Puoi vedere solo le pagine delle persone con cui hai giocato.',

  'error.no-such-tournament': 'Questo torneo non esiste, o non puoi vederlo.',
  'error.not-the-organiser': 'Può farlo solo chi organizza il torneo.',
  'error.not-an-entrant': 'Non partecipi a questo torneo.',
  'error.not-in-your-care': 'Non puoi scegliere questa persona. Mandale il link.',
  'error.removed-from-tournament': 'Chi organizza il torneo ha tolto la tua iscrizione.',
  'error.tournament-started': 'Questo torneo è già iniziato e non ci sono più posti.',
  'error.tournament-over': 'Questo torneo è finito.',
  'error.too-few-entrants':
    'Per un torneo servono almeno {fewestEntrants} giocatori, e uno deve essere una persona.',
  'error.wrong-tournament-size':
    'Un torneo può avere da {fewestEntrants} a {mostEntrants} giocatori.',
  'error.too-many-for-places':
    'Non ci sono posti per tutti questi giocatori, e almeno uno deve essere una persona.',
  'error.entered-twice': 'Nessuno può avere due posti.',
  'error.no-such-entrant': 'Quel giocatore non partecipa a questo torneo.',
  'error.too-many-tournaments':
    'Puoi avere al massimo {unfinishedTournaments} tornei in corso. Prima finiscine o interrompine uno.',

  'error.not-your-relative': 'Quella persona non c’è, o non è tra quelle che aiuti.',
  'error.not-the-owner': 'Può farlo solo chi è titolare di questo Magpie.',
  'error.only-in-person': 'Un aiutante non può farlo al posto di un’altra persona.',
  'error.theirs-to-delete':
    'Questa persona adulta ha già fatto l’accesso, quindi la scelta è sua. Può farlo dalle sue impostazioni.',
  'error.too-many-relatives': 'Puoi aiutare al massimo {relativesPerHelper} familiari.',
  'error.child-needs-helper': 'I bambini hanno sempre bisogno di un aiutante.',
  'error.children-in-care':
    'Stai aiutando dei bambini. Prima elimina i loro profili, o disattiva la loro modalità bambini.',
  'error.relative-deleted': 'Il profilo di quel familiare è stato eliminato. Aggiungilo da capo.',
  'error.no-cookies':
    'Questo browser blocca i cookie, quindi Magpie non potrebbe ricordarsi di te. Consentili per questo sito, o apri il link in un altro browser.',
  'error.not-in-a-run': 'Non si può fare a questo tavolo.',
  'error.no-such-duel': 'Questo duello non esiste, o non puoi vederlo.',
  'error.no-run-to-play': 'Per ora in questo duello non hai niente da giocare.',
  'error.not-a-run': 'Questa è una partita a turni.',

  'reason.cancelled': 'È stato tutto annullato prima di cominciare.',
  'reason.blank': 'Lì non si vede niente. Scrivi almeno una lettera.',
  'reason.address': 'Questo non è un indirizzo e-mail. Un esempio: ben@example.org.',
  'reason.address-domain':
    'Manca la fine dell’indirizzo: dopo la @ ci vuole un nome con un punto, come example.org.',
  'error.no-such-family': 'Questa famiglia non c’è, oppure non ne fai parte.',
  'error.not-a-keeper': 'Può farlo solo un custode della famiglia.',
  'error.no-such-member': 'Questa persona non è nella famiglia.',
  'error.family-full': 'In una famiglia c’è posto per {familyMembers} persone.',
  'error.too-many-families': 'Si può stare in {familiesPerPlayer} famiglie. Prima lasciane una.',
  'error.last-keeper': 'Prima nomina un altro custode della tua famiglia.',
  'error.child-cannot-keep': 'Un custode deve essere un adulto.',
  'error.no-such-item': 'Non è più nella stanza.',
  'error.not-a-helper-to-choose': 'L’aiutante deve essere un altro adulto della stessa famiglia.',
  'error.not-yours-to-dismiss': 'Solo il primo aiutante può togliere l’altro.',
  'error.out-of-reach': 'Non si può inviare a qualcuno di questo tavolo.',
  'error.cannot-block': 'Non puoi bloccare te stesso o il tuo aiutante.',
  'error.would-remove-you':
    'Questa persona ti aiuta, quindi usciresti anche tu. Prima rinuncia al suo aiuto, nelle Impostazioni.',
  'error.family-closed':
    'L’invito di questa famiglia è spento. Chiedi a un custode di riattivarlo.',
  'error.too-many-runs':
    'Hai {runsUnderWay} tavoli di duelli lasciati a metà. Prima finiscine uno.',
  'error.places-kept': 'I posti liberi sono riservati ad altri.',
  'error.tournament-not-over': 'Questo torneo non è ancora finito.',
  'reason.cmyk': 'Quella foto ha colori CMYK, per la stampa. Salvala in RGB.',
  'reason.too-many-pixels': 'Quella foto supera i {photoPixelsASide} pixel per lato.',
} satisfies Translation<typeof english>;
