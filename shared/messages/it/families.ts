import type english from '../en/families';
import type { Translation } from '../format';

export default {
  'family.name': 'Il nome della famiglia',
  'family.rename': 'Cambia nome',
  'family.post': 'Metti questo link nella chat di famiglia. Chi lo apre può entrare.',
  'family.message': 'Vieni su Magpie: {family} ti aspetta!',
  'family.toRoom': 'Vai all’albero di famiglia',
  'family.inviteOff': 'L’invito è disattivato.',
  'family.turnOn': 'Crea un nuovo link',
  'family.turnOff': 'Disattiva il link',
  'family.oldLink': 'Il link che hai mandato non funzionerà più. Chi è dentro resta.',
  'family.yes': 'Sì',
  'family.askKeeper': 'Per invitare qualcuno, chiedi a {names}.',
  'family.people': { one: '{count} persona', other: '{count} persone' },
  'family.keeper': 'Custode',
  'family.keeper.hint': 'Può invitare e togliere persone.',
  'family.bring': 'Fai entrare {name}',
  'family.remove': 'Togli {name}',
  'family.remove.sure':
    'Non vedrà più la famiglia e non potrà invitare i suoi membri né scrivere loro. Il link viene sostituito.',
  'family.leave': 'Lascia questa famiglia',
  'family.leave.sure': 'Non vedrai più la sua stanza. Le tue partite continuano.',
  'family.invites': '{name} ti invita a entrare',
  'family.join': 'Entra in famiglia',
  'family.remove.leaves': '{name} non ha altri aiutanti qui, ed esce a sua volta.',
  'family.remove.stays':
    '{name} resta, non ha più l’aiuto di {helper} e ha bisogno di un nuovo link personale dall’altro aiutante.',
  'family.removedHelper':
    'Una persona che è stata tolta è ancora il suo aiutante, e può entrare al suo posto.',
  'family.page': 'La pagina di {name}',
} satisfies Translation<typeof english>;
