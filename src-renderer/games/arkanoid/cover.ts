import { type Picture, fill, paintPicture } from '../../arcade/pixel-art';
import { paintBricks } from './brick-layer';
import { paintBackdrop } from './scenery';
import { ballPicture, pillPicture, vausPicture } from './sprites';

export function drawCover(): Picture {
  return paintPicture(160, 90, (pen) => {
    paintBackdrop(pen, 1);
    paintBricks(
      pen,
      ['..........', 'SGppppppGS', 'rrrrrrr.rr', 'ooyyyo..oo', 'ggcc.....g']
        .map((row) => `${row}...`)
        .join(''),
    );
    for (let step = 5; step >= 0; step--) {
      pen.globalAlpha = step ? 0.5 - step * 0.08 : 1;
      pen.drawImage(ballPicture, 108 - step * 4, 38 + step * 5);
    }
    for (const [x, y] of [
      [114, 28],
      [122, 33],
      [104, 31],
      [127, 25],
      [118, 39],
    ] as const)
      fill(pen, '#ffb866', x, y, 2, 2);
    pen.drawImage(pillPicture('L', 1), 34, 52);
    pen.drawImage(vausPicture('normal', 32, 1), 60, 76);
  });
}
