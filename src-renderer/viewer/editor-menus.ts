import { isolateHistory } from '@codemirror/commands';
import { byteOrderMark, encodingLabels, isUtf16 } from '@shared/text/encodings';
import type { TextFormat } from '@shared/viewer/editing';
import { encodingItems } from '../ui/encoding-choices';
import type { MenuItem } from '../ui/menu';
import type { EditSession } from './edit-session';
import { type LineEnd, convertLineEnds, lineEndNames, lineEnds } from './line-ends';

const lineEndSystems = { '\n': 'Linux, macOS', '\r\n': 'Windows', '\r': 'classic Mac OS' };

export function formatLabel({ encoding, hasMark }: TextFormat): string {
  return `${encodingLabels[encoding]}${hasMark ? ' with BOM' : ''}`;
}

export function encodingMenu(session: EditSession): MenuItem[] {
  const { format, saved } = session.status;
  return [
    {
      label: 'Reopen as',
      items: encodingItems(saved.format.encoding, (encoding) => ({
        run: () => session.reload(encoding),
      })),
    },
    {
      label: 'Convert to',
      items: encodingItems(format.encoding, (encoding) => ({
        run: () =>
          session.convertTo(encoding, encoding === format.encoding ? format.hasMark : isUtf16(encoding)),
      })),
    },
    {
      label: 'Byte order mark (BOM)',
      isChecked: format.hasMark,
      isDisabled: byteOrderMark(format.encoding).length === 0,
      run: () => session.convertTo(format.encoding, !format.hasMark),
    },
  ];
}

export function lineEndMenu({ view }: EditSession): MenuItem[] {
  const { usual, others } = view.state.field(lineEnds);
  return (Object.keys(lineEndNames) as LineEnd[]).map((end) => ({
    label: lineEndNames[end],
    hint: lineEndSystems[end],
    isChecked: end === usual && others.size === 0,
    run: () => view.dispatch({ effects: convertLineEnds(end), annotations: isolateHistory.of('full') }),
  }));
}
