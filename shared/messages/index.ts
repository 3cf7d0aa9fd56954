/** The English catalogue, area by area. The client loads an area with the screens that use it. */
export interface Areas {
  duels: typeof import('./en/duels').default;
  runs: typeof import('./en/runs').default;
  core: typeof import('./en/core').default;
  hints: typeof import('./en/hints').default;
  errors: typeof import('./en/errors').default;
  pictures: typeof import('./en/pictures').default;
  album: typeof import('./en/album').default;
  media: typeof import('./en/media').default;
  lobby: typeof import('./en/lobby').default;
  rules: typeof import('./en/rules').default;
  notices: typeof import('./en/notices').default;
  review: typeof import('./en/review').default;
  tournaments: typeof import('./en/tournaments').default;
  relatives: typeof import('./en/relatives').default;
  families: typeof import('./en/families').default;
  room: typeof import('./en/room').default;
  backups: typeof import('./en/backups').default;
}

/** What a notice can say. Only the server loads its own texts. */
export type TextKey =
  MessageKey<'core' | 'pictures' | 'runs'> | keyof typeof import('./en/notice-texts').default;

export type Area = keyof Areas;
export type MessageKey<Name extends Area = Area> = { [Each in Name]: keyof Areas[Each] }[Name];
