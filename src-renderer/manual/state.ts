import { create } from 'zustand';
import { type Address, firstPage, pages } from './pages';

/** Going back to it finds the page scrolled as it was left. */
interface Visit extends Address {
  scrollTop?: number;
}

interface Reading {
  readonly earlier: readonly Visit[];
  readonly visit: Visit;
  readonly later: readonly Visit[];
  /** In the search field. */
  readonly typed: string;
}

const maxVisits = 100;

export const useReading = create<Reading>(() => ({
  earlier: [],
  visit: { path: firstPage },
  later: [],
  typed: '',
}));

/** The way back outlasts closing, for a reader who tries each step of a page in the app. */
export function begin(path: string): void {
  useReading.setState({ typed: '' });
  if (useReading.getState().visit.path !== path) go({ path });
}

export function noteScroll(scrollTop: number): void {
  useReading.getState().visit.scrollTop = scrollTop;
}

export function go({ path, anchor }: Address): void {
  useReading.setState(({ earlier, visit }) => ({
    earlier: [...earlier, visit].slice(-maxVisits),
    visit: { path, anchor },
    later: [],
  }));
}

export function goBack(): void {
  const { earlier, visit, later } = useReading.getState();
  const last = earlier.at(-1);
  if (last) useReading.setState({ earlier: earlier.slice(0, -1), visit: last, later: [visit, ...later] });
}

export function goForward(): void {
  const {
    earlier,
    visit,
    later: [next, ...later],
  } = useReading.getState();
  if (next) useReading.setState({ earlier: [...earlier, visit], visit: next, later });
}

export function turnPage(step: 1 | -1): void {
  const next = pages[pages.findIndex(({ path }) => path === useReading.getState().visit.path) + step];
  if (next) go(next);
}
