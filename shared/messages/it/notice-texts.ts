import type english from '../en/notice-texts';
import type { Translation } from '../format';

export default {
  'notice.for': 'Per {name}: {title}',

  'notice.open': 'Apri Magpie',
  'notice.play': 'Gioca ora',
  'notice.see': 'Dai un’occhiata',
  'notice.keepIt': 'Il pulsante fa entrare come {name}, quindi non inoltrare questa e-mail.',
  'notice.stop': 'Non ricevere più queste e-mail',

  'notice.turn.you': 'Tocca a te in {game}',
  'notice.turn': 'Tocca a {name} in {game}',
  'notice.turn.line': 'Le carte aspettano.',
  'notice.reminder': {
    one: 'La partita aspetta da un giorno.',
    other: 'La partita aspetta da {count} giorni.',
  },
  'notice.nudge': 'Toc toc! Un saluto da {name}, che aspetta la prossima mossa.',
  'notice.deadline': {
    one: 'Per questo turno resta circa un’ora.',
    other: 'Per questo turno restano circa {count} ore.',
  },
  'notice.tell': 'Magpie non riesce ad avvisare {name}. Puoi pensarci tu?',
  'notice.tell.button': 'Avvisa {name}',

  'notice.invited': '{name} ti invita a giocare a {game}',
  'notice.rematch': '{name} propone la rivincita a {game}',
  'notice.invited.line': 'C’è un posto riservato per te.',
  'notice.invited.button': 'Vai al tavolo',
  'notice.started': 'La partita a {game} è iniziata',
  'notice.roundOver': 'È finita una manche di {game}',
  'notice.gameOver': 'La partita a {game} è finita',

  'notice.did.steal.you': '{name} ti ha rubato una carta.',
  'notice.did.steal': '{name} ha rubato una carta a {other}.',
  'notice.did.askInVain': '{name} ha provato a rubare una carta, ma niente da fare.',
  'notice.did.pair': {
    one: '{name} ha trovato una coppia.',
    other: '{name} ha trovato {count} coppie.',
  },
  'notice.did.miss': '{name} ha girato due carte, ma niente coppia.',

  'notice.tournamentGame.you': 'È iniziata la tua prossima partita del torneo.',
  'notice.tournamentGame': 'È iniziata la prossima partita di {name} nel torneo.',
  'notice.tournamentOver': 'Il torneo è finito',
  'notice.tournamentWon.you': 'Hai vinto il torneo!',
  'notice.tournamentWon': '{name} ha vinto il torneo.',
  'notice.tournamentShared': 'Primo posto a pari merito per {names}.',

  'notice.more': 'Ci sono altre novità dalle tue partite',
  'notice.more.line': 'Apri Magpie per vederle tutte.',

  'notice.test': 'Una prova da Magpie',
  'notice.test.line': 'Funziona! Ti avviseremo così quando tocca a te.',
  'notice.test.button': 'È arrivata',

  'notice.confirm': 'Vuoi che Magpie ti avvisi quando tocca a te?',
  'notice.confirm.line': 'Ciao, {name}. Per favore, conferma che questo indirizzo è tuo.',
  'notice.confirm.byHelper':
    'Ciao, {name}. {helper} ha preparato tutto per farti giocare a carte su Magpie. Per favore, conferma che questo indirizzo è tuo.',
  'notice.confirm.button': 'Sì, è mio',
  'notice.confirm.notYou':
    'Non sei tu? Allora non fare niente: a questo indirizzo non arriveranno avvisi.',

  'notice.signIn': 'Accedi a Magpie come {name}',
  'notice.signIn.line': 'Ecco il link che hai chiesto.',
  'notice.signIn.code':
    'Hai Magpie nella schermata Home, o su un altro dispositivo? Scrivi lì questo codice entro {minutes} minuti:',

  'notice.linkWanted': '{name} ha bisogno di un nuovo link',
  'notice.linkWanted.line': '{name} ha provato ad aprire Magpie con un link scaduto.',
  'notice.linkWanted.button': 'Manda un nuovo link',
  'notice.cancelled': 'La partita a {game} è stata annullata',
  'notice.declined': 'Un posto è di nuovo libero a {game}',
  'notice.putOut': 'Tempo scaduto a {game}',
  'notice.endOffered': 'Fermiamo qui {game}?',
  'notice.endDeclined': '{game} continua',
  'notice.removed': 'Notizie dal torneo',
  'notice.removed.line': 'Chi lo organizza ti ha tolto dal torneo.',
  'notice.noChampion': 'È finito senza campione.',
  'notice.meantFor': 'Questa e-mail è per {name}.',
  'notice.note': { one: 'Un messaggio da {names}', other: '{count} messaggi da {names}' },
  'notice.note.text': '{name}: «{text}»',
  'notice.note.voice': 'Ti aspetta un vocale di {name}.',
  'notice.note.sticker': '{name} ha mandato un adesivo: {sticker}.',
  'notice.newcomer': '{name} ora è in famiglia',
  'notice.newcomer.line': 'Saluta, o guarda chi c’è.',
  'notice.tables': { one: '{count} tavolo aspetta', other: '{count} tavoli aspettano' },
  'notice.tablesBegun': {
    one: 'È iniziata {count} partita del torneo',
    other: 'Sono iniziate {count} partite del torneo',
  },
  'notice.unread': { one: '{count} nuovo messaggio', other: '{count} nuovi messaggi' },
  'notice.digest': 'Oggi su Magpie',
  'notice.digest.more': 'Ci sono novità dalla famiglia e dalle partite',
  'notice.daily': 'Il tavolo del giorno',
  'notice.daily.line': 'Le carte di oggi sono pronte, quando vuoi',
  'notice.answer': '{name} ti ha risposto',
  'notice.tournamentInvited': '{name} ti invita a un torneo',
  'preview.about': 'Giochi di memoria per tutta la famiglia. Senza app e senza password.',
  'preview.sign-in': 'Il tuo accesso a Magpie',
  'preview.replay': 'Guarda la nostra partita su Magpie',
  'preview.family': 'Unisciti alla nostra famiglia su Magpie',
  'preview.tournament': 'Un torneo di famiglia su Magpie',
  'preview.duel': 'Un duello di memoria su Magpie',
  'preview.game': 'Un posto al nostro tavolo su Magpie',
  'preview.daily': 'Il tavolo del giorno su Magpie',
} satisfies Translation<typeof english>;
