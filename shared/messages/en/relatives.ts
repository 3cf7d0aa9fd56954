export default {
  'settings.title': 'Settings',
  'settings.notices': 'Notifications',
  'settings.noticesHint': 'Hear when it is your turn',
  'settings.devices': 'Devices',
  'settings.devicesHint': 'Play on another phone or tablet',
  'settings.familyHint': 'Set up your relatives',
  'settings.everyoneHint': 'Give someone a new link, or remove them',
  'settings.about': 'About {name}',

  'profile.theirName': 'Their name',
  'profile.zone': 'Time zone',
  'profile.noZone': 'Not chosen',
  'profile.zoneHint': 'It is {time} there. Notifications wait for the morning.',
  'profile.child': 'Child mode',
  'profile.childHint': 'The game speaks, so no reading is needed. Settings ask for a grown-up.',
  'profile.comfort': 'Comfort mode',
  'profile.comfortHint': 'Large text and cards, strong contrast, everything spoken, and no hurry.',
  'profile.save': 'Save',
  'profile.saved': 'Saved.',

  'signOut.button': 'Sign out of this device',
  'signOut.question': 'Sign {name} out?',
  'signOut.consequence':
    'Your games are kept. To come back you will need a personal link, your e-mail or another device that is signed in.',
  'signOut.yes': 'Sign out',

  'helper.title': 'Your helper',
  'helper.about':
    '{name} set you up, and can watch your games, play for you and send you a new link.',
  'helper.dismiss': 'Manage without a helper',
  'helper.dismissQuestion': 'Manage without {name}?',
  'helper.dismissConsequence':
    '{name} can no longer play for you or let you back in. Your old links stop working, and you stay signed in on this device only. This cannot be undone.',
  'helper.dismissYes': 'Dismiss my helper',
  'helper.dismissed': '{name} is no longer your helper.',
  'helper.checkAddress':
    'Whoever reads this mail can sign in as you. If it is not yours, change it.',
  'helper.staysOwner':
    '{name} owns this Magpie, and so can still make a link that signs in as you.',

  'data.yours': 'Your data',
  'data.theirs': 'Their data',
  'data.about': 'One file holds the profile, the devices, the notes and every game.',
  'data.download': 'Download everything',
  'data.delete': 'Delete {name}',
  'data.deleteQuestion': 'Delete {name} for good?',
  'data.deleteMine':
    'Your name, e-mail address, devices and notes are erased, and your unfinished games are resigned. Others keep their replays, with “a former player” in your seat. This cannot be undone.',
  'data.deleteOwner':
    'Your name, e-mail address, devices and notes are erased, and your unfinished games are resigned. Everyone else plays on, and whoever next opens the owner’s link becomes the owner. This cannot be undone.',
  'data.deleteTheirs':
    'Their name, e-mail address, devices and notes are erased, and their unfinished games are resigned. Others keep their replays, with “a former player” in that seat. This cannot be undone.',
  'data.deleteYes': 'Delete for good',
  'data.childrenFirst':
    'You look after {names}. Before you can delete yourself, delete them or turn off their child mode.',

  'relatives.intro':
    'Set Magpie up for your relatives. Each gets a link of their own, and has nothing to fill in.',
  'relatives.add': 'Add a relative',
  'relatives.addSubmit': 'Add to my family',
  'relatives.newGame': 'Start a game for them',

  'check.title': 'Checklist',
  'check.done': 'Done',
  'check.toDo': 'To do',
  'check.address': 'An address that others can reach',
  'check.addressNone':
    'Only this computer can reach Magpie. Whoever runs it can give it a public address with --public-url, or put it on AWS.',
  'check.addressHome':
    '{address} works on your home network only. Relatives far away need a public address (--public-url).',
  'check.addressDone': 'Links lead to {address}',
  'check.mail': 'Working e-mail',
  'check.mailOff': 'E-mail is off. Whoever runs Magpie can turn it on with MAGPIE_SMTP_URL.',
  'check.mailUntried': 'No mail has been sent yet. Give your own address to try it.',
  'check.mailFailed': 'The last mail could not be sent. Send yourself a test to see why.',
  'check.mailDone': 'The last mail went out.',
  'check.you': 'Notifications reach you',
  'check.youToDo':
    'You are told the turns of children, and of anyone whom no notification reaches.',
  'check.youDone': 'Notifications reach you.',
  'check.setUp': 'Set up my notifications',
  'check.them': 'Notifications reach each relative',
  'check.themNone': 'Add a relative to begin.',
  'check.themToDo': 'The list above says what is left for each of them.',
  'check.themDone': 'Notifications reach everyone.',
  'check.child': 'Notifications come to you',
  'check.childToDo': 'Notifications come to you, so set yours up',
  'check.reached': 'Notifications get through',
  'check.untested': 'Needs a test notification',
  'check.failed': 'The last notification did not arrive',
  'check.unconfirmed': 'Has not opened the e-mail yet',
  'check.unopened': 'Has not opened their link yet',
  'check.noChannel': 'Is signed in, but gets no notifications',

  'relative.edit': 'Change name, picture or language',
  'relative.childPlaysHere': '{name} needs no link to play on this device: just tap their face.',
  'relative.childHasDevice': '{name} has another device',
  'relative.playAs': 'Play as {name}',
  'relative.done': 'Done',

  'link.title': 'Personal link',
  'link.about': 'This link signs {name} in, so send it to nobody else. It works for {days} days.',
  'lost.button': 'Lost phone',
  'lost.question': 'Has {name} lost a phone?',
  'lost.consequence':
    'All their devices are signed out and their old links stop working. You get a new link to send. Their games are kept.',
  'lost.yes': 'Make a new link',
  'lost.done': 'The old links no longer work. Send {name} the new one above.',

  'reach.title': 'Notifications',
  'reach.child': 'You are told when it is {name}’s turn.',
  'reach.push': '{name} gets notifications on their device.',
  'reach.untested': '{name} has turned notifications on. Send a test to be sure.',
  'reach.mail': '{name} gets notifications at {address}.',
  'reach.none':
    'No notification reaches {name} yet. Until one does, you are told of their turns, with a message ready to pass on.',
  'reach.address': 'Their e-mail address',
  'reach.addressAgain': 'The same address again',
  'reach.addressDiffers': 'The two addresses are not the same.',
  'reach.otherAddress': 'Another e-mail address',
  'reach.invite': 'Send them an e-mail',
  'reach.pending': 'Waiting for {name} to press the button in the mail to {address}.',
  'reach.mailFailed': 'The mail to {address} could not be sent. Is the address right?',
  'reach.test': 'Send a test notification',
  'reach.tested': 'A test is on its way to {name}.',
  'reach.arrived': 'They say it arrived',
  'reach.addressWarning': 'Check the spelling: whoever gets this e-mail can sign in as {name}.',

  'games.theirs': 'Their games',
  'games.turnOf': 'The turn passed to {name} {when}.',
  'games.notStarted': 'Waiting for more players.',
  'games.watch': 'Watch',

  'tell.title': 'Remind {name}',
  'tell.turn': 'The game is waiting for {name}. Here is a message in their language.',
  'tell.over': 'This game is over. You can send {name} to see how it ended.',
  'tell.look': 'It is someone else’s turn now. You can still send {name} to the table.',
  'tell.whatsApp': 'Send on WhatsApp',
  'tell.private':
    'The message ends with a link that signs {name} in, so do not post it in a group.',
  'tell.otherWay': 'Send it another way',

  // A helper sends these to a relative, in the relative's language. A link follows each.
  'message.welcome': 'Hello {name}! Come and play Magpie with us. This link is just for you:',
  'message.turn': '{name}, it is your turn in Magpie! Tap here to play:',
  'message.over': '{name}, your game of Magpie is over. Tap here to see how it ended:',
  'message.look': '{name}, come and see your game of Magpie:',

  'everyone.title': 'Everyone on this Magpie',
  'everyone.alone': 'Only you, so far.',
  'everyone.count': {
    one: 'You and {count} other player.',
    other: 'You and {count} other players.',
  },
  'everyone.joined': 'Joined on {date}',
  'everyone.helped': 'Joined on {date}, helped by {name}',
  'everyone.remove': 'Remove {name}',
  'everyone.removeQuestion': 'Remove {name} for good?',
  'everyone.removeConsequence':
    'Their name, e-mail address, devices and notes are erased, and their unfinished games are resigned. The links of anyone they help stop working, and children in their care pass to you. This cannot be undone.',
  'everyone.removeYes': 'Remove for good',
  'relatives.title': 'People I help',
  'helpers.title': 'Who helps {name}',
  'helpers.about': 'A second helper, from the family, can do all that you can.',
  'helpers.choose': 'Second helper',
  'helpers.add': 'Add as a helper',
  'helpers.add.sure':
    '{helper} will be able to play for {name}, and make a link that signs in as them.',
  'helpers.both': 'You and {helper}.',
  'helpers.handOver': 'Hand over to {helper}',
  'helpers.handOver.sure': 'You will no longer help {name}, and their old links stop working.',
  'helpers.drop': 'Manage without {helper}',
  'helpers.drop.sure': '{name} is signed out of every device but yours, and needs a new link.',
  'helpers.yes': 'Yes',
  'data.deletePhotos':
    'Photos and voice notes from this player go too, from the family’s album as well.',
  'data.deleteMyPhotos': 'Your photos and voice notes go too, from the family’s album as well.',
  'relatives.whichFamily': 'Family',
  'relatives.joins': 'They will join {family}.',
  'message.played': '{name} has played.',
  'message.note': '{name}: “{text}”',
  'message.someNote': '{name} has left something for you.',
};
