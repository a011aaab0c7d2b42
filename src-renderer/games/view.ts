import { Gamepad2 } from 'lucide-react';
import type { ViewDefinition } from '../commands/view-definition';

export const view: ViewDefinition = {
  id: 'arcade',
  title: 'Play',
  icon: Gamepad2,
  order: 4,
  keys: ['Ctrl+4'],
  load: () => import('./ArcadeView'),
};
