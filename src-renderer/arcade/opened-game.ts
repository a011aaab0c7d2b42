// Which game is open. Its code, and Phaser with it, loads only now.
import type { ComponentType } from 'react';
import { create } from 'zustand';
import { setSubtitle } from '../app/navigation';
import type { Game } from './definition';
import { loadRecords } from './records';
import { stopAllSounds } from './sound';

export interface GameScreen {
  readonly Screen: ComponentType;
  /** Saves, and frees what the game holds. */
  readonly close?: () => void;
}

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

async function loadScreen(game: Game, continues: boolean): Promise<GameScreen> {
  const [definition] = await Promise.all([game.load(), loadRecords(game)]);
  return definition.kind === 'action'
    ? (await import('./ActionScreen')).openActionScreen(game, definition, continues)
    : (await import('./TurnScreen')).openTurnScreen(game, definition, continues);
}

export async function openGame(game: Game, continues = false): Promise<void> {
  if (useOpened.getState().game === game) return;
  closeGame();
  useOpened.setState({ game });
  setSubtitle('arcade', game.title);
  const opening = useOpened.getState();
  const isStillWanted = () => useOpened.getState() === opening;
  try {
    const screen = await loadScreen(game, continues);
    if (isStillWanted()) useOpened.setState({ screen });
    else screen.close?.();
  } catch (error) {
    if (isStillWanted()) closeGame();
    throw error;
  }
}
