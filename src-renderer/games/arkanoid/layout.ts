import { screen } from '@shared/games/arkanoid/state';

export const middleX = screen.width / 2;
export const colours = {
  label: '#4fd8ff',
  quiet: '#8b94ad',
  good: '#6dea8a',
  warning: '#ffcf4a',
  bad: '#ff6b74',
};
export const leftPanelX = 6;
/** DOH burns for this long before it is gone. */
export const bossDeathTicks = 130;
