import './editor.css';
import { Download, FolderOpen, Play, Redo2, Save, Undo2, Upload } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { LevelRows } from '@shared/games/rules';
import { useActions } from '../../commands/actions';
import { hintFor, keyLabelOf } from '../../commands/menus';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/fields';
import { showError } from '../../ui/toasts';
import { takeFocus } from '../focus';
import { paintPicture } from '../pixel-art';
import { PixelImage } from '../PixelImage';
import { Toolbar } from '../Toolbar';
import { useEscape } from '../use-escape';
import type { Draft } from './draft';
import { Grid } from './Grid';
import { exportLevel, importLevel, saveLevel, showOpenMenu } from './library';

interface EditorProps {
  draft: Draft;
  leave: () => void;
  test: (rows: LevelRows) => void;
}

export function Editor({ draft, leave, test }: EditorProps) {
  const { format } = draft;
  const { level, past, future } = useStore(draft.history);
  const { brushIndex, isMirrored } = useStore(draft.tools);
  const setBrushIndex = (index: number) => draft.tools.setState({ brushIndex: index });
  const problem = useMemo(() => format.problemWith(level.rows), [format, level.rows]);
  const swatches = useMemo(
    () =>
      format.brushes.map((brush) => ({
        ...brush,
        picture: paintPicture(format.cellWidth, format.cellHeight, (pen) =>
          format.drawCell(pen, brush.symbol, 0, 0),
        ),
      })),
    [format],
  );

  const stepBrush = (step: number) => setBrushIndex((brushIndex + step + swatches.length) % swatches.length);
  useActions({
    'level.previous-brush': () => stepBrush(-1),
    'level.next-brush': () => stepBrush(1),
    'level.undo': draft.undo,
    'level.redo': draft.redo,
    'level.test': problem ? undefined : () => test(level.rows),
    'level.save': () => saveLevel(draft),
  });
  useEscape(leave);
  const brushKeys = [keyLabelOf('level.previous-brush'), keyLabelOf('level.next-brush')];

  return (
    <>
      <Toolbar title={level.name || 'Unnamed level'} back={{ label: 'Title screen', run: leave }}>
        <IconButton
          label="Undo"
          title={hintFor('level.undo')}
          icon={Undo2}
          disabled={past.length === 0}
          onClick={draft.undo}
        />
        <IconButton
          label="Redo"
          title={hintFor('level.redo')}
          icon={Redo2}
          disabled={future.length === 0}
          onClick={draft.redo}
        />
        <Button
          icon={FolderOpen}
          aria-haspopup="menu"
          onClick={(event) => void showOpenMenu(draft, event.currentTarget)}
        >
          Open
        </Button>
        <Button icon={Save} title={hintFor('level.save')} onClick={() => void saveLevel(draft)}>
          Save
        </Button>
        <IconButton label="Import" icon={Upload} onClick={() => void importLevel(draft).catch(showError)} />
        <IconButton label="Export" icon={Download} onClick={() => void exportLevel(draft)} />
        <Button
          variant="primary"
          icon={Play}
          title={hintFor('level.test')}
          disabled={!!problem}
          onClick={() => test(level.rows)}
        >
          Test play
        </Button>
      </Toolbar>
      <div ref={takeFocus} className="arcade-editor">
        <div className="arcade-editor-tools">
          <div role="radiogroup" aria-label="Brush">
            {swatches.map(({ symbol, label, picture }, index) => (
              <label key={symbol} className="arcade-brush">
                <input
                  type="radio"
                  name="brush"
                  className="visually-hidden"
                  checked={index === brushIndex}
                  onChange={() => setBrushIndex(index)}
                />
                <PixelImage picture={picture} scale={2} />
                {label}
              </label>
            ))}
          </div>
          <Checkbox
            label="Mirror left and right"
            value={isMirrored}
            onChange={(value) => draft.tools.setState({ isMirrored: value })}
          />
          {problem && <p className="arcade-editor-problem">{problem}</p>}
          <p className="muted">
            Drag to paint; the right button erases. Or use the arrows, Space and Del.
            {brushKeys.every(Boolean) && ` ${brushKeys.join(' and ')} change the brush.`}
          </p>
        </div>
        <Grid
          draft={draft}
          brush={(swatches[brushIndex] ?? format.brushes[0]).symbol}
          isMirrored={isMirrored}
        />
      </div>
    </>
  );
}
