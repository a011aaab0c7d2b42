import type { Picture } from '../../arcade/pixel-art';

/** The scene's drawing calls, for the parts of the picture that have files of their own. */
export interface Brush {
  sprite(picture: Picture, x: number, y: number, style?: { alpha?: number }): void;
  rectangle(colour: string, x: number, y: number, width: number, height: number, alpha?: number): void;
  line(colour: string, fromX: number, fromY: number, toX: number, toY: number): void;
  text(
    text: string,
    x: number,
    y: number,
    style?: {
      colour?: string;
      align?: 'left' | 'centre' | 'right';
      scale?: number;
      alpha?: number;
      hasShadow?: boolean;
    },
  ): void;
}
