import type english from '../en/relatives';
import type { Translation } from '../format';

export default {
  'settings.title': 'Réglages',
  'settings.notices': 'Alertes',
  'settings.noticesHint': 'Savoir quand c’est ton tour',
  'settings.devices': 'Appareils',
  'settings.devicesHint': 'Jouer sur un autre téléphone ou une tablette',
  'settings.familyHint': 'Inscrire tes proches',
  'settings.everyoneHint': 'Donner un nouveau lien, ou retirer quelqu’un',
  'settings.about': 'Profil : {name}',

  'profile.theirName': 'Son prénom',
  'profile.zone': 'Fuseau horaire',
  'profile.noZone': 'Pas choisi',
  'profile.zoneHint': 'Là-bas, il est {time}. La nuit, les alertes attendent le matin.',
  'profile.child': 'Mode enfant',
  'profile.childHint':
    'Le jeu parle : pas besoin de savoir lire. Pour les réglages, il faut un adulte.',
  'profile.comfort': 'Mode confort',
  'profile.comfortHint':
    'Texte et cartes en grand, contraste fort, tout est lu à voix haute, et rien ne presse.',
  'profile.save': 'Enregistrer',
  'profile.saved': 'C’est enregistré.',

  'signOut.button': 'Me déconnecter ici',
  'signOut.question': 'Déconnecter {name} ?',
  'signOut.consequence':
    'Tes parties sont gardées. Pour revenir, il te faudra un lien personnel, ton e-mail ou un autre appareil connecté.',
  'signOut.yes': 'Déconnecter',

  'helper.title': 'Ton ange gardien',
  'helper.about':
    '{name} a créé ton profil, et peut regarder tes parties, jouer pour toi et t’envoyer un nouveau lien.',
  'helper.dismiss': 'Me passer d’ange gardien',
  'helper.dismissQuestion': 'Continuer sans {name} ?',
  'helper.dismissConsequence':
    '{name} ne pourra plus jouer pour toi ni t’aider à te reconnecter. Tes anciens liens ne marcheront plus, et seul cet appareil restera connecté. C’est définitif.',
  'helper.dismissYes': 'Oui, je me débrouille',
  'helper.dismissed': '{name} n’est plus ton ange gardien.',
  'helper.checkAddress':
    'Toute personne qui lit les e-mails de cette adresse peut se connecter à ta place. Si ce n’est pas la tienne, change-la.',
  'helper.staysOwner':
    '{name} gère ce Magpie, et peut donc toujours créer un lien pour se connecter à ta place.',

  'data.yours': 'Tes données',
  'data.theirs': 'Ses données',
  'data.about':
    'Un seul fichier contient le profil, les appareils, les petits mots et toutes les parties.',
  'data.download': 'Tout télécharger',
  'data.delete': 'Supprimer le profil « {name} »',
  'data.deleteQuestion': 'Supprimer le profil « {name} » pour de bon ?',
  'data.deleteMine':
    'Ton nom, ton adresse e-mail, tes appareils et tes petits mots sont effacés, et tu abandonnes tes parties en cours. Les autres gardent leurs replays, avec « Ancien joueur » à ta place. C’est définitif.',
  'data.deleteOwner':
    'Ton nom, ton adresse e-mail, tes appareils et tes petits mots sont effacés, et tu abandonnes tes parties en cours. Les autres continuent de jouer, et la prochaine personne qui ouvre le lien de propriétaire devient propriétaire. C’est définitif.',
  'data.deleteTheirs':
    'Son nom, son adresse e-mail, ses appareils et ses petits mots sont effacés, et ses parties en cours sont abandonnées. Les autres gardent leurs replays, avec « Ancien joueur » à sa place. C’est définitif.',
  'data.deleteYes': 'Supprimer pour de bon',
  'data.childrenFirst':
    'Tu veilles sur {names}. Avant de supprimer ton profil, supprime celui de chaque enfant ou désactive son mode enfant.',

  'relatives.intro':
    'Prépare Magpie pour tes proches. Chaque personne reçoit son propre lien, sans rien avoir à remplir.',
  'relatives.add': 'Ajouter un proche',
  'relatives.addSubmit': 'Ajouter à ma famille',
  'relatives.newGame': 'Leur lancer une partie',

  'check.title': 'À vérifier',
  'check.done': 'Fait',
  'check.toDo': 'À faire',
  'check.address': 'Une adresse accessible aux autres',
  'check.addressNone':
    'Seul cet ordinateur a accès à Magpie. La personne qui le gère peut lui donner une adresse publique avec --public-url, ou l’installer sur AWS.',
  'check.addressHome':
    '{address} ne marche que sur le réseau de ta maison. Pour tes proches qui sont loin, il faut une adresse publique (--public-url).',
  'check.addressDone': 'Les liens mènent à {address}',
  'check.mail': 'Des e-mails qui marchent',
  'check.mailOff':
    'Les e-mails sont désactivés. La personne qui gère Magpie peut les activer avec MAGPIE_SMTP_URL.',
  'check.mailUntried': 'Aucun e-mail n’a encore été envoyé. Donne ton adresse pour essayer.',
  'check.mailFailed':
    'Le dernier e-mail n’a pas pu partir. Envoie-toi un test pour savoir pourquoi.',
  'check.mailDone': 'Le dernier e-mail est bien parti.',
  'check.you': 'Tu reçois les alertes',
  'check.youToDo':
    'On te prévient quand c’est le tour d’un enfant, ou d’une personne qui ne reçoit pas d’alertes.',
  'check.youDone': 'Les notifications t’arrivent.',
  'check.setUp': 'Régler mes alertes',
  'check.them': 'Chaque proche reçoit les alertes',
  'check.themNone': 'Ajoute un proche pour commencer.',
  'check.themToDo': 'La liste ci-dessus dit ce qu’il reste à faire pour chaque personne.',
  'check.themDone': 'Les notifications arrivent à tout le monde.',
  'check.child': 'Tu reçois ses alertes',
  'check.childToDo': 'Ses alertes vont chez toi : active les tiennes',
  'check.reached': 'Les notifications arrivent',
  'check.untested': 'A besoin d’une alerte de test',
  'check.failed': 'La dernière alerte n’est pas arrivée',
  'check.unconfirmed': 'N’a pas encore ouvert l’e-mail',
  'check.unopened': 'N’a pas encore ouvert son lien',
  'check.noChannel': 'A ouvert Magpie, mais ne reçoit pas d’alertes',

  'relative.edit': 'Changer de prénom, d’image ou de langue',
  'relative.childPlaysHere':
    '{name} n’a pas besoin de lien pour jouer sur cet appareil : il suffit de toucher son image.',
  'relative.childHasDevice': '{name} a un autre appareil',
  'relative.playAs': 'Jouer pour {name}',
  'relative.done': 'Terminé',

  'link.title': 'Lien personnel',
  'link.about':
    'Ce lien connecte {name} : ne l’envoie à personne d’autre. Il marche pendant {days} jours.',
  'lost.button': 'Téléphone perdu',
  'lost.question': '{name} a perdu son téléphone ?',
  'lost.consequence':
    'Tous ses appareils sont déconnectés et ses anciens liens ne marchent plus. Tu reçois un nouveau lien à lui envoyer. Ses parties sont gardées.',
  'lost.yes': 'Créer un nouveau lien',
  'lost.done': 'Les anciens liens ne marchent plus. Envoie à {name} le nouveau, ci-dessus.',

  'reach.title': 'Alertes',
  'reach.child': 'Quand c’est à {name} de jouer, on te prévient.',
  'reach.push': '{name} reçoit les alertes sur son appareil.',
  'reach.untested': '{name} a activé les alertes. Envoie un test pour vérifier.',
  'reach.mail': '{name} reçoit les alertes à l’adresse {address}.',
  'reach.none':
    '{name} ne reçoit pas encore d’alertes. En attendant, on te prévient quand c’est son tour, avec un message prêt à transmettre.',
  'reach.address': 'Son adresse e-mail',
  'reach.addressAgain': 'La même adresse, encore une fois',
  'reach.addressDiffers': 'Les deux adresses ne sont pas identiques.',
  'reach.otherAddress': 'Une autre adresse e-mail',
  'reach.invite': 'Lui envoyer un e-mail',
  'reach.pending': '{name} doit encore toucher le bouton dans l’e-mail envoyé à {address}.',
  'reach.mailFailed': 'L’e-mail pour {address} n’a pas pu partir. L’adresse est-elle la bonne ?',
  'reach.test': 'Envoyer un test',
  'reach.tested': 'Un test est en route pour {name}.',
  'reach.arrived': 'On me dit que c’est arrivé',
  'reach.addressWarning':
    'Vérifie-la bien : qui reçoit cet e-mail peut se connecter en tant que {name}.',

  'games.theirs': 'Ses parties',
  'games.turnOf': 'Le tour est passé à {name} {when}.',
  'games.notStarted': 'On attend d’autres joueurs.',
  'games.watch': 'Regarder',

  'tell.title': 'Prévenir {name}',
  'tell.turn': 'La partie attend {name}. Voici un message dans sa langue.',
  'tell.over': 'Cette partie est terminée. Tu peux inviter {name} à voir comment elle a fini.',
  'tell.look':
    'C’est maintenant le tour de quelqu’un d’autre. Tu peux quand même inviter {name} à la table.',
  'tell.whatsApp': 'Envoyer par WhatsApp',
  'tell.private':
    'Le message finit par un lien qui connecte {name} : ne l’envoie pas dans un groupe.',
  'tell.otherWay': 'Envoyer autrement',

  'message.welcome':
    'Bonjour {name} ! Viens jouer à Magpie avec nous. Ce lien est rien que pour toi :',
  'message.turn': '{name}, c’est ton tour sur Magpie ! Touche ici pour jouer :',
  'message.over':
    '{name}, ta partie sur Magpie est terminée. Touche ici pour voir comment elle a fini :',
  'message.look': '{name}, viens voir ta partie sur Magpie :',

  'everyone.title': 'Tout le monde sur ce Magpie',
  'everyone.alone': 'Il n’y a que toi, pour l’instant.',
  'everyone.count': {
    one: 'Toi et {count} autre personne.',
    other: 'Toi et {count} autres personnes.',
  },
  'everyone.joined': 'Ici depuis le {date}',
  'everyone.helped': 'Ici depuis le {date}. Ange gardien : {name}',
  'everyone.remove': 'Retirer {name}',
  'everyone.removeQuestion': 'Retirer {name} pour de bon ?',
  'everyone.removeConsequence':
    'Son nom, son adresse e-mail, ses appareils et ses petits mots sont effacés, et ses parties en cours sont abandonnées. Les liens des proches que cette personne aide ne marchent plus, et les enfants dont elle s’occupe te sont confiés. C’est définitif.',
  'everyone.removeYes': 'Retirer pour de bon',
  'relatives.title': 'Ceux que j’aide',
  'helpers.title': 'Qui aide {name}',
  'helpers.about': 'Un second ange gardien, de la famille, peut faire tout ce que tu fais.',
  'helpers.choose': 'Second ange gardien',
  'helpers.add': 'Ajouter comme ange gardien',
  'helpers.add.sure': '{helper} pourra jouer pour {name} et créer son lien personnel.',
  'helpers.both': 'Toi et {helper}.',
  'helpers.handOver': 'Confier à {helper}',
  'helpers.handOver.sure': 'Tu n’aideras plus {name}, et ses anciens liens ne marcheront plus.',
  'helpers.drop': 'Se passer de {helper}',
  'helpers.drop.sure':
    '{name} sera déconnecté de tous les appareils sauf les tiens, et aura besoin d’un nouveau lien.',
  'helpers.yes': 'Oui',
  'data.deletePhotos':
    'Les photos et messages vocaux de cette personne disparaissent aussi, même de l’album de famille.',
  'data.deleteMyPhotos':
    'Tes photos et tes messages vocaux disparaissent aussi, même de l’album de famille.',
  'relatives.whichFamily': 'Famille',
  'relatives.joins': 'Cette personne rejoindra : {family}.',
  'message.played': '{name} a joué.',
  'message.note': '{name} : « {text} »',
  'message.someNote': '{name} t’a laissé quelque chose.',
} satisfies Translation<typeof english>;
