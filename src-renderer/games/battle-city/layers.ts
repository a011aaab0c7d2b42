import type { State } from '@shared/games/battle-city/state';
import { fieldPixels, type Ground, type Terrain } from '@shared/games/battle-city/terrain';
import { paintPicture, penOf, type Pen, type Picture } from '../../arcade/pixel-art';
import { drawGround, drawTide } from './ground';
import type { Look } from './look';
import { drawClearance } from './route-overlay';

/** Pictures the size of the field, each painted again only when what it shows has changed. */
export class Layers {
  private readonly layers = new Map<
    string,
    { picture: Picture; terrain: Terrain; stamp: string; look?: Look }
  >();

  private shown: { look: Look; stageNumber: number; pieces: Ground[] } | undefined;

  ground(look: Look, { terrain, stageNumber }: State): Picture {
    return this.layer('ground', look, terrain, `${stageNumber} ${terrain.revision}`, (pen) => {
      const { shown } = this;
      drawGround(
        pen,
        look,
        terrain,
        stageNumber,
        shown?.look === look && shown.stageNumber === stageNumber ? shown.pieces : [],
      );
      this.shown = { look, stageNumber, pieces: [...terrain.pieces] };
    });
  }

  tide(look: Look, { terrain }: State, ground: Ground, frame: number): Picture {
    return this.layer(`tide ${ground} ${frame}`, look, terrain, '', (pen) =>
      drawTide(pen, look, terrain, ground, frame),
    );
  }

  clearance({ terrain }: State): Picture {
    return this.layer('clearance', undefined, terrain, String(terrain.revision), (pen) =>
      drawClearance(pen, terrain),
    );
  }

  private layer(
    name: string,
    look: Look | undefined,
    terrain: Terrain,
    stamp: string,
    draw: (pen: Pen) => void,
  ): Picture {
    const known = this.layers.get(name);
    if (known?.terrain === terrain && known.stamp === stamp && known.look === look) return known.picture;
    const picture = known?.picture ?? paintPicture(fieldPixels, fieldPixels, () => {});
    draw(penOf(picture));
    this.layers.set(name, { picture, terrain, stamp, look });
    return picture;
  }
}
