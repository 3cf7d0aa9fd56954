// The words of push and e-mail. Only the server loads them. None may name a picture on a card.
export default {
  /** A child's notice, as their helper gets it. */
  'notice.for': 'For {name}: {title}',

  'notice.open': 'Open Magpie',
  'notice.play': 'Play now',
  'notice.see': 'Take a look',
  'notice.keepIt': 'The button signs you in as {name}, so please do not pass this e-mail on.',
  'notice.stop': 'Stop these e-mails',

  'notice.turn.you': 'Your turn in {game}',
  'notice.turn': 'It is {name}’s turn in {game}',
  'notice.turn.line': 'The cards are waiting.',
  'notice.reminder': {
    one: 'The game has been waiting for a day.',
    other: 'The game has been waiting for {count} days.',
  },
  'notice.nudge': '{name} sent a friendly reminder.',
  'notice.deadline': {
    one: 'About an hour is left for this turn.',
    other: 'About {count} hours are left for this turn.',
  },
  'notice.tell': 'Magpie cannot reach {name}. Could you pass it on?',
  'notice.tell.button': 'Remind {name}',

  'notice.invited': '{name} invites you to play {game}',
  'notice.rematch': '{name} offers a rematch of {game}',
  'notice.invited.line': 'A seat is kept for you.',
  'notice.invited.button': 'Go to the table',
  'notice.started': '{game} has started',
  'notice.roundOver': 'A round of {game} is over',
  'notice.gameOver': '{game} is over',

  'notice.did.steal.you': '{name} stole a card from you.',
  'notice.did.steal': '{name} stole a card from {other}.',
  'notice.did.askInVain': '{name} tried to steal a card, with no luck.',
  'notice.did.pair': { one: '{name} found a pair.', other: '{name} found {count} pairs.' },
  'notice.did.miss': '{name} turned two cards, and found no pair.',

  'notice.tournamentGame.you': 'Your next tournament game has begun.',
  'notice.tournamentGame': '{name}’s next tournament game has begun.',
  'notice.tournamentOver': 'The tournament is over',
  'notice.tournamentWon.you': 'You won the tournament!',
  'notice.tournamentWon': '{name} won the tournament.',
  'notice.tournamentShared': '{names} share first place.',

  'notice.more': 'There is more news from your games',
  'notice.more.line': 'Open Magpie to see it all.',

  'notice.test': 'A test from Magpie',
  'notice.test.line': 'It works! This is how you will hear that it is your turn.',
  'notice.test.button': 'I got it',

  'notice.confirm': 'Shall Magpie tell you when it is your turn?',
  'notice.confirm.line': 'Hello, {name}. Please confirm that this address is yours.',
  'notice.confirm.byHelper':
    'Hello, {name}. {helper} has set you up to play card games on Magpie. Please confirm that this address is yours.',
  'notice.confirm.button': 'Yes, it is mine',
  'notice.confirm.notYou':
    'Not you? Then do nothing, and no notifications will come to this address.',

  'notice.signIn': 'Sign in to Magpie as {name}',
  'notice.signIn.line': 'Here is the link that you asked for.',
  'notice.signIn.code':
    'Is Magpie on your Home Screen, or on another device? Type this code there within {minutes} minutes:',

  'notice.linkWanted': '{name} needs a new link',
  'notice.linkWanted.line': '{name} tried to open Magpie with a link that has expired.',
  'notice.linkWanted.button': 'Send a new link',
  'notice.cancelled': '{game} was cancelled',
  'notice.declined': 'A seat is free again in {game}',
  'notice.putOut': 'Time ran out in {game}',
  'notice.endOffered': 'Shall {game} stop here?',
  'notice.endDeclined': '{game} goes on',
  'notice.removed': 'News from the tournament',
  'notice.removed.line': 'The organiser has taken you out of it.',
  'notice.noChampion': 'It ended with no champion.',
  'notice.meantFor': 'This e-mail is meant for {name}.',
  'notice.note': { one: 'A note from {names}', other: '{count} notes from {names}' },
  'notice.note.text': '{name}: “{text}”',
  'notice.note.voice': 'A voice note from {name} is waiting.',
  'notice.note.sticker': '{name} sent a sticker: {sticker}.',
  'notice.newcomer': '{name} has joined the family',
  'notice.newcomer.line': 'Say hello, or see who is in it.',
  'notice.tables': { one: '{count} table is waiting', other: '{count} tables are waiting' },
  'notice.tablesBegun': {
    one: '{count} tournament game has begun',
    other: '{count} tournament games have begun',
  },
  'notice.unread': { one: '{count} new note', other: '{count} new notes' },
  'notice.digest': 'Today in Magpie',
  'notice.digest.more': 'There is news from the family and its games',
  'notice.daily': 'The daily table',
  'notice.daily.line': 'Today’s cards are ready whenever you are',
  'notice.answer': '{name} answered you',
  'notice.tournamentInvited': '{name} invites you to a tournament',
};
