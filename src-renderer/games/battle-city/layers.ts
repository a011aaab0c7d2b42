import type { State } from '@shared/games/battle-city/state';
import { fieldPixels, type Ground, type Terrain } from '@shared/games/battle-city/terrain';
import { paintPicture, penOf, type Pen, type Picture } from '../../arcade/pixel-art';
import { drawGround, drawTide } from './ground-art';
import { drawClearance } from './route-overlay';

/** Pictures the size of the field, each painted again only when what it shows has changed. */
export class Layers {
  private readonly layers = new Map<string, { picture: Picture; terrain?: Terrain; revision?: number }>();

  private shown: { stageNumber: number; pieces: Ground[] } | undefined;

  ground({ terrain, stageNumber }: State): Picture {
    return this.layer('ground', terrain, terrain.revision, (pen) => {
      drawGround(pen, terrain, stageNumber, this.shown?.stageNumber === stageNumber ? this.shown.pieces : []);
      this.shown = { stageNumber, pieces: [...terrain.pieces] };
    });
  }

  tide({ terrain }: State, ground: Ground, frame: number): Picture {
    return this.layer(`tide ${ground} ${frame}`, terrain, 0, (pen) => drawTide(pen, terrain, ground, frame));
  }

  clearance({ terrain }: State): Picture {
    return this.layer('clearance', terrain, terrain.revision, (pen) => drawClearance(pen, terrain));
  }

  private layer(name: string, terrain: Terrain, revision: number, draw: (pen: Pen) => void): Picture {
    const known = this.layers.get(name);
    if (known?.terrain === terrain && known.revision === revision) return known.picture;
    const picture = known?.picture ?? paintPicture(fieldPixels, fieldPixels, () => {});
    draw(penOf(picture));
    this.layers.set(name, { picture, terrain, revision });
    return picture;
  }
}
