import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { useIsActive } from './attention';
import { useFit } from './fit';
import { takeFocus } from './focus';
import type { Runner } from './runner';
import { usePlayTime } from './statistics';

/** Feeds the runner from the keyboard and mouse, wherever in the window the focus is. */
function listenToPlayer(runner: Runner, stage: HTMLElement, signal: AbortSignal): void {
  const { devices, definition, view } = runner;
  const options = { capture: true, signal };

  function onKeyDown(event: KeyboardEvent): void {
    const action = runner.bindings.find(({ keys }) => keys.includes(event.code))?.action;
    if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
    const { kind, isPaused, ending } = view.getState();
    const isHalted = isPaused || ending !== undefined;
    const isForFrame = action === 'pause' || (action === 'start' && isHalted);
    if (!isForFrame && (isHalted || kind === 'replay')) return;
    event.preventDefault();
    if (!isForFrame) devices.press(event.code);
    else if (event.repeat) return;
    else if (!ending) runner.setPaused(!isPaused);
    else if (action === 'start' && kind === 'play') runner.playAgain();
  }

  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', (event) => devices.release(event.code), options);
  if (!definition.usesPointer) return;

  function onPointerMove(event: PointerEvent): void {
    // The browser also sends a move when the page changes under a mouse at rest.
    if (event.movementX === 0) return;
    const box = runner.screen.canvas.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (event.clientX - box.left) / box.width));
    devices.point(Math.round(share * definition.screen.width));
  }

  addEventListener('pointermove', onPointerMove, options);
  stage.addEventListener('pointerdown', (event) => event.button === 0 && devices.press('Mouse'), options);
  addEventListener('pointerup', () => devices.release('Mouse'), options);
}

/** Holds the runner's canvas, as large as fits, and runs it only while the player is there. */
export function Stage({ runner }: { runner: Runner }) {
  const { kind, isPaused, ending } = useStore(runner.view);
  const isActive = useIsActive();
  const stage = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const [measure, size] = useFit(runner.definition.screen.width, runner.definition.screen.height);
  const isDemo = kind === 'demo';
  const isGoing = !isDemo && !isPaused && !ending;

  useEffect(() => {
    // Tests and benchmarks read the run from the canvas.
    holder.current?.append(
      Object.defineProperty(runner.screen.canvas, 'run', { get: () => runner.run, configurable: true }),
    );
  }, [runner]);
  useEffect(
    () => runner.screen.fit((size.width / runner.definition.screen.width) * devicePixelRatio),
    [runner, size.width],
  );
  usePlayTime(runner.game.id, isGoing && kind === 'play');
  useEffect(() => runner.setActive(isActive), [runner, isActive]);
  useEffect(() => () => runner.setActive(false), [runner]);
  useEffect(() => {
    const listening = new AbortController();
    if (isActive && !isDemo && stage.current) listenToPlayer(runner, stage.current, listening.signal);
    return () => listening.abort();
  }, [runner, isActive, isDemo]);
  useEffect(() => {
    if (isGoing) takeFocus(stage.current);
  }, [isGoing]);

  return (
    <div
      ref={stage}
      className="arcade-stage"
      role="application"
      aria-label={`${runner.game.title} ${isDemo ? 'demo' : 'screen'}`}
      tabIndex={-1}
      data-kind={kind}
      data-playing={(isGoing && kind === 'play') || undefined}
    >
      <div ref={measure} className="arcade-fit">
        <div ref={holder} className="arcade-screen" style={size} />
      </div>
    </div>
  );
}
