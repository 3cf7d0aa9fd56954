/** Why a request is refused, in general. The API gives each kind its status. */
export type RefusalKind =
  | 'malformed'
  | 'signed-out'
  | 'forbidden'
  | 'missing'
  | 'wrong-moment'
  | 'too-large'
  | 'wrong-type'
  | 'against-rules'
  | 'too-fast'
  | 'broken'
  | 'unavailable';

/** Every stable error code, with its kind. Each has a message `error.<code>`. */
export const REFUSALS = {
  malformed: 'malformed',
  'body-too-large': 'too-large',
  'no-such-route': 'missing',
  'foreign-origin': 'forbidden',
  'foreign-host': 'forbidden',
  'too-many-writes': 'too-fast',
  'server-error': 'broken',
  'try-again': 'unavailable',
  restoring: 'unavailable',
  'disk-full': 'unavailable',
  'disk-failed': 'unavailable',
  damaged: 'wrong-moment',
  'backup-by-command': 'wrong-moment',

  'not-signed-in': 'signed-out',
  'not-your-player': 'forbidden',
  'invitation-needed': 'forbidden',
  'invitation-invalid': 'forbidden',
  'invitation-used-up': 'forbidden',
  'link-invalid': 'forbidden',
  'link-expired': 'forbidden',
  'no-owner-yet': 'wrong-moment',
  'tournament-not-over': 'wrong-moment',
  'places-kept': 'wrong-moment',
  'sign-up-repeated-late': 'wrong-moment',
  'too-many-sign-ups': 'too-fast',
  'too-many-players': 'against-rules',
  'unknown-player': 'forbidden',
  'out-of-reach': 'forbidden',
  'cannot-block': 'against-rules',

  'unknown-rules': 'wrong-moment',
  'no-such-game': 'missing',
  'not-a-player': 'forbidden',
  'not-the-maker': 'forbidden',
  'recall-is-a-gift': 'forbidden',
  'recall-not-yours-to-lower': 'forbidden',
  'stale-version': 'wrong-moment',
  'not-started': 'wrong-moment',
  'already-started': 'wrong-moment',
  'game-over': 'wrong-moment',
  'not-over': 'wrong-moment',
  'not-your-turn': 'wrong-moment',
  'already-resigned': 'wrong-moment',
  'seats-reserved': 'wrong-moment',
  'too-many-games': 'against-rules',
  'wrong-seat-count': 'against-rules',
  'option-of-other-game': 'against-rules',
  'too-many-for-seats': 'against-rules',
  'player-twice': 'against-rules',
  'no-such-seat': 'against-rules',
  'no-such-position': 'against-rules',
  'card-gone': 'against-rules',
  'card-already-up': 'against-rules',
  'flip-a-card-first': 'against-rules',
  'picture-not-on-card': 'against-rules',
  'cannot-ask-yourself': 'against-rules',
  'no-asking-in-match': 'against-rules',
  'maker-cannot-leave': 'against-rules',
  'not-in-a-tournament-game': 'against-rules',

  'not-in-a-run': 'against-rules',
  'no-such-duel': 'missing',
  'no-run-to-play': 'wrong-moment',
  'too-many-runs': 'wrong-moment',
  'not-a-run': 'missing',
  'no-such-note': 'missing',
  'too-many-notes': 'too-fast',

  'no-such-media': 'missing',
  'upload-too-large': 'too-large',
  'wrong-media-type': 'wrong-type',
  'not-a-photo': 'against-rules',
  'not-a-recording': 'against-rules',
  'recording-too-long': 'against-rules',
  'media-in-use': 'against-rules',
  'too-many-uploads': 'too-fast',
  'too-much-media': 'against-rules',
  'album-full': 'against-rules',
  'not-your-photo': 'forbidden',
  'album-is-for-members': 'forbidden',

  'unknown-push-service': 'against-rules',
  'mail-is-off': 'wrong-moment',
  'too-many-addresses': 'too-fast',
  'address-asked-too-often': 'too-fast',
  'too-many-confirmations': 'too-fast',
  'confirmation-invalid': 'forbidden',
  'nothing-to-test': 'wrong-moment',
  'too-many-tests': 'too-fast',

  'nudged-today': 'too-fast',
  'nobody-to-nudge': 'wrong-moment',
  'player-is-away': 'wrong-moment',
  'away-out-of-range': 'against-rules',

  'code-invalid': 'forbidden',
  'too-many-guesses': 'too-fast',
  'too-many-codes': 'too-fast',
  'too-many-sign-in-mails': 'too-fast',
  'no-such-device': 'missing',

  'watch-link-invalid': 'forbidden',
  'player-not-known': 'missing',

  'no-such-tournament': 'missing',
  'not-the-organiser': 'forbidden',
  'not-an-entrant': 'forbidden',
  'not-in-your-care': 'forbidden',
  'removed-from-tournament': 'forbidden',
  'tournament-started': 'wrong-moment',
  'tournament-over': 'wrong-moment',
  'too-few-entrants': 'wrong-moment',
  'wrong-tournament-size': 'against-rules',
  'too-many-for-places': 'against-rules',
  'entered-twice': 'against-rules',
  'no-such-entrant': 'against-rules',
  'too-many-tournaments': 'against-rules',

  'no-such-family': 'missing',
  'not-a-keeper': 'forbidden',
  'no-such-member': 'against-rules',
  'family-full': 'against-rules',
  'family-closed': 'forbidden',
  'too-many-families': 'against-rules',
  'last-keeper': 'wrong-moment',
  'would-remove-you': 'wrong-moment',
  'child-cannot-keep': 'against-rules',
  'no-such-item': 'missing',

  'not-a-helper-to-choose': 'against-rules',
  'not-yours-to-dismiss': 'forbidden',
  'not-your-relative': 'forbidden',
  'not-the-owner': 'forbidden',
  'only-in-person': 'forbidden',
  'theirs-to-delete': 'forbidden',
  'too-many-relatives': 'against-rules',
  'child-needs-helper': 'against-rules',
  'children-in-care': 'wrong-moment',
  'relative-deleted': 'wrong-moment',
} as const satisfies Record<string, RefusalKind>;

export type RefusalCode = keyof typeof REFUSALS;

/** What tells apart refusals of one code. Each has a message `reason.<reason>`. */
export type Reason =
  'cancelled' | 'blank' | 'address' | 'address-domain' | 'cmyk' | 'too-many-pixels';
