/** Set above real use. docs/hosting/limits.md lists them, and an error's text may name any. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  nameLength: 40,
  noteLength: 200,
  notesPerHour: 30,
  uploadKilobytes: 256,
  uploadsAnHour: 600,
  /** Of one player's photos and recordings together. */
  mediaMegabytes: 250,
  /** An upload that nothing has used by then is removed. */
  unusedUploadHours: 24,
  photoPixelsASide: 4096,
  photosPerFamily: 500,
  captionLength: 60,
  voiceSeconds: 30,
  unfinishedGames: 500,
  /** In duels outside tournaments, for each player. */
  runsUnderWay: 3,
  devicesPerPlayer: 50,
  playersPerDevice: 12,
  relativesPerHelper: 30,
  helpersPerPlayer: 2,
  familyMembers: 60,
  familiesPerPlayer: 10,
  /** By one family's invitation, before a keeper must replace it. */
  familySignUps: 120,
  signUpsPerHour: 100,
  /** By one invitation, beyond its free seats. */
  spareSignUps: 20,
  writesPerMinute: 300,
  linkDays: 30,
  awayDays: 30,

  subscriptionsPerPlayer: 20,
  confirmationsPerAddressADay: 3,
  confirmationsPerSenderADay: 30,
  confirmationsPerServerADay: 100,
  confirmationDays: 7,
  signInMailsADay: 10,
  testsAnHour: 10,
  codesAnHour: 20,
  codeMinutes: 15,
  guessesPerCode: 5,
  lateNoticesAnHour: 3,

  fewestEntrants: 3,
  mostEntrants: 16,
  gamesAtOnce: 3,
  /** For each entrant, in one tournament. */
  tournamentAwayDays: 14,
  /** For each player, as organiser or entrant. */
  unfinishedTournaments: 50,

  recordMegabytes: 10,
  pageSize: 20,
} as const;
