import { memo, useEffect, useLayoutEffect, useMemo } from 'react';
import { withTilde } from '@shared/goto/home';
import type { Match } from '@shared/goto/rows';
import { rangesIn, wordsOf } from '@shared/goto/words';
import { printable } from '@shared/text/format';
import { appInfo } from '../app/app-info';
import { runCommand } from '../commands/registry';
import { FileIcon } from '../ui/FileIcon';
import { Highlighted } from '../find/Highlighted';
import { paths } from '../ui/paths';
import { SizeAndDate } from '../ui/SizeAndDate';
import { useVirtualRows } from '../ui/virtual-rows';
import { glanceAt, useGoto } from './state';

export const rowHeightPx = 26;
export const listId = 'goto-list';
export const rowId = (index: number) => `goto-row-${index}`;

const Label = memo(function Label({ path, isFolder, isLoose, words }: Match & { words: readonly string[] }) {
  const name = paths.name(path);
  const folder = withTilde(paths.parent(path), appInfo().homeFolder);
  const elsewhere = words.filter((word) => rangesIn(name, [word], false).length === 0);
  const inFolder = elsewhere.filter((word) => rangesIn(folder, [word], false).length > 0);
  const inName = words.filter((word) => !inFolder.includes(word));
  return (
    <>
      <FileIcon name={name} isFolder={isFolder} />
      <span className="goto-name truncate">
        <Highlighted text={name} ranges={rangesIn(name, inName, isLoose)} />
      </span>
      <span className="goto-folder truncate truncate-start muted">
        <bdi>
          <Highlighted text={folder} ranges={inFolder.length > 0 ? rangesIn(folder, inFolder, false) : []} />
        </bdi>
      </span>
    </>
  );
});

function Figures({ path, isFolder }: Match) {
  return <SizeAndDate glance={useGoto(({ glances }) => glances.get(path))} isFolder={isFolder} />;
}

export function MatchList({ rows, cursor }: { rows: readonly Match[]; cursor: number }) {
  const text = useGoto(({ found }) => found?.text ?? '');
  const words = useMemo(() => wordsOf(text), [text]);
  const list = useVirtualRows({ rowCount: rows.length, rowHeightPx, cursor, spareRows: 2 });
  const { scroller, onScroll, start, end, fullHeightPx, topOf } = list;
  const drawn = rows.slice(start, end);
  useEffect(() => glanceAt(drawn));
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- another text starts at the top, also after the wheel
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [scroller, text]);

  return (
    <div
      ref={scroller}
      id={listId}
      role="listbox"
      aria-label="Files and folders"
      tabIndex={-1}
      onScroll={onScroll}
      // The keys stay with the text.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div style={{ height: fullHeightPx }}>
        {drawn.map((row, offset) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events -- the text field has the keys
          <div
            key={start + offset}
            id={rowId(start + offset)}
            style={{ top: topOf(start + offset) }}
            role="option"
            tabIndex={-1}
            aria-selected={start + offset === cursor}
            aria-posinset={start + offset + 1}
            aria-setsize={rows.length}
            title={printable(row.path)}
            onClick={() => {
              useGoto.setState({ chosenPath: row.path });
              runCommand('goto.go');
            }}
          >
            <Label {...row} words={words} />
            <Figures {...row} />
          </div>
        ))}
      </div>
    </div>
  );
}
