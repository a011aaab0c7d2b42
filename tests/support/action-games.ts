// The rules and the demo player of each action game.
import { createDemoPlayer as arkanoidPlayer } from '@shared/games/arkanoid/demo-player';
import { rules as arkanoid } from '@shared/games/arkanoid/rules';
import { demoPlayer as tankPlayer, rules as tanks } from '@shared/games/battle-city/rules';
import { createDemoPlayer as pacManPlayer } from '@shared/games/pac-man/demo-player';
import { pacManRules } from '@shared/games/pac-man/rules';
import type { ArcadeRules, DemoPlayer } from '@shared/games/rules';

export const actionGames = {
  arkanoid: { rules: arkanoid, createPlayer: arkanoidPlayer },
  'battle-city': { rules: tanks, createPlayer: () => tankPlayer },
  'pac-man': { rules: pacManRules, createPlayer: pacManPlayer },
} as Record<string, { rules: ArcadeRules<unknown, unknown>; createPlayer: () => DemoPlayer<unknown> }>;
