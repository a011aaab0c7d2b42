import * as Phaser from 'phaser';

export interface PhaserScreen {
  readonly canvas: HTMLCanvasElement;
  render(): void;
  destroy(): void;
}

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
  return {
    canvas: game.canvas,
    render: step,
    destroy() {
      game.destroy(true);
      // Phaser carries out a destruction on its next step.
      step();
    },
  };
}
