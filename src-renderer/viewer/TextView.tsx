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
import { type Matcher, tallyOf } from '@shared/viewer/matcher';
import { startOfFile } from '@shared/viewer/viewing';
import { request } from '../app/ipc';
import { showToast } from '../ui/toasts';
import { askForDestination } from './ask-destination';
import type { ContentProps, RunTask } from './content';
import { LineIndex } from './line-index';
import { PositionBar } from './PositionBar';
import { TextWindow } from './text-window';

interface TextViewProps extends ContentProps {
  readonly wraps: boolean;
  readonly matcher: Matcher | undefined;
  readonly runTask: RunTask;
  /** Searches on through the file, for a match that lies deep inside the first line shown. */
  readonly findNext: () => void;
}

function sightOf({ view, loaded, fraction, isPaged, topLine, firstLine, startOffset }: TextWindow) {
  const { doc } = view.state;
  // A final line end starts no new line.
  const lineCount = loaded.linesBefore(doc.lines) + (doc.line(doc.lines).length > 0 ? 1 : 0);
  return {
    fraction,
    isPaged,
    line: topLine,
    lineCount,
    uncountedOffset: firstLine ? undefined : startOffset,
  };
}

export function TextView(props: TextViewProps) {
  const { ref, file, start, status, wraps, matcher, runTask, findNext, onError } = props;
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
    const { loaded, selection } = shown;
    const lineEnd = loaded.plain.indexOf('\n', selection.from);
    const [match] = matcher?.(loaded.plain.slice(0, lineEnd < 0 ? undefined : lineEnd), selection.from) ?? [];
    if (match) await shown.show({ ...loaded.placeOf(match.from), length: match.to - match.from });
    else if (matcher && line === start.line && loaded.pages.at(-1)?.endsInsideLine && lineEnd < 0) findNext();
  }

  const goToLine = (shown: TextWindow, line: number) =>
    runTask(`Going to line ${formatCount(line)}`, async (signal, onProgress) => {
      const mark = await lines.countTo({ line }, signal, (offset) => onProgress(offset / sizeBytes));
      if (mark.line === line) return showLine(shown, line, mark.offset);
      await shown.show(shown.end, mark.line);
      showToast(`The file ends at line ${formatCount(mark.line)}.`, { tone: 'warning' });
    });

  async function goToFraction(fraction: number) {
    await text?.show(fraction === 1 ? text.end : await placeOf(Math.floor(fraction * sizeBytes)));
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
  useLayoutEffect(() => text?.highlight(matcher), [text, matcher]);

  useEffect(() => {
    if (!text || shownStamp.current === stamp) return;
    shownStamp.current = stamp;
    void text.refresh(sizeBytes, () => lines.forget());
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
    offset: async () => (text ? request('viewer:offset-of', { ...source, place: text.top }) : 0),
    line: () => text?.topLine,
    searchOrigin: () => text?.origin ?? { ...startOfFile, length: 0 },
    showHit: async (hit) => text?.show(hit),
    tally: (wanted) =>
      text && !text.isPaged ? tallyOf(wanted(text.loaded.plain), text.selection) : undefined,
    selectedText: () => text?.selectedText ?? '',
    async askWhereToGo() {
      const destination = await askForDestination('line');
      if (!destination || !text) return;
      await ('at' in destination ? goToLine(text, destination.at) : goToFraction(destination.fraction));
    },
  }));

  const position = sight && [
    sight.line === undefined
      ? `Counting lines… ${Math.min(99, Math.floor((100 * countedOffset) / (uncountedOffset || 1)))}%`
      : sight.isPaged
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
