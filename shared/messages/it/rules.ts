import type english from '../en/rules';
import type { Translation } from '../format';

export default {
  'rules.title': 'Come si gioca',

  'rules.steal.lede':
    'Da 2 a 4 giocatori, dai cinque anni in su. Le carte si vincono facendo coppie, oppure rubandole.',
  'rules.steal.flip':
    'Ogni carta ha due figure. Al tuo turno girane una. Poi scegli: fare coppia o rubare.',
  'rules.steal.pair':
    'Per fare coppia, gira un’altra carta. Se hanno una figura uguale, vanno tutte e due nel tuo mazzetto.',
  'rules.steal.ask':
    'Per rubare, tocca una figura della tua carta e poi un giocatore. Se ha quella figura nel mazzetto, deve darti la carta.',
  'rules.steal.pass':
    'Se sbagli, le carte che hai girato tornano coperte. In ogni caso, il turno passa al prossimo.',
  'rules.steal.win':
    'Quando il tavolo è vuoto, il mazzetto più alto vince la manche. Carte rosse e carte blu si alternano. Vinci due manche e sarai Re o Regina dei ladri.',

  'rules.match.lede': 'Da 1 a 6 giocatori. Ogni figura è su due carte, non una di più.',
  'rules.match.flip': 'Al tuo turno gira due carte.',
  'rules.match.pair': 'Se sono uguali, le prendi e tocca ancora a te.',
  'rules.match.miss': 'Se no, tornano coperte dov’erano e il turno passa al prossimo.',
  'rules.match.win': 'Quando le coppie sono finite, vince chi ne ha di più.',
  'rules.match.tip': 'Un consiglio: ricorda la figura insieme alla sua casella. «Arcobaleno, B2».',

  'rules.rulings': 'Le regole in più di Magpie',
  'rules.rulings.lede':
    'Qui sopra ci sono le regole della scatola. Queste chiariscono i dubbi che restano, e che cosa cambia giocando a ore di distanza.',
  'rules.steal.decks':
    'Il mazzo Classico ha 21 carte, come il gioco in scatola. Veloce, Difficile e Diabolico sono varianti nostre.',
  'rules.steal.both':
    'Rubando vinci tutte e due le carte: quella che hai girato e quella che ti danno.',
  'rules.steal.lastCard': 'Quando resta una carta sola, puoi soltanto chiedere.',
  'rules.steal.which':
    'Se più carte vanno bene, si consegna quella vinta per ultima, e la vedono tutti.',
  'rules.steal.piles':
    'Nessuno può guardare nei mazzetti, nemmeno nel proprio. Puoi chiedere a chiunque, anche a chi ha abbandonato.',
  'rules.match.sizes':
    'Si gioca con un numero di coppie da 2 a 36. Per i più piccoli è meglio iniziare con poche.',
  'rules.match.tiebreak':
    'Se avete scelto lo spareggio, chi è in testa a pari merito gioca una manche decisiva con nove coppie.',
  'rules.recap':
    'Quando torni puoi rivedere tutto quello che è successo dalla tua ultima giocata, quante volte vuoi, finché non giri un’altra carta. Poi ti resta solo la memoria.',
  'rules.recall':
    'L’aiutino è un regalo di chi gioca con te. Con il ripasso puoi rivedere tutta la manche. Con le carte scoperte vedi tutte le carte già girate.',
  'rules.series':
    'In una partita di più manche, quella pareggiata non vale per nessuno, e ogni nuova manche la inizia il giocatore dopo. Una manche finisce dopo 500 giocate, una partita dopo 20 manche.',
  'rules.leaving':
    'Girata una carta, non si torna indietro. Puoi abbandonare, oppure potete decidere insieme di smettere, senza vincitori.',
  'rules.deadlines':
    'Non c’è limite di tempo, se la partita non lo prevede. Se il tempo scade il turno passa, e tre turni saltati di fila valgono come abbandono.',
  'rules.fair':
    'Le carte vengono sigillate appena messe sul tavolo. Finita la manche, nel replay puoi controllare che nessuna si sia mossa.',

  'rules.credit':
    'Memo Steal è un gioco di Carlo A. Rossi. Magpie non ha legami con lui né con i suoi editori, e non usa le loro illustrazioni. Le figure sono Fluent Emoji, © Microsoft, con licenza MIT.',
  'rules.duel.lede': 'Un duello si gioca in due. Anche a cinque anni si può battere un adulto.',
  'rules.duel.tables': 'In ogni manche ognuno gioca un intero tavolo suo, quando ha un minuto.',
  'rules.duel.usual':
    'Magpie ricorda come giochi di solito. Di solito a Volpe servono 14 tentativi per trovare tutte le coppie, a Gufo 20.',
  'rules.duel.fox': 'Oggi a Volpe ne servono 12: 2 meglio del solito.',
  'rules.duel.owl': 'A Gufo ne servono 17: 3 meglio del solito, quindi la manche è di Gufo.',
  'rules.duel.win': 'Vince il duello chi per primo prende due manche.',
  'rules.duel.steal': 'A Memo Steal rubi alla gazza dell’altro, e contano le carte che vinci.',
  'rules.duel.levels':
    'Man mano che migliori il tavolo si fa più difficile, e ogni gradino vale un nuovo distintivo.',
} satisfies Translation<typeof english>;
