import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Sheet } from '@shared/looks/look';
import { plural, printable } from '@shared/text/format';
import { matcherFor } from '@shared/viewer/matcher';
import { request } from '../../app/ipc';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/states';
import { useActions } from '../../commands/actions';
import { type LookProps, type Sought, useLoaded } from './look';
import { Notice } from './Scroller';
import { SheetGrid } from './SheetGrid';
import { type CellPlace, columnName, findCell } from './table-search';

const nameOf = ({ row, column }: CellPlace) => `${columnName(column)}${row + 1}`;

export function TableLook(props: LookProps) {
  const { user, sought, status, onFound } = props;
  const tables = useLoaded(props, (asked) => request('looks:tables', asked));
  const [cursor, setCursor] = useState<CellPlace>({ sheet: 0, row: 0, column: 0 });
  const query = sought?.query;
  const matcher = useMemo(() => query && matcherFor(query), [query]);

  const search = useEffectEvent((sheets: readonly Sheet[], step: Sought) => {
    const found = findCell(sheets, cursor, step);
    if (found) setCursor(found);
    onFound(found && `In ${nameOf(found)}`);
  });
  // oxlint-disable-next-line react/set-state-in-effect -- a search is an order that waits for the file, and moves on from the last match
  useEffect(() => void (tables && sought && search(tables.sheets, sought)), [tables, sought]);

  const sheets = tables?.sheets ?? [];
  const sheet = sheets[cursor.sheet] ?? sheets[0];
  const showSheet = (index: number) => sheets[index] && setCursor({ sheet: index, row: 0, column: 0 });
  useActions(
    user === 'viewer'
      ? {
          'viewer.next-page': () => showSheet(cursor.sheet + 1),
          'viewer.previous-page': () => showSheet(cursor.sheet - 1),
        }
      : {},
  );
  if (!sheet) return <Loading />;

  return (
    <>
      <Notice>{tables?.notice}</Notice>
      <div className="sheet-cell-text">
        <span className="muted">{nameOf(cursor)}</span>
        <span className="selectable">{sheet.rows[cursor.row]?.[cursor.column]?.slice(0, 2000)}</span>
      </div>
      <SheetGrid key={cursor.sheet} {...{ sheet, cursor, matcher, user }} onCursor={setCursor} />
      {sheet.name !== '' && (
        <div className="sheet-tabs" role="group" aria-label="Sheets">
          {sheets.map(({ name }, index) => (
            <Button
              key={name}
              variant="quiet"
              aria-pressed={index === cursor.sheet}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => showSheet(index)}
            >
              {printable(name)}
            </Button>
          ))}
        </div>
      )}
      {status &&
        createPortal(`${plural(sheet.rows.length, 'row')}, ${plural(sheet.columnCount, 'column')}`, status)}
    </>
  );
}
