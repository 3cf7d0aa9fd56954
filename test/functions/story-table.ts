/** For each change, what Ada and Ben read: first their page, then each notice. `both` is for a game and a duel alike. */
export const READINGS = {
  invited: {
    game: {
      ada: ['Waiting for Ben'],
      ben: ['You are invited', 'Ada invites you to play Memory Match: A seat is kept for you.'],
    },
    duel: {
      ada: ['Your turn'],
      ben: ['You are invited', 'Ada invites you to play Memory Match: A seat is kept for you.'],
    },
  },
  declined: {
    game: {
      ada: [
        'Not playing this time: Ben.',
        'A seat is free again in Memory Match: Not playing this time: Ben.',
      ],
      ben: ['no-such-game'],
    },
    duel: {
      ada: [
        'Not playing this time: Ben.',
        'A seat is free again in Memory Match: Not playing this time: Ben.',
      ],
      ben: ['no-such-duel'],
    },
  },
  cancelled: {
    both: {
      ada: ['This game was cancelled before it began.'],
      ben: [
        'This game was cancelled before it began.',
        'Memory Match was cancelled: This game was cancelled before it began.',
      ],
    },
  },
  joined: {
    game: {
      ada: ['Your turn', 'Your turn in Memory Match: The game has started, with Ada and Ben.'],
      ben: ['Waiting for Ada'],
    },
    duel: {
      ada: ['Your turn', 'Your turn in Memory Match: The game has started, with Ada and Ben.'],
      ben: ['Your turn', 'Your turn in Memory Match: The game has started, with Ada and Ben.'],
    },
  },
  resigned: {
    both: {
      ada: ['You win! / Ben resigned', 'Memory Match is over: Ben resigned You win!'],
      ben: ['Ada wins! / You resigned'],
    },
  },
  'timed out': {
    game: {
      ada: ['Your turn / Ben ran out of time', 'Your turn in Memory Match: Ben ran out of time'],
      ben: ['Waiting for Ada / You ran out of time'],
    },
    duel: {
      ada: [
        'Your turn / You win round 1! / Ben ran out of time',
        'Your turn in Memory Match: Ben ran out of time You win round 1!',
      ],
      ben: [
        'Your turn / Ada wins round 1 / You ran out of time',
        'Your turn in Memory Match: You ran out of time Ada wins round 1',
      ],
    },
  },
  deleted: {
    both: {
      ada: [
        'You win! / A former player is no longer taking part',
        'Memory Match is over: A former player is no longer taking part You win!',
      ],
      ben: ['not-signed-in'],
    },
  },
  'stop offered': {
    game: {
      ada: ['Your turn / You have suggested stopping. The game ends if everyone agrees.'],
      ben: [
        'Waiting for Ada / Ada suggests stopping, with no winner.',
        'Shall Memory Match stop here?: Ada suggests stopping, with no winner.',
      ],
    },
    duel: {
      ada: ['Your turn / You have suggested stopping. The game ends if everyone agrees.'],
      ben: [
        'Your turn / Ada suggests stopping, with no winner.',
        'Shall Memory Match stop here?: Ada suggests stopping, with no winner.',
      ],
    },
  },
  'stop declined': {
    game: {
      ada: ['Your turn / Ben wants to play on', 'Memory Match goes on: Ben wants to play on'],
      ben: ['Waiting for Ada / You want to play on'],
    },
    duel: {
      ada: ['Your turn / Ben wants to play on', 'Memory Match goes on: Ben wants to play on'],
      ben: ['Your turn / You want to play on'],
    },
  },
  'stop agreed': {
    both: {
      ada: ['The players agreed to stop.', 'Memory Match is over: The players agreed to stop.'],
      ben: ['The players agreed to stop.'],
    },
  },
  'stop lapsed': {
    game: {
      ada: [
        'Waiting for Ben / You win round 1! / The suggestion to stop has lapsed with its round.',
      ],
      ben: [
        'Your turn / Ada wins round 1 / The suggestion to stop has lapsed with its round.',
        'Your turn in Memory Match: Ada wins round 1 The suggestion to stop has lapsed with its round.',
      ],
    },
    duel: {
      ada: [
        'Your turn / You win round 1! / The suggestion to stop has lapsed with its round.',
        'Your turn in Memory Match: You win round 1! The suggestion to stop has lapsed with its round.',
      ],
      ben: [
        'Your turn / Ada wins round 1 / The suggestion to stop has lapsed with its round.',
        'Your turn in Memory Match: Ada wins round 1 The suggestion to stop has lapsed with its round.',
      ],
    },
  },
  'rematch offered': {
    both: {
      ada: ['You win! / Ben resigned / You have offered a rematch.'],
      ben: [
        'Ada wins! / You resigned / Ada wants to play again.',
        'Ada offers a rematch of Memory Match: A seat is kept for you.',
      ],
    },
  },
  'rematch declined': {
    both: {
      ada: [
        'You win! / Ben resigned / Not playing this time: Ben.',
        'A seat is free again in Memory Match: Not playing this time: Ben.',
      ],
      ben: ['Ada wins! / You resigned / Not playing this time: Ben.'],
    },
  },
  'rematch taken': {
    game: {
      ada: [
        'You win! / Ben resigned / The rematch has begun.',
        'Memory Match has started: The game has started, with Ada and Ben.',
      ],
      ben: [
        'Ada wins! / You resigned / The rematch has begun.',
        'Your turn in Memory Match: The game has started, with Ada and Ben.',
      ],
    },
    duel: {
      ada: [
        'You win! / Ben resigned / The rematch has begun.',
        'Your turn in Memory Match: The game has started, with Ada and Ben.',
      ],
      ben: [
        'Ada wins! / You resigned / The rematch has begun.',
        'Your turn in Memory Match: The game has started, with Ada and Ben.',
      ],
    },
  },
  'round won': {
    game: {
      ada: ['Waiting for Ben / You win round 1!'],
      ben: [
        'Your turn / Ada wins round 1',
        'Your turn in Memory Match: Ada wins round 1 Ada found 3 pairs.',
      ],
    },
    duel: {
      ada: ['Your turn / You win round 1!', 'Your turn in Memory Match: You win round 1!'],
      ben: [
        'Your turn / Ada wins round 1',
        'Your turn in Memory Match: Ada: 3 tries. Ada wins round 1',
      ],
    },
  },
  ended: {
    game: {
      ada: ['You win!'],
      ben: ['Ada wins!', 'Memory Match is over: Ada found 3 pairs. Ada wins!'],
    },
    duel: {
      ada: ['You win!'],
      ben: ['Ada wins!', 'Memory Match is over: Ada: 3 tries. Ada wins!'],
    },
  },
};
