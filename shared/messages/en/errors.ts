export default {
  'error.malformed': 'Something in that request is missing or not allowed.',
  'error.body-too-large': 'A request may be at most {bodyBytes} bytes long.',
  'error.no-such-route': 'There is nothing at this address.',
  'error.foreign-origin': 'That request came from another site. Open Magpie at its own address.',
  'error.foreign-host':
    'This server answers only at localhost. To reach it by another name, start it with --public-url.',
  'error.too-many-writes':
    'That is more than {writesPerMinute} actions in a minute. Wait a moment.',
  'error.server-error': 'Something went wrong on our side. Please try again.',
  'error.try-again': 'Magpie is busy just now. Please try again.',
  'error.disk-full':
    'The disk of Magpie’s computer is full, so that was not saved. Tell whoever runs Magpie.',
  'error.disk-failed': 'Magpie cannot use its disk just now. Tell whoever runs Magpie.',
  'error.damaged': 'Some of what Magpie stored for this is damaged. Tell whoever runs Magpie.',
  'error.backup-by-command': 'On this server, a backup is made with the command magpie backup.',
  'error.restoring': 'Magpie is being restored from a backup. Please come back soon.',

  'error.not-signed-in': 'You are not signed in on this device.',
  'error.not-your-player': 'This device cannot play for that person.',
  'error.invitation-needed': 'This Magpie is private. Ask your family for an invitation.',
  'error.invitation-invalid': 'This invitation does not work. Ask for a new one.',
  'error.invitation-used-up':
    'This invitation has no place left for a newcomer. Ask for a new one.',
  'error.link-invalid': 'This link no longer works. Ask for a new one.',
  'error.link-expired': 'This link is more than {linkDays} days old.',
  'error.no-owner-yet': 'This Magpie has no owner yet. Give your name to become its first player.',
  'error.sign-up-repeated-late': 'That sign-up is too old to repeat. Please start again.',
  'error.too-many-sign-ups':
    'At most {signUpsPerHour} people can sign up in an hour. Try again later.',
  'error.too-many-players': 'One device can hold at most {playersPerDevice} players.',
  'error.unknown-player': 'You cannot invite that person by name.',

  'error.no-such-game': 'This game does not exist, or it is not yours to see.',
  'error.unknown-rules':
    'This game follows rules that this Magpie does not know. Magpie needs updating.',
  'error.not-a-player': 'You have no seat in this game.',
  'error.not-the-maker': 'Only the person who made this game can do that.',
  'error.recall-is-a-gift': 'Recall help is a gift. Ask another player to give it to you.',
  'error.recall-not-yours-to-lower': 'Only that player, or whoever gave the help, can lower it.',
  'error.stale-version': 'The game has moved on. Have another look at the table.',
  'error.not-started': 'This game has not started.',
  'error.already-started': 'This game has already started.',
  'error.game-over': 'This game is over.',
  'error.not-over': 'This game is not over yet.',
  'error.not-your-turn': 'It is not your turn.',
  'error.already-resigned': 'You have resigned from this game.',
  'error.seats-reserved': 'The seats that are left are being kept for others.',
  'error.too-many-games':
    'You can have at most {unfinishedGames} unfinished games. Finish or cancel one first.',
  'error.wrong-seat-count': 'Memo Steal takes 2 to 4 players, and Memory Match 1 to 6.',
  'error.option-of-other-game':
    'A deck is for Memo Steal only; pairs and the tiebreak are for Memory Match only.',
  'error.too-many-for-seats':
    'There are not enough seats for all these players, and at least one must be a person.',
  'error.player-twice': 'Nobody can have two seats.',
  'error.no-such-seat': 'There is no such seat at this table.',
  'error.no-such-position': 'There is no such place on this table.',
  'error.card-gone': 'That card has been won already.',
  'error.card-already-up': 'That card is already face up.',
  'error.flip-a-card-first': 'Flip a card before you ask.',
  'error.picture-not-on-card': 'You can ask only for a picture on your card.',
  'error.cannot-ask-yourself': 'Ask someone else, not yourself.',
  'error.no-asking-in-match': 'There is no asking in Memory Match.',
  'error.maker-cannot-leave': 'You made this game, so cancel it instead.',
  'error.not-in-a-tournament-game': 'A tournament game cannot be ended by agreement.',

  'error.no-such-note': 'That note is not there, or is not yours.',
  'error.too-many-notes': 'You can send at most {notesPerHour} notes and stickers in an hour.',

  'error.no-such-media': 'That photo or recording is gone, or is not yours to see.',
  'error.upload-too-large': 'A photo or recording may be at most {uploadKilobytes} KB.',
  'error.wrong-media-type': 'Send a photo as image/jpeg, or a recording as audio/mpeg.',
  'error.not-a-photo': 'That is not a whole JPEG photo.',
  'error.not-a-recording': 'That is not an MP3 recording.',
  'error.recording-too-long': 'A voice note may last at most {voiceSeconds} seconds.',
  'error.media-in-use': 'That upload is already used elsewhere. Upload it again to use it here.',
  'error.too-many-uploads':
    'You can send at most {uploadsAnHour} photos and recordings in an hour.',
  'error.too-much-media':
    'Your photos and recordings fill the {mediaMegabytes} MB that you have. Delete some first.',
  'error.album-full': 'An album holds {photosPerFamily} photos. Delete some first.',
  'error.not-your-photo':
    'Only whoever added a photo, or a keeper of the family, can change or delete it.',
  'error.album-is-for-members': 'Only members of a family can play with its photos.',
  'error.unknown-push-service':
    'This browser uses a notification service that Magpie does not know. Try another browser, or e-mail.',
  'error.mail-is-off': 'E-mail is off on this server.',
  'error.too-many-addresses':
    'You can ask for {confirmationsPerSenderADay} addresses to be confirmed in a day. Try again tomorrow.',
  'error.address-asked-too-often':
    'That address has had {confirmationsPerAddressADay} e-mails from us today. Look in its junk folder, or try again tomorrow.',
  'error.too-many-confirmations':
    'This server confirms {confirmationsPerServerADay} addresses a day at most. Try again tomorrow.',
  'error.confirmation-invalid':
    'This link no longer works. Enter the address in Magpie again to get a new one.',
  'error.nothing-to-test': 'Turn on notifications or confirm an e-mail address first.',
  'error.too-many-tests': 'You can send {testsAnHour} tests an hour. Try again later.',
  'error.nudged-today': 'You can send one reminder a day in each game.',
  'error.nobody-to-nudge': 'There is nobody to remind just now.',
  'error.player-is-away': 'They are away, so they cannot be reminded.',
  'error.away-out-of-range': 'Choose a day within the next {awayDays} days.',
  'error.code-invalid':
    'That code does not work. Check it, or get a new one: a code works once, for {codeMinutes} minutes.',
  'error.too-many-guesses': 'A code can be tried {guessesPerCode} times. Please get a new one.',
  'error.too-many-codes': 'You can make {codesAnHour} codes an hour. Try again later.',
  'error.too-many-sign-in-mails':
    'We have sent you {signInMailsADay} links today. Please use one of those.',
  'error.no-such-device': 'That device is already signed out.',

  'error.watch-link-invalid': 'This link for watching does not work any more. Ask for a new one.',
  'error.player-not-known': 'You can see only the pages of people you have played with.',

  'error.no-such-tournament': 'This tournament does not exist, or it is not yours to see.',
  'error.not-the-organiser': 'Only the organiser of this tournament can do that.',
  'error.not-an-entrant': 'You are not playing in this tournament.',
  'error.not-in-your-care': 'You cannot pick this player. Send them the link.',
  'error.removed-from-tournament': 'The organiser has taken you out of this tournament.',
  'error.tournament-started': 'This tournament has already started, and has no place left.',
  'error.tournament-over': 'This tournament is over.',
  'error.too-few-entrants':
    'A tournament needs at least {fewestEntrants} players, and one must be a person.',
  'error.wrong-tournament-size': 'A tournament takes {fewestEntrants} to {mostEntrants} players.',
  'error.too-many-for-places':
    'There are not enough places for all these players, and at least one must be a person.',
  'error.entered-twice': 'Nobody can have two places.',
  'error.no-such-entrant': 'That player is not in this tournament.',
  'error.too-many-tournaments':
    'You can be in at most {unfinishedTournaments} unfinished tournaments. Finish or end one first.',

  'error.not-your-relative': 'That person is not here, or is not in your care.',
  'error.not-the-owner': 'Only the owner of this Magpie can do that.',
  'error.only-in-person': 'A helper cannot do that for someone else.',
  'error.theirs-to-delete':
    'This grown-up has signed in, so it is their choice. They can do it in their own settings.',
  'error.too-many-relatives': 'You can help at most {relativesPerHelper} relatives.',
  'error.child-needs-helper': 'A child always needs a helper.',
  'error.children-in-care':
    'There are children in your care. Delete them first, or turn off their child mode.',
  'error.relative-deleted': 'That relative has been deleted. Add them again from the start.',
  'error.no-cookies':
    'This browser blocks cookies, so Magpie could not remember you. Allow them for this site, or open this link in another browser.',
  'error.not-in-a-run': 'That cannot be done at this table.',
  'error.no-such-duel': 'This duel does not exist, or it is not yours to see.',
  'error.no-run-to-play': 'You have nothing to play in this duel just now.',
  'error.not-a-run': 'This is a game by turns.',

  'reason.cancelled': 'This was cancelled before it began.',
  'reason.blank': 'There is nothing to see in that. Please type a letter or two.',
  'reason.address': 'That is not an e-mail address. One looks like ben@example.org.',
  'reason.address-domain':
    'The end of that address is missing: after the @ comes a name with a dot, such as example.org.',
  'error.no-such-family': 'This family is not there, or you are not in it.',
  'error.not-a-keeper': 'Only a keeper of the family can do that.',
  'error.no-such-member': 'That person is not in the family.',
  'error.family-full': 'A family has room for {familyMembers} people.',
  'error.too-many-families': 'A person can be in {familiesPerPlayer} families. Leave one first.',
  'error.last-keeper': 'First make someone else a keeper of your family.',
  'error.child-cannot-keep': 'A keeper must be a grown-up.',
  'error.no-such-item': 'That is no longer in the room.',
  'error.not-a-helper-to-choose': 'A helper must be another grown-up in the same family.',
  'error.not-yours-to-dismiss': 'Only the first helper can take the other away.',
  'error.out-of-reach': 'That cannot be sent to someone at this table.',
  'error.cannot-block': 'You cannot block yourself or your helper.',
  'error.would-remove-you':
    'They help you, so you would leave too. First dismiss them as your helper, in Settings.',
  'error.family-closed': 'This family’s invitation is off. Ask a keeper to turn it on.',
  'error.too-many-runs':
    'You have {runsUnderWay} tables of duels half played. Finish one of them first.',
  'error.places-kept': 'The free places are kept for others.',
  'error.tournament-not-over': 'This tournament is not over yet.',
  'reason.cmyk': 'That photo has CMYK colours, for print. Save it in RGB.',
  'reason.too-many-pixels': 'That photo has more than {photoPixelsASide} pixels a side.',
};
