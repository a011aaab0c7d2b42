import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';
import { formatCount, plural } from '@shared/text/format';
import { tallyOf } from '@shared/viewer/matcher';
import { request } from '../shell/ipc';
import { showToast } from '../ui/toasts';
import { askForDestination } from './ask-destination';
import { type ContentProps, type RunTask, startOfFile } from './content';
import { LineIndex } from './line-index';
import { PositionBar } from './PositionBar';
import { bottomPosition, topPosition } from './text-keys';
import { TextWindow } from './text-window';

interface TextViewProps extends ContentProps {
  readonly wraps: boolean;
  readonly pattern: RegExp | undefined;
  readonly runTask: RunTask;
}

function sightOf(text: TextWindow) {
  const { doc } = text.view.state;
  const { firstLine, fraction, isPaged, mustWrap } = text;
  return {
    fraction,
    isPaged,
    mustWrap,
    line: firstLine === undefined ? undefined : firstLine + doc.lineAt(topPosition(text.view)).number - 1,
    // A final line end starts no new line.
    lineCount: isPaged ? undefined : doc.lines - (doc.line(doc.lines).length === 0 ? 1 : 0),
    uncountedOffset: firstLine === undefined ? text.startOffset : undefined,
  };
}

export function TextView({ ref, file, start, status, wraps, pattern, runTask, onError }: TextViewProps) {
  const { path, encoding, sizeBytes, stamp } = file;
  const source = useMemo(() => ({ path, encoding }), [path, encoding]);
  const lines = useMemo(() => new LineIndex(source), [source]);
  const parent = useRef<HTMLDivElement>(null);
  const shownStamp = useRef(stamp);
  const [text, setText] = useState<TextWindow>();
  const [sight, setSight] = useState<ReturnType<typeof sightOf>>();
  const [countedOffset, setCountedOffset] = useState(0);
  const placeOf = (offset: number) => request('viewer:place-of', { ...source, offset });

  async function showLine(shown: TextWindow, line: number, offset: number) {
    lines.remember({ offset, line });
    const place = await placeOf(offset);
    await shown.show({ ...place, length: 0 }, line);
    const { from, text: content } = shown.view.state.doc.lineAt(shown.view.state.selection.main.from);
    const [match] = pattern ? content.matchAll(pattern) : [];
    if (match) await shown.show({ ...shown.placeAt(from + match.index), length: match[0].length });
  }

  const goToLine = (shown: TextWindow, line: number) =>
    runTask(`Going to line ${formatCount(line)}`, async (signal, onProgress) => {
      const mark = await lines.countTo({ line }, signal, (offset) => onProgress(offset / sizeBytes));
      if (mark.line === line) return showLine(shown, line, mark.offset);
      await shown.show(shown.endPlace, mark.line);
      showToast(`The file ends at line ${formatCount(mark.line)}.`, { tone: 'warning' });
    });

  async function goToFraction(fraction: number) {
    await text?.show(fraction === 1 ? text.endPlace : await placeOf(Math.floor(fraction * sizeBytes)));
  }

  const open = useEffectEvent((element: HTMLElement) => {
    const shown: TextWindow = new TextWindow(element, source, sizeBytes, {
      onMove: () => setSight(sightOf(shown)),
      onError,
    });
    const { line, offset } = start;
    if (line && offset !== undefined) showLine(shown, line, offset).catch(onError);
    else if (offset) placeOf(offset).then((place) => shown.show(place), onError);
    else void shown.show(startOfFile).then(() => (line ? goToLine(shown, line) : undefined));
    return shown;
  });

  useLayoutEffect(() => {
    if (!parent.current) return undefined;
    const shown = open(parent.current);
    setText(shown);
    return () => shown.close();
  }, []);

  useLayoutEffect(() => text?.setWrapping(wraps), [text, wraps]);
  useLayoutEffect(() => text?.highlight(pattern), [text, pattern]);

  useEffect(() => {
    if (!text || shownStamp.current === stamp) return;
    shownStamp.current = stamp;
    void text.refresh(sizeBytes).then((hasOnlyGrown) => hasOnlyGrown || lines.forget());
  }, [text, lines, stamp, sizeBytes]);

  const uncountedOffset = sight?.uncountedOffset;
  useEffect(() => {
    if (!text || uncountedOffset === undefined) return undefined;
    const counting = new AbortController();
    lines.countTo({ offset: uncountedOffset }, counting.signal, setCountedOffset).then(
      ({ line }) => text.startOffset === uncountedOffset && text.numberFrom(line),
      (error: unknown) => counting.signal.aborted || onError(error),
    );
    return () => counting.abort();
  }, [text, lines, uncountedOffset, onError]);

  useImperativeHandle(ref, () => ({
    offset: async () =>
      text ? request('viewer:offset-of', { ...source, place: text.placeAt(topPosition(text.view)) }) : 0,
    line: () => sight?.line,
    searchOrigin() {
      if (!text) return { ...startOfFile, length: 0 };
      const { from, to, empty } = text.view.state.selection.main;
      const top = topPosition(text.view);
      const isInSight = !empty && to >= top && from <= bottomPosition(text.view);
      return isInSight ? { ...text.placeAt(from), length: to - from } : { ...text.placeAt(top), length: 0 };
    },
    showHit: async (hit) => text?.show(hit),
    tally(wanted) {
      if (!text || text.isPaged) return undefined;
      const { doc, selection } = text.view.state;
      return tallyOf(doc.toString().matchAll(wanted), ({ index }) => index === selection.main.from);
    },
    selectedText() {
      const { from = 0, to = 0 } = text?.view.state.selection.main ?? {};
      return text?.view.state.sliceDoc(from, to) ?? '';
    },
    async askWhereToGo() {
      const destination = await askForDestination('line');
      if (!destination || !text) return;
      await ('at' in destination ? goToLine(text, destination.at) : goToFraction(destination.fraction));
    },
  }));

  const position = sight && [
    sight.mustWrap && !wraps && 'Wrapped, because a line is very long',
    sight.line === undefined
      ? `Counting lines… ${Math.min(99, Math.floor((100 * countedOffset) / (uncountedOffset || 1)))}%`
      : sight.lineCount === undefined
        ? `Line ${formatCount(sight.line)}`
        : plural(sight.lineCount, 'line'),
    sight.isPaged && `${Math.floor(sight.fraction * 100)}%`,
  ];

  return (
    <div className="viewer-content" data-paged={sight?.isPaged || undefined}>
      <div ref={parent} className="code-view" />
      {sizeBytes === 0 && <p className="viewer-empty muted">This file is empty.</p>}
      {sight?.isPaged && <PositionBar fraction={sight.fraction} onMove={(to) => void goToFraction(to)} />}
      {status && createPortal(position?.filter(Boolean).join(' · '), status)}
    </div>
  );
}
