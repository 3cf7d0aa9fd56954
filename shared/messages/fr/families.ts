import type english from '../en/families';
import type { Translation } from '../format';

export default {
  'family.name': 'Le nom de la famille',
  'family.rename': 'Changer le nom',
  'family.post': 'Mets ce lien dans la discussion de la famille. Quiconque l’ouvre peut entrer.',
  'family.message': 'Viens sur Magpie : {family} t’attend !',
  'family.toRoom': 'Aller à l’arbre de la famille',
  'family.inviteOff': 'L’invitation est désactivée.',
  'family.turnOn': 'Créer un nouveau lien',
  'family.turnOff': 'Désactiver le lien',
  'family.oldLink': 'Le lien que tu as envoyé ne marchera plus. Les membres restent.',
  'family.yes': 'Oui',
  'family.askKeeper': 'Pour inviter quelqu’un, demande à {names}.',
  'family.people': { one: '{count} personne', other: '{count} personnes' },
  'family.keeper': 'Responsable',
  'family.keeper.hint': 'Peut inviter et retirer des membres.',
  'family.bring': 'Faire entrer {name}',
  'family.remove': 'Retirer {name}',
  'family.remove.sure':
    'Cette personne ne verra plus la famille et ne pourra ni inviter ses membres ni leur écrire. Le lien est remplacé.',
  'family.leave': 'Quitter cette famille',
  'family.leave.sure': 'Tu ne verras plus son salon. Tes parties continuent.',
  'family.invites': '{name} t’invite à entrer',
  'family.join': 'Rejoindre la famille',
  'family.remove.leaves': '{name} n’a pas d’autre ange gardien ici, et part aussi.',
  'family.remove.stays':
    '{name} reste, n’a plus l’aide de {helper} et a besoin d’un nouveau lien personnel de son autre ange gardien.',
  'family.removedHelper':
    'Une personne retirée est encore son ange gardien, et peut se connecter à sa place.',
  'family.page': 'La page de {name}',
} satisfies Translation<typeof english>;
