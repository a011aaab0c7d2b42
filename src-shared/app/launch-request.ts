const viewIds = ['files', 'find', 'grades', 'arcade'] as const;
export const gameIds = ['battle-city', 'pac-man', 'arkanoid', 'memory', 'tic-tac-toe', 'prize-path'] as const;

export type GameId = (typeof gameIds)[number];
export type LaunchView = (typeof viewIds)[number] | GameId;

export const launchViews: readonly LaunchView[] = [...viewIds, ...gameIds];

/** `twindeck [LEFT [RIGHT]] [--view NAME]`, with absolute paths. */
export interface LaunchRequest {
  readonly view?: LaunchView;
  readonly left?: string;
  readonly right?: string;
}
