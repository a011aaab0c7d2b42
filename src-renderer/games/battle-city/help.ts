import { blockPixels, Ground, tilePixels } from '@shared/games/battle-city/terrain';
import type { Options } from '@shared/games/rules';
import type { Help } from '../../arcade/definition';
import { paintPicture } from '../../arcade/pixel-art';
import { drawTile } from './ground';
import { portraitOf } from './look';
import { lookFor } from './looks';

const enemies = [
  ['nipper', '100'],
  ['skitter', '200: fast'],
  ['spitter', '300: fast shells'],
  ['hermit', '400: takes four hits, and each jams its gun'],
] as const;

export function help(options: Options): Help {
  const look = lookFor(options);
  const { base, enemy, grounds, ...words } = look.words;
  const sample = (ground: Ground) =>
    paintPicture(blockPixels, blockPixels, (pen) => {
      for (const x of [0, tilePixels]) for (const y of [0, tilePixels]) drawTile(pen, look, ground, x, y);
    });
  const pickups = [
    ['pearl', `faster shells, then two, then shells that cut ${grounds.steel.toLowerCase()}`],
    ['wave', 'clears the field'],
    ['bubble', 'a shield'],
    ['anchor', `holds every ${enemy} still`],
    ['seawall', `${grounds.steel.toLowerCase()} round the ${base}`],
    ['buoy', 'one more life'],
  ] as const;
  return {
    paragraphs: [
      `Destroy all 20 ${enemy}s before one shell, theirs or yours, reaches your ${base}. Each goes for the ${base} or for you, whichever is nearer by road. Shells cancel when they meet. Hit a flashing ${enemy} and it drops a power-up.`,
      'Survival sends wave after wave over one field. Practice starts at any stage you have reached, and never runs out of tanks. The daily stage pays extra for speed and for tanks left.',
    ],
    legend: [
      ...enemies.map(([kind, text]) => ({
        picture: portraitOf(look, kind),
        text: `${words.enemies[kind]}, ${text}`,
      })),
      ...pickups.map(([kind, text]) => ({
        picture: look.pickup(kind),
        text: `${words.pickups[kind]}: ${text}`,
      })),
      { picture: sample(Ground.brick), text: `${grounds.brick} crumbles` },
      { picture: sample(Ground.steel), text: `${grounds.steel} stops shells` },
      { picture: sample(Ground.water), text: 'Water stops only tanks' },
      { picture: sample(Ground.forest), text: `${grounds.forest} hides` },
      { picture: sample(Ground.ice), text: `${grounds.ice} makes you slide` },
    ],
  };
}
