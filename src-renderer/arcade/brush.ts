import type { Picture } from './pixel-art';

export interface SpriteStyle {
  /** x, y is the centre rather than the top left corner. */
  readonly isCentred?: boolean;
  readonly alpha?: number;
  readonly scale?: number;
}

export interface TextStyle {
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
  readonly scale?: number;
  readonly alpha?: number;
  readonly hasShadow?: boolean;
}

/** A scene's drawing calls, for the parts of the picture that have files of their own. */
export interface Brush {
  sprite(picture: Picture, x: number, y: number, style?: SpriteStyle): void;
  rectangle(colour: string, x: number, y: number, width: number, height: number, alpha?: number): void;
  line(colour: string, fromX: number, fromY: number, toX: number, toY: number): void;
  text(text: string, x: number, y: number, style?: TextStyle): void;
}
