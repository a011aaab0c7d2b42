import { create } from 'zustand';
import type { GameId } from '@shared/app/launch-request';

/** What one view can ask of another as it hands over. */
export interface Intents {
  files:
    | { kind: 'open'; left?: string; right?: string }
    /** With `enters`, the path is a folder to go into. */
    | { kind: 'reveal'; path: string; enters?: boolean }
    | { kind: 'feed'; title: string; paths: readonly string[] };
  /** With `opensArchive`, a root is an archive whose inside is meant. */
  find: { roots: readonly string[]; opensArchive?: boolean };
  /** `keepAs` is for a temporary copy: the path to suggest when it is saved. */
  grades: { path: string; keepAs?: string };
  arcade: { game: GameId };
  history: never;
  settings: never;
}

export type ViewId = keyof Intents;

interface Navigation {
  readonly active: ViewId;
  /** The view that handed over to the active one, if the user did not simply switch. */
  readonly caller?: ViewId;
  /** Views stay mounted once visited, so that switching loses nothing. */
  readonly visited: readonly ViewId[];
  /** What each view adds to the window's title. */
  readonly subtitles: Partial<Record<ViewId, string>>;
}

export const useNavigation = create<Navigation>(() => ({ active: 'files', visited: [], subtitles: {} }));

const receivers = new Map<ViewId, (intent: never) => void>();
const undelivered = new Map<ViewId, unknown>();

export function showView<View extends ViewId>(view: View, intent?: Intents[View]): void {
  useNavigation.setState(({ active, visited }) => ({
    active: view,
    caller: intent !== undefined && visited.includes(active) ? active : undefined,
    visited: visited.includes(view) ? visited : [...visited, view],
  }));
  if (intent === undefined) return;
  const receive = receivers.get(view);
  if (receive) receive(intent as never);
  else undelivered.set(view, intent);
}

/** A view calls this once it can act; an intent sent earlier is delivered now. */
export function receiveIntents<View extends ViewId>(
  view: View,
  receive: (intent: Intents[View]) => void,
): void {
  receivers.set(view, receive);
  const intent = undelivered.get(view);
  if (undelivered.delete(view)) receive(intent as Intents[View]);
}

export function useIsActiveView(view: ViewId): boolean {
  return useNavigation((navigation) => navigation.active === view);
}

export function setSubtitle(view: ViewId, subtitle: string | undefined): void {
  useNavigation.setState(({ subtitles }) => ({ subtitles: { ...subtitles, [view]: subtitle } }));
}
