import type english from '../en/errors';
import type { Translation } from '../format';

export default {
  'error.malformed': 'Dans cette demande, quelque chose manque ou n’est pas permis.',
  'error.body-too-large': 'Une demande ne peut pas dépasser {bodyBytes} octets.',
  'error.no-such-route': 'Il n’y a rien à cette adresse.',
  'error.foreign-origin': 'Cette demande vient d’un autre site. Ouvre Magpie à sa propre adresse.',
  'error.foreign-host':
    'Ce serveur ne répond que sur localhost. Pour le joindre sous un autre nom, lance-le avec --public-url.',
  'error.too-many-writes':
    'Cela fait plus de {writesPerMinute} actions en une minute. Patiente un peu.',
  'error.server-error': 'Il y a eu un problème de notre côté. Réessaie.',
  'error.try-again': 'Magpie a beaucoup à faire en ce moment. Réessaie.',
  'error.disk-full':
    'Le disque de l’ordinateur de Magpie est plein, donc cela n’a pas été enregistré. Préviens la personne qui gère Magpie.',
  'error.disk-failed':
    'Magpie ne peut pas utiliser son disque pour le moment. Préviens la personne qui gère Magpie.',
  'error.damaged':
    'Une partie de ce que Magpie a enregistré à ce sujet est endommagée. Préviens la personne qui gère Magpie.',
  'error.backup-by-command':
    'Sur ce serveur, une sauvegarde se fait avec la commande magpie backup.',
  'error.restoring': 'Une sauvegarde de Magpie est en cours de restauration. Reviens bientôt.',

  'error.not-signed-in': 'Connecte-toi d’abord sur cet appareil.',
  'error.not-your-player': 'Cet appareil ne peut pas jouer pour cette personne.',
  'error.invitation-needed': 'Ce Magpie est privé. Demande une invitation à ta famille.',
  'error.invitation-invalid': 'Cette invitation ne marche pas. Demandes-en une nouvelle.',
  'error.invitation-used-up':
    'Cette invitation n’a plus de place pour un nouveau venu. Demandes-en une autre.',
  'error.link-invalid': 'Ce lien ne marche plus. Demandes-en un nouveau.',
  'error.link-expired': 'Ce lien a plus de {linkDays} jours.',
  'error.no-owner-yet':
    'Ce Magpie n’a pas encore de propriétaire. Donne ton prénom pour l’inaugurer.',
  'error.sign-up-repeated-late': 'Cette inscription est trop ancienne. Recommence depuis le début.',
  'error.too-many-sign-ups':
    'Pas plus de {signUpsPerHour} inscriptions par heure. Réessaie plus tard.',
  'error.too-many-players': 'Un appareil peut accueillir {playersPerDevice} joueurs au maximum.',
  'error.unknown-player': 'Tu ne peux pas inviter cette personne par son nom.',

  'error.no-such-game': 'Cette partie n’existe pas, ou tu n’y as pas accès.',
  'error.unknown-rules':
    'Cette partie suit des règles que ce Magpie ne connaît pas. Il faut mettre Magpie à jour.',
  'error.not-a-player': 'Tu n’as pas de place dans cette partie.',
  'error.not-the-maker': 'Seule la personne qui a créé cette partie peut faire cela.',
  'error.recall-is-a-gift':
    'L’aide-mémoire est un cadeau. Demande à quelqu’un d’autre de te l’offrir.',
  'error.recall-not-yours-to-lower':
    'Seule la personne qui a reçu ou offert l’aide-mémoire peut le réduire.',
  'error.stale-version': 'La partie a avancé. Regarde de nouveau la table.',
  'error.not-started': 'Cette partie n’a pas commencé.',
  'error.already-started': 'Cette partie a déjà commencé.',
  'error.game-over': 'Cette partie est terminée.',
  'error.not-over': 'Cette partie n’est pas encore terminée.',
  'error.not-your-turn': 'Ce n’est pas ton tour.',
  'error.already-resigned': 'Tu as abandonné cette partie.',
  'error.seats-reserved': 'Les places qui restent sont réservées.',
  'error.too-many-games':
    'Tu peux avoir {unfinishedGames} parties en cours au maximum. Il faut d’abord en finir ou en annuler une.',
  'error.wrong-seat-count': 'Memo Steal se joue de 2 à 4 joueurs, et Mémo Paires de 1 à 6.',
  'error.option-of-other-game':
    'Le paquet ne se choisit que dans Memo Steal, les paires et la manche décisive que dans Mémo Paires.',
  'error.too-many-for-seats':
    'Il n’y a pas assez de places pour tout le monde, et il faut au moins une vraie personne.',
  'error.player-twice': 'Personne ne peut avoir deux places.',
  'error.no-such-seat': 'Cette place n’existe pas à cette table.',
  'error.no-such-position': 'Cette case n’existe pas sur cette table.',
  'error.card-gone': 'Cette carte a déjà été gagnée.',
  'error.card-already-up': 'Cette carte est déjà retournée.',
  'error.flip-a-card-first': 'Retourne une carte avant de demander.',
  'error.picture-not-on-card': 'Tu ne peux demander qu’une image de ta carte.',
  'error.cannot-ask-yourself': 'Demande à quelqu’un d’autre que toi.',
  'error.no-asking-in-match': 'Dans Mémo Paires, on ne demande pas de carte.',
  'error.maker-cannot-leave': 'C’est toi qui as créé cette partie : annule-la plutôt.',
  'error.not-in-a-tournament-game':
    'Une partie de tournoi ne peut pas être arrêtée d’un commun accord.',

  'error.no-such-note': 'Ce petit mot n’existe pas, ou n’est pas de toi.',
  'error.too-many-notes':
    'Tu peux envoyer au maximum {notesPerHour} petits mots et autocollants par heure.',

  'error.no-such-media': 'Cette photo ou cet enregistrement n’existe plus, ou tu n’y as pas accès.',
  'error.upload-too-large':
    'Une photo ou un enregistrement ne peut pas dépasser {uploadKilobytes} Ko.',
  'error.wrong-media-type': 'Envoie une photo en image/jpeg, ou un enregistrement en audio/mpeg.',
  'error.not-a-photo': 'Ce n’est pas une photo JPEG complète.',
  'error.not-a-recording': 'Ce n’est pas un enregistrement MP3.',
  'error.recording-too-long': 'Un message vocal dure au plus {voiceSeconds} secondes.',
  'error.media-in-use': 'Ce fichier sert déjà ailleurs. Envoie-le de nouveau pour l’utiliser ici.',
  'error.too-many-uploads':
    'Tu peux envoyer au plus {uploadsAnHour} photos et enregistrements par heure.',
  'error.too-much-media':
    'Tes photos et enregistrements remplissent tes {mediaMegabytes} Mo. Supprimes-en d’abord.',
  'error.album-full': 'Un album contient {photosPerFamily} photos. Supprimes-en d’abord.',
  'error.not-your-photo':
    'Seule la personne qui a ajouté une photo, ou un responsable de la famille, peut la changer ou la supprimer.',
  'error.album-is-for-members': 'Seuls les membres d’une famille peuvent jouer avec ses photos.',
  'error.unknown-push-service':
    'Ce navigateur utilise un service d’alertes que Magpie ne connaît pas. Essaie un autre navigateur, ou les e-mails.',
  'error.mail-is-off': 'Les e-mails sont désactivés sur ce serveur.',
  'error.too-many-addresses':
    'Tu peux faire confirmer {confirmationsPerSenderADay} adresses par jour. Réessaie demain.',
  'error.address-asked-too-often':
    'Nous avons déjà envoyé {confirmationsPerAddressADay} e-mails à cette adresse aujourd’hui. Regarde dans les indésirables, ou réessaie demain.',
  'error.too-many-confirmations':
    'Ce serveur confirme {confirmationsPerServerADay} adresses par jour au maximum. Réessaie demain.',
  'error.confirmation-invalid':
    'Ce lien ne marche plus. Retape l’adresse dans Magpie pour en recevoir un nouveau.',
  'error.nothing-to-test': 'Active d’abord les alertes, ou confirme une adresse e-mail.',
  'error.too-many-tests': 'Tu peux envoyer {testsAnHour} tests par heure. Réessaie plus tard.',
  'error.nudged-today': 'Tu peux faire signe une fois par jour dans chaque partie.',
  'error.nobody-to-nudge': 'Il n’y a personne à qui faire signe pour l’instant.',
  'error.player-is-away': 'Cette personne est en pause : on ne peut pas lui faire signe.',
  'error.away-out-of-range': 'Choisis une date dans les {awayDays} prochains jours.',
  'error.code-invalid':
    'Ce code ne marche pas. Vérifie-le, ou demandes-en un nouveau. Un code sert une seule fois, pendant {codeMinutes} minutes.',
  'error.too-many-guesses':
    'Un code peut être essayé {guessesPerCode} fois. Demandes-en un nouveau.',
  'error.too-many-codes': 'Tu peux créer {codesAnHour} codes par heure. Réessaie plus tard.',
  'error.too-many-sign-in-mails':
    'Nous t’avons envoyé {signInMailsADay} liens aujourd’hui. Utilise l’un d’eux.',
  'error.no-such-device': 'Cet appareil est déjà déconnecté.',

  'error.watch-link-invalid': 'Ce lien pour regarder ne marche plus. Demandes-en un nouveau.',
  'error.player-not-known': 'Tu ne peux voir que les pages des personnes avec qui tu as joué.',

  'error.no-such-tournament': 'Ce tournoi n’existe pas, ou tu n’y as pas accès.',
  'error.not-the-organiser': 'Seule la personne qui organise ce tournoi peut faire cela.',
  'error.not-an-entrant': 'Tu ne joues pas dans ce tournoi.',
  'error.not-in-your-care': 'Tu ne peux pas choisir cette personne. Envoie-lui le lien.',
  'error.removed-from-tournament': 'La personne qui organise ce tournoi a annulé ton inscription.',
  'error.tournament-started': 'Ce tournoi a déjà commencé, et il n’y a plus de place.',
  'error.tournament-over': 'Ce tournoi est terminé.',
  'error.too-few-entrants':
    'Il faut au moins {fewestEntrants} joueurs pour un tournoi, dont une vraie personne.',
  'error.wrong-tournament-size': 'Un tournoi se joue de {fewestEntrants} à {mostEntrants} joueurs.',
  'error.too-many-for-places':
    'Il n’y a pas assez de places pour tout le monde, et il faut au moins une vraie personne.',
  'error.entered-twice': 'Personne ne peut avoir deux places.',
  'error.no-such-entrant': 'Cette personne n’est pas dans ce tournoi.',
  'error.too-many-tournaments':
    'Tu peux participer à {unfinishedTournaments} tournois à la fois au maximum. Il faut d’abord en finir ou en arrêter un.',

  'error.not-your-relative': 'Cette personne n’est pas ici, ou ce n’est pas toi qui t’en occupes.',
  'error.not-the-owner': 'Il faut être propriétaire de ce Magpie pour faire cela.',
  'error.only-in-person': 'Un ange gardien ne peut pas faire cela pour quelqu’un d’autre.',
  'error.theirs-to-delete':
    'Cette personne est adulte et s’est déjà connectée : c’est à elle de décider, dans ses propres réglages.',
  'error.too-many-relatives': 'Tu peux aider {relativesPerHelper} proches au maximum.',
  'error.child-needs-helper': 'Un enfant a toujours besoin d’un ange gardien.',
  'error.children-in-care':
    'Tu t’occupes d’enfants. Supprime d’abord leur profil, ou désactive leur mode enfant.',
  'error.relative-deleted': 'Ce profil a été supprimé. Ajoute de nouveau cette personne.',
  'error.no-cookies':
    'Ce navigateur bloque les cookies : Magpie ne pourrait pas se souvenir de toi. Autorise-les pour ce site, ou ouvre ce lien dans un autre navigateur.',
  'error.not-in-a-run': 'Ce n’est pas possible à cette table.',
  'error.no-such-duel': 'Ce duel n’existe pas, ou tu ne peux pas le voir.',
  'error.no-run-to-play': 'Tu n’as rien à jouer dans ce duel pour le moment.',
  'error.not-a-run': 'C’est une partie au tour par tour.',

  'reason.cancelled': 'Cela a été annulé avant de commencer.',
  'reason.blank': 'On n’y voit rien. Écris au moins une lettre.',
  'reason.address': 'Ce n’est pas une adresse e-mail. Un exemple : ben@example.org.',
  'reason.address-domain':
    'Il manque la fin de l’adresse : après le @ vient un nom avec un point, comme example.org.',
  'error.no-such-family': 'Cette famille n’existe pas, ou tu n’en fais pas partie.',
  'error.not-a-keeper': 'Seul un responsable de la famille peut le faire.',
  'error.no-such-member': 'Cette personne n’est pas dans la famille.',
  'error.family-full': 'Une famille compte au plus {familyMembers} personnes.',
  'error.too-many-families':
    'On peut être dans {familiesPerPlayer} familles. Quittes-en une d’abord.',
  'error.last-keeper': 'Nomme d’abord un autre responsable de ta famille.',
  'error.child-cannot-keep': 'Un responsable doit être un adulte.',
  'error.no-such-item': 'Ce n’est plus dans le salon.',
  'error.not-a-helper-to-choose': 'Un ange gardien doit être un autre adulte de la même famille.',
  'error.not-yours-to-dismiss': 'Seul le premier ange gardien peut retirer l’autre.',
  'error.out-of-reach': 'Impossible de l’envoyer à quelqu’un de cette table.',
  'error.cannot-block': 'Tu ne peux bloquer ni toi-même ni ton ange gardien.',
  'error.would-remove-you':
    'Cette personne t’aide, donc tu partirais aussi. Renonce d’abord à son aide, dans les Réglages.',
  'error.family-closed':
    'L’invitation de cette famille est désactivée. Demande à un responsable de la réactiver.',
  'error.too-many-runs': 'Tu as {runsUnderWay} tables de duel commencées. Termines-en une d’abord.',
  'error.places-kept': 'Les places libres sont réservées à d’autres.',
  'error.tournament-not-over': 'Ce tournoi n’est pas encore terminé.',
  'reason.cmyk': 'Cette photo est en couleurs CMJN, pour l’impression. Enregistre-la en RVB.',
  'reason.too-many-pixels': 'Cette photo dépasse {photoPixelsASide} pixels de côté.',
} satisfies Translation<typeof english>;
