import type english from '../en/notice-texts';
import type { Translation } from '../format';

export default {
  'notice.for': 'Pour {name} : {title}',

  'notice.open': 'Ouvrir Magpie',
  'notice.play': 'Jouer',
  'notice.see': 'Aller voir',
  'notice.keepIt': 'Ce bouton te connecte sous ton nom ({name}) : ne transfère pas cet e-mail.',
  'notice.stop': 'Ne plus recevoir ces e-mails',

  'notice.turn.you': 'À toi de jouer à {game}',
  'notice.turn': 'C’est à {name} de jouer à {game}',
  'notice.turn.line': 'Les cartes attendent.',
  'notice.reminder': {
    one: 'La partie attend depuis un jour.',
    other: 'La partie attend depuis {count} jours.',
  },
  'notice.nudge': '{name} fait un petit signe.',
  'notice.deadline': {
    one: 'Il reste environ une heure pour ce tour.',
    other: 'Il reste environ {count} heures pour ce tour.',
  },
  'notice.tell': 'Magpie n’arrive pas à joindre {name}. Peux-tu lui passer le message ?',
  'notice.tell.button': 'Prévenir {name}',

  'notice.invited': '{name} t’invite à jouer à {game}',
  'notice.rematch': '{name} propose une revanche à {game}',
  'notice.invited.line': 'Une place t’est réservée.',
  'notice.invited.button': 'Aller à la table',
  'notice.started': 'La partie de {game} a commencé',
  'notice.roundOver': 'Une manche de {game} est terminée',
  'notice.gameOver': 'La partie de {game} est terminée',

  'notice.did.steal.you': '{name} t’a volé une carte.',
  'notice.did.steal': '{name} a volé une carte à {other}.',
  'notice.did.askInVain': '{name} a essayé de voler une carte, sans succès.',
  'notice.did.pair': {
    one: '{name} a trouvé une paire.',
    other: '{name} a trouvé {count} paires.',
  },
  'notice.did.miss': '{name} a retourné deux cartes, sans trouver de paire.',

  'notice.tournamentGame.you': 'Ta nouvelle partie du tournoi a commencé.',
  'notice.tournamentGame': 'Une nouvelle partie du tournoi a commencé pour {name}.',
  'notice.tournamentOver': 'Le tournoi est terminé',
  'notice.tournamentWon.you': 'Tu as gagné le tournoi !',
  'notice.tournamentWon': '{name} a gagné le tournoi.',
  'notice.tournamentShared': '{names} se partagent la première place.',

  'notice.more': 'Il y a encore du nouveau dans tes parties',
  'notice.more.line': 'Ouvre Magpie pour tout voir.',

  'notice.test': 'Un test de Magpie',
  'notice.test.line': 'Ça marche ! C’est ainsi que tu sauras quand c’est ton tour.',
  'notice.test.button': 'Bien reçu',

  'notice.confirm': 'Veux-tu que Magpie te prévienne quand c’est ton tour ?',
  'notice.confirm.line':
    'Bonjour, {name}. Merci de confirmer que cette adresse est bien la tienne.',
  'notice.confirm.byHelper':
    'Bonjour, {name}. {helper} a tout préparé pour que tu joues aux cartes sur Magpie. Merci de confirmer que cette adresse est bien la tienne.',
  'notice.confirm.button': 'Oui, c’est la mienne',
  'notice.confirm.notYou':
    'Ce n’est pas toi ? Ne fais rien, et aucune alerte n’arrivera à cette adresse.',

  'notice.signIn': '{name}, connecte-toi à Magpie',
  'notice.signIn.line': 'Voici le lien que tu as demandé.',
  'notice.signIn.code':
    'Magpie est sur ton écran d’accueil ou sur un autre appareil ? Tapes-y ce code dans les {minutes} minutes :',

  'notice.linkWanted': '{name} a besoin d’un nouveau lien',
  'notice.linkWanted.line': '{name} a essayé d’ouvrir Magpie avec un lien trop ancien.',
  'notice.linkWanted.button': 'Envoyer un nouveau lien',
  'notice.cancelled': 'La partie de {game} est annulée',
  'notice.declined': 'Une place est de nouveau libre à {game}',
  'notice.putOut': 'Temps écoulé à {game}',
  'notice.endOffered': 'On arrête {game} ici ?',
  'notice.endDeclined': '{game} continue',
  'notice.removed': 'Des nouvelles du tournoi',
  'notice.removed.line': 'La personne qui l’organise t’en a retiré.',
  'notice.noChampion': 'Il s’est terminé sans champion.',
  'notice.meantFor': 'Cet e-mail est destiné à {name}.',
  'notice.note': { one: 'Un mot de {names}', other: '{count} mots de {names}' },
  'notice.note.text': '{name} : « {text} »',
  'notice.note.voice': 'Un message vocal de {name} t’attend.',
  'notice.note.sticker': '{name} a envoyé un autocollant : {sticker}.',
  'notice.newcomer': '{name} a rejoint la famille',
  'notice.newcomer.line': 'Dis bonjour, ou regarde qui est là.',
  'notice.tables': { one: '{count} table attend', other: '{count} tables attendent' },
  'notice.tablesBegun': {
    one: '{count} partie du tournoi a commencé',
    other: '{count} parties du tournoi ont commencé',
  },
  'notice.unread': { one: '{count} nouveau mot', other: '{count} nouveaux mots' },
  'notice.digest': 'Aujourd’hui dans Magpie',
  'notice.digest.more': 'Il y a du nouveau dans la famille et ses parties',
  'notice.daily': 'La table du jour',
  'notice.daily.line': 'Les cartes du jour sont prêtes, quand tu veux',
  'notice.answer': '{name} t’a répondu',
  'notice.tournamentInvited': '{name} t’invite à un tournoi',
  'preview.about': 'Des jeux de mémoire pour toute la famille. Sans appli ni mot de passe.',
  'preview.sign-in': 'Ton accès à Magpie',
  'preview.replay': 'Regarde notre partie sur Magpie',
  'preview.family': 'Rejoins notre famille sur Magpie',
  'preview.tournament': 'Un tournoi en famille sur Magpie',
  'preview.duel': 'Un duel de mémoire sur Magpie',
  'preview.game': 'Une place à notre table sur Magpie',
  'preview.daily': 'La table du jour sur Magpie',
} satisfies Translation<typeof english>;
