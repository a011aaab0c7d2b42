import * as Phaser from 'phaser';
import { paintPicture, penOf } from './pixel-art';

export interface PhaserScreen {
  readonly canvas: HTMLCanvasElement;
  /** Tells it how many of the screen's pixels show one of the game's. */
  fit(scale: number): void;
  render(): void;
  destroy(): void;
}

/** From this scale up, pixels that differ by one in width look alike. */
const evenLookingScale = 5;

function probeGraphicsCard(): boolean {
  const context = document
    .createElement('canvas')
    .getContext('webgl', { failIfMajorPerformanceCaveat: true });
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

const hasGraphicsCard = probeGraphicsCard();

/** Boots Phaser as a renderer alone: the runner owns the clock, the input and the sound. */
export async function openPhaserScreen(
  scene: Phaser.Scene,
  width: number,
  height: number,
): Promise<PhaserScreen> {
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({
      // The picture is a few hundred pixels wide, and Canvas draws it alike on every machine.
      type: Phaser.CANVAS,
      width,
      height,
      scene,
      parent: null,
      backgroundColor: '#000',
      // Not `pixelArt`: with Canvas, its rounding stretches every sprite by half a pixel.
      render: { antialias: false, roundPixels: false },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      autoFocus: false,
      banner: false,
      callbacks: { postBoot },
    });
  });
  game.loop.sleep();
  const step = () => game.step(performance.now(), 0);
  // To fill the window, the picture is enlarged by a whole number here, and smoothly by the small rest in CSS. That
  // keeps its pixels both sharp and of one size. In software it would double the cost of a frame, so there CSS alone
  // enlarges it.
  const canvas = paintPicture(width, height, () => {});
  const show = () => penOf(canvas).drawImage(game.canvas, 0, 0, canvas.width, canvas.height);
  return {
    canvas,
    fit(scale) {
      const isEvened = hasGraphicsCard && scale < evenLookingScale;
      const whole = isEvened ? Math.max(1, Math.round(scale)) : 1;
      canvas.style.imageRendering = isEvened ? 'auto' : 'pixelated';
      Object.assign(canvas, { width: width * whole, height: height * whole });
      show();
    },
    render() {
      step();
      show();
    },
    destroy() {
      game.destroy(true);
      // Phaser carries out a destruction on its next step.
      step();
    },
  };
}
