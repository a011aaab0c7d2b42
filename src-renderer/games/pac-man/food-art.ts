import type { Fruit } from '@shared/games/pac-man/levels';
import { drawnOnce, pixelArt } from '../../arcade/pixel-art';

export const dotColour = '#ffdcb8';

const palette = {
  w: '#ffffff',
  c: dotColour,
  r: '#ff3b4a',
  R: '#b3172f',
  g: '#59dd52',
  G: '#238f3a',
  n: '#c98b4a',
  o: '#ffab5e',
  O: '#ef6c4d',
  y: '#ffe03d',
  Y: '#d9990f',
  p: '#b877ff',
  P: '#7238c9',
  b: '#62d2ff',
  B: '#2a6fe0',
  s: '#aab4c8',
};

const fruitArt: Readonly<Record<Fruit, string>> = {
  cherry: `
    ......n.ggg.
    .....nnggGG.
    ....n.n.....
    ...n...n....
    ...n...n....
    ..n.....n...
    .rrr....n...
    rwrrr..rrr..
    rrrrR.rwrrr.
    rrrRR.rrrrR.
    .RRR..rrrRR.
    .......RRR..`,
  strawberry: `
    .....gg.....
    ..gg.gG.gg..
    ...gggGGG...
    .rrrGrrGrrR.
    .rwrrrrrryR.
    .rrrryrrrrR.
    .ryrrrrryRR.
    ..rrrryrrR..
    ..rryrrrRR..
    ...rrrryR...
    ....rrRR....
    .....RR.....`,
  peach: `
    ..ggg.n.....
    ...gGGn.....
    ..ooo.nooo..
    .ocoooOoooO.
    occooooOooOO
    ocoooooOooOO
    oooooooOooOO
    oooooooOoOOO
    .oooooOooOO.
    .OooooOOOOO.
    ..OOOOOOOO..
    .....OO.....`,
  apple: `
    ......n.GG..
    .....n.GG...
    ..ggGnGggg..
    .gggggggggG.
    ggwwggggggGG
    ggwgggggggGG
    ggggggggggGG
    ggggggggggGG
    .ggggggggGG.
    .gggggggGGG.
    ..GggGGGGG..
    ...GG..GG...`,
  grapes: `
    .....nn.ggg.
    .....n.gGG..
    .wp.wpp.wp..
    pppPppPpppP.
    .PP.PP..PP..
    ..wpp.wpp...
    ..ppPPppP...
    ...PP.PP.wp.
    ....wpp.ppP.
    ....ppP..P..
    .....PP.....`,
  flagship: `
    .....nrrr...
    .....nrR....
    ....wn.w....
    ...wwn.ww...
    ..wwwn.www..
    .wwwsn.wwss.
    wwsssn.wssss
    .....n......
    yyyyyyyyyyyy
    .BbBbBbBbBB.
    ..BBBBBBBB..`,
  bell: `
    .....YY.....
    ....Y..Y....
    ....yyyY....
    ...ywyyyY...
    ..ywyyyyYY..
    ..ywyyyyYY..
    ..yyyyyyYY..
    ..yyyyyyYY..
    .yyyyyyyYYY.
    yyyyyyyYYYYY
    .....ss.....
    .....ss.....`,
  key: `
    .bbbb.......
    bwbbbB......
    bb..bB......
    bb..bB......
    bbbbbB......
    .BBBBws.....
    ......ws....
    .......ws...
    ......s.ws..
    .....ws..ws.
    ........s.s.
    .......ws...`,
};

export const fruitPicture = drawnOnce((fruit: Fruit) => pixelArt(fruitArt[fruit], palette));

export const dotPicture = drawnOnce(() => pixelArt('cc cc', palette));

/** It swells and shrinks rather than blinks, so it is never out of sight. */
export const energizerPicture = drawnOnce((isLarge: boolean) =>
  pixelArt(
    isLarge
      ? '..cccc.. .cwwccc. cwwccccc cwccccco ccccccco ccccccoo .ccccoo. ..oooo..'
      : '.cccc. cwwccc cwccco ccccco ccccoo .oooo.',
    palette,
  ),
);
