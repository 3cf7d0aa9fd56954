export default {
  'notices.title': 'Notifications',
  'notices.child': '{name}’s notifications go to their helper.',
  'notices.test': 'Send me a test',
  'notices.testSent': 'A test is on its way. Open it when it comes.',
  'notices.lastSent': 'Last sent: {time}',
  'notices.lastFailed': 'The last one did not get through ({time}).',
  'notices.failure.unreachable':
    'The service that carries it did not answer. Magpie keeps trying for a day.',
  'notices.failure.busy': 'The service that carries it was busy. Magpie keeps trying for a day.',
  'notices.failure.login-refused':
    'The mail server refused Magpie’s password. Please tell whoever runs this Magpie.',
  'notices.failure.gone': 'A device has stopped taking notifications. Turn them on again there.',
  'notices.failure.address-refused': 'The address was refused. Is it spelled right?',
  'notices.failure.not-verified':
    'Amazon does not let this Magpie mail that address yet. Please tell whoever runs it.',
  'notices.failure.refused':
    'The service that carries it said no. If this goes on, tell whoever runs this Magpie.',

  'push.title': 'On your screen',
  'push.why': 'This device can tell you when it is your turn, even while Magpie is closed.',
  'push.turnOn': 'Turn on notifications',
  'push.turnOff': 'Turn off here',
  'push.on': 'This device will tell you when it is your turn.',
  'push.elsewhere': {
    one: 'Notifications are on for one other device.',
    other: 'Notifications are on for {count} other devices.',
  },
  'push.theirDevice': '{name} can turn these on from their own phone or computer.',
  'push.failed':
    'This browser could not turn notifications on. They do not work in a private window. Try again, or use another browser.',
  'push.blocked':
    'Notifications from Magpie are blocked on this device. Allow them in the settings of your browser or phone, then open Magpie again.',
  'push.needsInstall': 'On an iPhone or iPad, Magpie must be on your Home Screen first.',
  'push.showHow': 'Show me how',
  'push.needsHttps':
    'Browsers show notifications only from a secure address (https), and this Magpie has none yet.',
  'push.unsupported': 'This browser cannot show notifications.',
  'push.broken': 'Notifications have stopped reaching this device.',

  'mail.title': 'By e-mail',
  'mail.off': 'E-mail is off on this server. Whoever runs this Magpie can turn it on.',
  'mail.why': 'Hear when it is your turn, and get back in if you lose your phone.',
  'mail.address': 'Your e-mail address',
  'mail.use': 'Use this address',
  'mail.again': 'Send the e-mail again',
  'mail.pending':
    'One more step: open the e-mail that we sent to {address}, and tap its button. It may be in the junk folder.',
  'mail.subscribed': 'Send me notifications by e-mail',
  'mail.stopped':
    'Notifications to {address} are turned off, and only {name} can turn them on. Enter the address again to ask by e-mail.',
  'mail.when':
    'If notifications reach your screen, an e-mail follows only when your turn has waited an hour.',
  'mail.change': 'Change the address',
  'mail.remove': 'Remove my address',
  'mail.removeWarning': 'Nothing more will be sent to {address}, and you cannot sign in with it.',
  'mail.pendingFailed': 'The e-mail to {address} could not be sent.',
  'mail.cancel': 'Forget {address}',
  'mail.unproven':
    '{address} was confirmed on another device. If that was you, its e-mails can sign you in too.',
  'mail.itWasMe': 'Yes, that was me',

  'quiet.title': 'Quiet hours',
  'quiet.hold': 'Hold my notifications while I sleep',
  'quiet.from': 'From',
  'quiet.to': 'Until',
  'quiet.zone': 'Your time zone: {zone}',
  'quiet.noZone': 'Choose a time zone in Settings, and quiet hours will begin to work.',

  'away.title': 'Going away?',
  'away.why': 'Your time limits and reminders stop, and the others see when you will be back.',
  'away.label': 'Away until',
  'away.go': 'Pause my games',
  'away.until': 'You are away until {date}.',
  'away.back': 'I am back',

  'offerNotices.title': 'Shall we tell you when it is your turn?',
  'offerNotices.byMail': 'By e-mail',
  'offerNotices.notNow': 'Not now',

  'after.night': 'It is {time} for {name}.',
  'after.message': '{name}, it is your turn in Magpie!',

  'ways.signIn': 'Sign in',
  'ways.byMail': 'Sign in by e-mail',
  'ways.mailMe': 'Send me a link',
  'ways.mailed':
    'If you have confirmed {address} in Magpie, a link and a code are on their way. We send up to {most} a day.',
  'ways.byCode': 'Sign in with a code',
  'ways.code': 'Your code',
  'ways.codeHint': 'To get one, open Magpie where you are signed in. Go to Settings, then Devices.',
  'ways.ask': 'Neither of these? Ask whoever set up Magpie for you to send you a new link.',
  'ways.askNoMail':
    'E-mail is off on this server. With no code, ask whoever set up Magpie for you to send you a new link.',
  'ways.renew': 'Send me a new link',
  'ways.renewedByMail': 'A new link is on its way to your e-mail.',
  'ways.helperAsked': 'We have asked your helper to send you a new link.',
  'ways.cannotRenew': 'Magpie has no way to send you a link. Here is what you can do instead.',

  'landing.toGames': 'Go to my games',
  'landing.confirm': 'One last tap, and Magpie will write when it is your turn.',
  'landing.confirmYes': 'Yes, e-mail me',
  'landing.confirmed': 'Thank you! Your address is confirmed.',
  'landing.stop': 'Shall Magpie stop e-mailing you about your games?',
  'landing.stopYes': 'Yes, stop the e-mails',
  'landing.stopped': 'They have stopped. You can turn them on again under Notifications.',
  'landing.received': 'Did the test reach you?',
  'landing.receivedYes': 'Yes, I got it',
  'landing.works': 'It works! You will hear when it is your turn.',
  'landing.confirmedElsewhere':
    'Thank you! To let these e-mails sign you in too, open Notifications where you are signed in, and tap “Yes, that was me”.',

  'devices.title': 'Devices',
  'devices.add': 'Play on another device',
  'devices.showLink': 'Show a link and a code',
  'devices.showCode': 'Show a code',
  'devices.newCode': 'Make a new code',
  'devices.scan':
    'Scan the square with the other device’s camera, or open the link there. It signs in as {name}, so share it with nobody else.',
  'devices.message': 'My own link to Magpie:',
  'devices.orType': 'Or open {address} there, and type this code:',
  'devices.codeLife': 'It works once, within {minutes} minutes.',
  'devices.signedIn': 'Where you are signed in',
  'devices.unknown': 'Unknown device',
  'devices.thisOne': 'This device',
  'devices.seen': 'Last used: {date}',
  'devices.getsNotices': 'Gets notifications',
  'devices.signOut': 'Sign out',
  'devices.signOutOf': 'Sign out: {device}',
  'devices.leaveWarning':
    'To get back in here you will need a link, a code from another device, or a confirmed e-mail address.',
  'devices.revokeWarning':
    'The links that you have been sent so far will stop working too, in case that device is lost. New ones will work.',

  'iphone.title': 'Magpie on an iPhone or iPad',
  'iphone.why': 'Put Magpie on your Home Screen, and it can tell you when it is your turn.',
  'iphone.share': 'In Safari, tap Share. It may be behind the button with three dots.',
  'iphone.add': 'Scroll down, and tap “Add to Home Screen”. Then tap “Add”.',
  'iphone.open': 'Open Magpie from your Home Screen.',
  'iphone.allow': 'Tap “Notifications”, then “Turn on notifications”, then “Allow”.',
  'iphone.asksWho': 'Does it ask you to sign in?',
  'iphone.typeCode': 'Then type a code from here into the Home Screen app.',
  'iphone.needs': 'This needs iOS 16.4 or later. On an older device, use e-mail.',
  'hours.title': 'Once a day',
  'hours.digest': 'Only one message a day',
  'hours.digest.hint': 'It says all that waits. A warning of a deadline still comes by itself.',
  'hours.daily': 'Remind me of the daily table',
  'hours.at': 'At',
  'notices.helpers': 'Set up {name}’s notifications',
  'remind.button': 'Remind {name}',
  'remind.message': 'Send {name} a message',
  'ways.askHelper': 'Ask my helper to let me in',
  'inApp.why':
    'This is another app’s browser. It gets no notifications, and only it knows who you are.',
  'inApp.open': 'Go on in my own browser',
  'inApp.paste':
    'Copy this link, and paste it into Safari or Chrome. It signs you in, so send it to nobody.',
};
