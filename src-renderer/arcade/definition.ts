// What a game tells the arcade. src-renderer/games/ID/game.ts exports a `Game` as `game`.
import type { ComponentType } from 'react';
import type { GameId } from '@shared/app/launch-request';
import type { LevelFormat } from '@shared/games/arcade/levels';
import type { Result, ScoreTable } from '@shared/games/arcade/scores';
import type {
  ArcadeRules,
  ButtonName,
  DemoPlayer,
  LevelRows,
  OptionValue,
  Options,
} from '@shared/games/rules';
import type { ArcadeScene } from './ArcadeScene';
import type { Pen, Picture } from './pixel-art';

/** Loaded at start-up, so it imports nothing but types: the rest comes through `cover` and `load`. */
export interface Game {
  readonly id: GameId;
  readonly title: string;
  readonly tagline: string;
  /** A bright CSS colour for the logo and menus, legible on black. */
  readonly accent: string;
  /** Top-ten tables. The first that has an entry opens first, and the card shows its best. */
  readonly tables: readonly ScoreTable[];
  /** 160×90 pixels, drawn without Phaser. */
  readonly cover: () => Promise<Picture>;
  readonly load: () => Promise<ActionGame | TurnGame>;
}

export interface Help {
  readonly paragraphs: readonly string[];
  readonly legend?: readonly { readonly picture: Picture; readonly text: string }[];
}

/** An entry of the title menu that starts a run. Enter starts the first. The one called 'daily' is the day's challenge. */
export interface Mode {
  readonly id: string;
  readonly label: string;
  /** With 2, each player has their own keys and gamepad. Otherwise all of them drive the first pad. */
  readonly pads?: 1 | 2;
  /** Adds slow motion and rewind; the run is neither scored nor saved. */
  readonly isPractice?: boolean;
  /** A game of one sitting: it is saved beside the long one, and neither starts from a level reached nor counts one. */
  readonly isShort?: boolean;
  /** Winning it plays the game's ending. */
  readonly isCampaign?: boolean;
  /** The id of its score table; the first unless given. */
  readonly table?: string | ((options: Options) => string);
  /** In place of the game's own. */
  readonly levelWord?: string;
  /** 'Victory!' unless given. */
  readonly wonHeading?: string;
}

export interface GameOption {
  readonly id: string;
  readonly label: string;
  readonly initial: OptionValue;
  /** Without choices it is a checkbox. */
  readonly choices?: readonly (readonly [value: string | number, label: string])[];
  /** Changes only the picture, so it applies at once. Any other option waits for the next run. */
  readonly isLive?: boolean;
  /** A run during which it differs from `initial` records no score. */
  readonly forfeitsScore?: boolean;
  /** Left and Right also change it in the title menu. */
  readonly isOnTitle?: boolean;
}

export interface Control {
  readonly button: ButtonName;
  readonly label: string;
  /** Physical keys, as `KeyboardEvent.code`. The arcade keeps P, R, M, T, Backspace and Escape. */
  readonly keys: readonly string[];
  readonly secondPlayerKeys?: readonly string[];
}

export interface EditorDefinition extends LevelFormat {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** Built-in levels to start from. */
  readonly templates: readonly LevelRows[];
  /** Draws one cell with its top left corner at x, y. It also draws the brush buttons. */
  drawCell(pen: Pen, symbol: string, x: number, y: number): void;
  /** Under the cells; black unless given. */
  drawBackground?(pen: Pen): void;
  /** Over the cells: a base, entry points. */
  drawOverlay?(pen: Pen): void;
}

/** A real-time game: pure rules at 60 ticks a second, drawn by a Phaser scene. */
export interface ActionGame<State = unknown, Event = unknown> {
  readonly kind: 'action';
  /** In pixels. It is enlarged to fill the window, which is about 3:2. */
  readonly screen: { readonly width: number; readonly height: number };
  readonly rules: ArcadeRules<State, Event>;
  readonly modes: readonly [Mode, ...Mode[]];
  readonly options: readonly GameOption[];
  readonly controls: readonly Control[];
  /** Of several directions held, only the latest reaches the rules. */
  readonly isFourWay?: boolean;
  /** The mouse sets `pointerX`, and its button fires. */
  readonly usesPointer?: boolean;
  /** Lets a run start from any level reached, up to this one. */
  readonly levelCount?: number;
  /** 'Level' unless given. */
  readonly levelWord?: string;
  readonly help: Help | ((options: Options) => Help);
  readonly editor?: EditorDefinition;
  createScene(): ArcadeScene<State, Event>;
  /** Plays the first mode, with initial options, on the title screen. */
  createDemoPlayer(): DemoPlayer<State>;
}

export interface BoardProps<Save> {
  /** The id of the mode chosen on the title screen; undefined for Continue. */
  readonly mode: string | undefined;
  /** What was last given to `save`, when the player chose Continue. */
  readonly saved: Save | undefined;
  /** False while the view is hidden, the window unfocused or a dialog open: stop timers and opponents. */
  readonly isActive: boolean;
  /** Call after each move with JSON data and a line for the Continue button. */
  readonly save: (value: Save, summary: string) => void;
  /** Call when nothing is left to continue. */
  readonly clearSave: () => void;
  /** If the result makes the top ten, records it and offers to name it. */
  readonly submitResult: (result: Result, replay?: Save) => void;
  /** Back to the title screen. */
  readonly exit: () => void;
}

/** A turn-based game drawn with React. The arcade adds the title screen, toolbar, help and score tables. */
export interface TurnGame<Save = unknown, Daily = Save> {
  readonly kind: 'turns';
  /** Raise it when an earlier Twindeck would misread a `Save`. Every older `Save` must still be understood. */
  readonly rulesVersion: number;
  readonly modes: readonly [Mode, ...Mode[]];
  readonly help: Help;
  /** Fills the view under the toolbar, in the app's own theme. Mark what takes the focus `data-autofocus`. */
  readonly Board: ComponentType<BoardProps<Save>>;
  /** The board of the 'daily' mode, where that has its own. It is saved apart, with its `day`, and taken up again on that day. */
  readonly Daily?: ComponentType<BoardProps<Daily>>;
  /** Plays by itself, silently, beside the title menu. It is inert and always on the dark theme. */
  readonly Demo: ComponentType<{ isActive: boolean }>;
  /** Shows the `replay` given to `submitResult`, which has the form of a daily round's save. */
  readonly Replay?: ComponentType<{ replay: Daily; isActive: boolean }>;
}

/** Checks a game against its own types, which the arcade then has no need to know. */
export function defineActionGame<State, Event>(game: Omit<ActionGame<State, Event>, 'kind'>): ActionGame {
  return { kind: 'action', ...game } as ActionGame;
}

export function defineTurnGame<Save, Daily = Save>(game: Omit<TurnGame<Save, Daily>, 'kind'>): TurnGame {
  return { kind: 'turns', ...game } as TurnGame;
}
