import type english from '../en/notices';
import type { Translation } from '../format';

export default {
  'notices.title': 'Alertes',
  'notices.child': 'Les alertes pour {name} vont à son ange gardien.',
  'notices.test': 'M’envoyer un test',
  'notices.testSent': 'Un test est en route. Ouvre-le quand il arrive.',
  'notices.lastSent': 'Dernier envoi : {time}',
  'notices.lastFailed': 'La dernière alerte n’est pas arrivée ({time}).',
  'notices.failure.unreachable':
    'Le service d’envoi n’a pas répondu. Magpie réessaie pendant un jour.',
  'notices.failure.busy': 'Le service d’envoi était occupé. Magpie réessaie pendant un jour.',
  'notices.failure.login-refused':
    'Le serveur d’e-mail a refusé le mot de passe de Magpie. Préviens la personne qui gère ce Magpie.',
  'notices.failure.gone':
    'Un appareil ne reçoit plus les alertes. Réactive-les sur cet appareil-là.',
  'notices.failure.address-refused': 'L’adresse a été refusée. Est-elle bien écrite ?',
  'notices.failure.not-verified':
    'Amazon ne laisse pas encore ce Magpie écrire à cette adresse. Préviens la personne qui le gère.',
  'notices.failure.refused':
    'Le service d’envoi a refusé. Si cela continue, préviens la personne qui gère ce Magpie.',

  'push.title': 'Sur ton écran',
  'push.why': 'Cet appareil peut te prévenir quand c’est ton tour, même si Magpie est fermé.',
  'push.turnOn': 'Activer les alertes',
  'push.turnOff': 'Désactiver ici',
  'push.on': 'Cet appareil te préviendra quand ce sera ton tour.',
  'push.elsewhere': {
    one: 'Les alertes sont activées sur un autre appareil.',
    other: 'Les alertes sont activées sur {count} autres appareils.',
  },
  'push.theirDevice': '{name} peut les activer sur son propre téléphone ou ordinateur.',
  'push.failed':
    'Ce navigateur n’a pas pu activer les alertes. Elles ne marchent pas en navigation privée. Réessaie, ou change de navigateur.',
  'push.blocked':
    'Les alertes de Magpie sont bloquées sur cet appareil. Autorise les notifications dans les réglages de ton navigateur ou de ton téléphone, puis rouvre Magpie.',
  'push.needsInstall': 'Sur iPhone ou iPad, il faut d’abord mettre Magpie sur ton écran d’accueil.',
  'push.showHow': 'Montre-moi comment',
  'push.needsHttps':
    'Les navigateurs n’affichent que les alertes d’une adresse sécurisée (https), et ce Magpie n’en a pas encore.',
  'push.unsupported': 'Ce navigateur ne peut pas afficher d’alertes.',
  'push.broken': 'Les alertes n’arrivent plus sur cet appareil.',

  'mail.title': 'Par e-mail',
  'mail.off':
    'Les e-mails sont désactivés sur ce serveur. La personne qui gère ce Magpie peut les activer.',
  'mail.why': 'Pour savoir quand c’est ton tour, et te reconnecter si tu perds ton téléphone.',
  'mail.address': 'Ton adresse e-mail',
  'mail.use': 'Utiliser cette adresse',
  'mail.again': 'Renvoyer l’e-mail',
  'mail.pending':
    'Dernière étape : ouvre l’e-mail envoyé à {address} et touche son bouton. Il est peut-être dans les indésirables.',
  'mail.subscribed': 'Recevoir les alertes par e-mail',
  'mail.stopped':
    'Les alertes à {address} sont désactivées, et c’est à {name} de les réactiver. Saisis de nouveau l’adresse pour le lui demander par e-mail.',
  'mail.when':
    'Si les alertes arrivent sur ton écran, l’e-mail ne part que si ton tour attend depuis une heure.',
  'mail.change': 'Changer d’adresse',
  'mail.remove': 'Retirer mon adresse',
  'mail.removeWarning':
    'Plus rien ne sera envoyé à {address}, et tu ne pourras plus te connecter avec cette adresse.',
  'mail.pendingFailed': 'L’e-mail à {address} n’a pas pu être envoyé.',
  'mail.cancel': 'Oublier {address}',
  'mail.unproven':
    '{address} a été confirmée sur un autre appareil. Si c’était toi, ses e-mails peuvent aussi te connecter.',
  'mail.itWasMe': 'Oui, c’était moi',

  'quiet.title': 'Heures calmes',
  'quiet.hold': 'Pas d’alertes pendant que je dors',
  'quiet.from': 'De',
  'quiet.to': 'À',
  'quiet.zone': 'Ton fuseau horaire : {zone}',
  'quiet.noZone': 'Choisis un fuseau horaire dans les Réglages pour profiter des heures calmes.',

  'away.title': 'Tu t’absentes ?',
  'away.why':
    'Tes limites de temps et tes rappels s’arrêtent, et les autres voient quand tu reviens.',
  'away.label': 'En pause jusqu’au',
  'away.go': 'Faire une pause',
  'away.until': 'Tu es en pause jusqu’au {date}.',
  'away.back': 'Me revoilà',

  'offerNotices.title': 'On te prévient quand c’est ton tour ?',
  'offerNotices.byMail': 'Par e-mail',
  'offerNotices.notNow': 'Plus tard',

  'after.night': 'Il est {time} chez {name}.',
  'after.message': '{name}, à toi de jouer sur Magpie !',

  'ways.signIn': 'Se connecter',
  'ways.byMail': 'Se connecter par e-mail',
  'ways.mailMe': 'Recevoir un lien',
  'ways.mailed':
    'Si tu as confirmé {address} dans Magpie, un lien et un code sont en route. Nous en envoyons jusqu’à {most} par jour.',
  'ways.byCode': 'Se connecter avec un code',
  'ways.code': 'Ton code',
  'ways.codeHint':
    'Pour en avoir un, ouvre Magpie sur un appareil déjà connecté. Va dans Réglages, puis Appareils.',
  'ways.ask': 'Ni l’un ni l’autre ? Demande un nouveau lien à la personne qui t’a installé Magpie.',
  'ways.askNoMail':
    'Les e-mails sont désactivés sur ce serveur. Sans code, demande un nouveau lien à la personne qui t’a installé Magpie.',
  'ways.renew': 'Recevoir un nouveau lien',
  'ways.renewedByMail': 'Un nouveau lien arrive par e-mail.',
  'ways.helperAsked': 'Nous avons demandé à ton ange gardien de t’envoyer un nouveau lien.',
  'ways.cannotRenew': 'Magpie n’a aucun moyen de t’envoyer un lien. Voici ce que tu peux faire.',

  'landing.toGames': 'Voir mes parties',
  'landing.confirm': 'Encore un geste, et Magpie t’écrira quand ce sera ton tour.',
  'landing.confirmYes': 'Oui, écris-moi',
  'landing.confirmed': 'Merci ! Ton adresse est confirmée.',
  'landing.stop': 'Tu ne veux plus d’e-mails de Magpie sur tes parties ?',
  'landing.stopYes': 'Arrêter les e-mails',
  'landing.stopped': 'C’est fait. Tu peux les réactiver dans Alertes.',
  'landing.received': 'As-tu reçu le test ?',
  'landing.receivedYes': 'Oui, bien reçu',
  'landing.works': 'Ça marche ! On te préviendra quand ce sera ton tour.',
  'landing.confirmedElsewhere':
    'Merci ! Pour que ces e-mails te connectent aussi, ouvre Alertes là où ta session est ouverte et touche « Oui, c’était moi ».',

  'devices.title': 'Appareils',
  'devices.add': 'Jouer sur un autre appareil',
  'devices.showLink': 'Voir un lien et un code',
  'devices.showCode': 'Voir un code',
  'devices.newCode': 'Créer un nouveau code',
  'devices.scan':
    'Scanne le carré avec la caméra de l’autre appareil, ou ouvres-y le lien. Il connecte {name} : ne le donne à personne d’autre.',
  'devices.message': 'Mon lien personnel vers Magpie :',
  'devices.orType': 'Ou ouvre {address} sur l’autre appareil, et tape ce code :',
  'devices.codeLife': 'Il marche une seule fois, dans les {minutes} minutes.',
  'devices.signedIn': 'Tes appareils connectés',
  'devices.unknown': 'Appareil inconnu',
  'devices.thisOne': 'Cet appareil',
  'devices.seen': 'Utilisé le {date}',
  'devices.getsNotices': 'Reçoit les alertes',
  'devices.signOut': 'Déconnecter',
  'devices.signOutOf': 'Déconnecter : {device}',
  'devices.leaveWarning':
    'Pour revenir ici, il te faudra un lien, un code d’un autre appareil ou une adresse e-mail confirmée.',
  'devices.revokeWarning':
    'Les liens que tu as déjà reçus ne marcheront plus non plus, au cas où cet appareil serait perdu. Les nouveaux marcheront.',

  'iphone.title': 'Magpie sur iPhone ou iPad',
  'iphone.why':
    'Mets Magpie sur ton écran d’accueil, et il pourra te prévenir quand c’est ton tour.',
  'iphone.share': 'Dans Safari, touche Partager. C’est parfois derrière le bouton à trois points.',
  'iphone.add': 'Descends et touche « Sur l’écran d’accueil », puis « Ajouter ».',
  'iphone.open': 'Ouvre Magpie depuis ton écran d’accueil.',
  'iphone.allow': 'Touche « Alertes », puis « Activer les alertes », puis « Autoriser ».',
  'iphone.asksWho': 'On te demande de te connecter ?',
  'iphone.typeCode': 'Alors prends un code ici, et tape-le dans l’appli de l’écran d’accueil.',
  'iphone.needs':
    'Il faut iOS 16.4 ou plus récent. Sur un appareil plus ancien, choisis les e-mails.',
  'hours.title': 'Une fois par jour',
  'hours.digest': 'Une seule alerte par jour',
  'hours.digest.hint': 'Elle dit tout ce qui attend. L’alerte d’un délai arrive toujours à part.',
  'hours.daily': 'Me rappeler la table du jour',
  'hours.at': 'À',
  'notices.helpers': 'Régler les alertes de {name}',
  'remind.button': 'Faire signe à {name}',
  'remind.message': 'Envoyer un message à {name}',
  'ways.askHelper': 'Demander à mon aidant de me faire entrer',
  'inApp.why':
    'C’est le navigateur d’une autre appli. Il ne reçoit pas d’alertes, et lui seul sait qui tu es.',
  'inApp.open': 'Continuer dans mon navigateur',
  'inApp.paste':
    'Copie ce lien et colle-le dans Safari ou Chrome. Il te connecte, alors ne l’envoie à personne.',
} satisfies Translation<typeof english>;
