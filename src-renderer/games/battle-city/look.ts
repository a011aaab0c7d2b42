import type { EnemyKind, PickupKind, State } from '@shared/games/battle-city/state';
import type { Ground } from '@shared/games/battle-city/terrain';
import type { Direction } from '@shared/games/grid/direction';
import type { Picture } from '../../arcade/pixel-art';
import type { Sound } from '../../arcade/sound';
import type { Shades } from './layout';

type Banner = readonly [title: string, detail: string];

/** The pictures and words that dress the one set of rules. */
export interface Look {
  readonly words: {
    readonly base: string;
    readonly enemy: string;
    readonly enemies: Readonly<Record<EnemyKind, string>>;
    readonly pickups: Readonly<Record<PickupKind, string>>;
    readonly grounds: Readonly<Record<'brick' | 'steel' | 'forest' | 'ice', string>>;
    /** Over the column of those still to come, and over the count of those destroyed. */
    readonly waiting: string;
    readonly tally: string;
    readonly cleared: Banner;
    readonly outOfTanks: Banner;
    readonly baseLost: Banner;
    readonly story: readonly (readonly string[])[];
  };
  readonly stageName: (state: State) => string;
  readonly colours: { readonly panel: string; readonly quiet: string; readonly star: string };
  readonly enemyShades: Readonly<Record<EnemyKind, Shades>>;
  readonly engine: Sound;

  readonly player: (seat: number, stars: number, facing: Direction, step: number) => Picture;
  readonly enemy: (
    kind: EnemyKind,
    facing: Direction,
    step: number,
    isGlowing: boolean,
    wounds: number,
  ) => Picture;
  readonly enemyMark: (colour: string) => Picture;
  /** `ticks` stands still when motion is reduced. */
  readonly base: (isStanding: boolean, ticks: number) => Picture;
  /** Light from the base, over everything. */
  readonly glow?: (ticks: number) => Picture;
  readonly pickup: (kind: PickupKind) => Picture;
  /** Where a tank is about to enter. */
  readonly entry: (frame: number) => Picture;
  /** The size of the field. */
  readonly floor: (stageNumber: number) => Picture;
  /** A square that repeats: of brick, steel, forest or ice. */
  readonly pattern: (ground: Ground, stageNumber: number, frame: number) => Picture;
  readonly rubble: (stageNumber: number) => readonly string[];
  /** The whole screen but the field. */
  readonly surround: () => Picture;
  /** What comes down over the field between stages. */
  readonly curtain: () => Picture;
}

export function portraitOf(look: Look, kind: EnemyKind): Picture {
  return look.enemy(kind, 'down', 0, false, 0);
}
