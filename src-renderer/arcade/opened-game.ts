// Which game is open. Its code, and Phaser with it, loads only now.
import type { ComponentType } from 'react';
import { create } from 'zustand';
import { setSubtitle } from '../app/navigation';
import type { Game } from './definition';
import { type Slot, loadRecords } from './records';
import { stopAllSounds } from './sound';

export interface GameScreen {
  readonly Screen: ComponentType;
  /** Saves, and frees what the game holds. */
  readonly close?: () => void;
}

/** Where a game opens: on its title screen, in a saved game, or in the day's challenge. */
export type Entrance = 'title' | Slot | 'daily';

interface Opened {
  readonly game?: Game;
  /** Missing while the game loads. */
  readonly screen?: GameScreen;
  /** Its card gets the focus back. */
  readonly lastGame?: Game;
}

export const useOpened = create<Opened>(() => ({}));

export function closeGame(): void {
  const { game, screen, lastGame } = useOpened.getState();
  screen?.close?.();
  stopAllSounds();
  useOpened.setState({ lastGame: game ?? lastGame }, true);
  setSubtitle('arcade', undefined);
}

async function loadScreen(game: Game, entrance: Entrance): Promise<GameScreen> {
  const [definition] = await Promise.all([game.load(), loadRecords(game)]);
  return definition.kind === 'action'
    ? (await import('./ActionScreen')).openActionScreen(game, definition, entrance)
    : (await import('./TurnScreen')).openTurnScreen(game, definition, entrance);
}

export async function openGame(game: Game, entrance: Entrance = 'title'): Promise<void> {
  if (useOpened.getState().game === game) return;
  closeGame();
  useOpened.setState({ game });
  setSubtitle('arcade', game.title);
  const opening = useOpened.getState();
  const isStillWanted = () => useOpened.getState() === opening;
  try {
    const screen = await loadScreen(game, entrance);
    if (isStillWanted()) useOpened.setState({ screen });
    else screen.close?.();
  } catch (error) {
    if (isStillWanted()) closeGame();
    throw error;
  }
}
