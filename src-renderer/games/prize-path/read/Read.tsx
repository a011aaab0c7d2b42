import { ChartColumn, Footprints, FolderOpen, ImageOff, ImageUp } from 'lucide-react';
import type { Board } from '@shared/games/prize-path/board';
import type { Rectangle } from '@shared/games/prize-path/screenshot/picture';
import type { Reading } from '@shared/games/prize-path/screenshot/read';
import { plural, printable } from '@shared/text/format';
import { keyLabel } from '../../../commands/key-names';
import { Button } from '../../../ui/Button';
import { EmptyState, Loading } from '../../../ui/states';
import { EditableBoard } from '../EditableBoard';
import { Figure } from '../Figure';
import { colours } from '../art';
import { correct, openPicture, useShot } from './shot';

interface ExcerptProps {
  readonly label: string;
  readonly bitmap: ImageBitmap;
  readonly part?: Rectangle;
  readonly outline?: Rectangle;
}

function Excerpt({
  label,
  bitmap,
  part = { x: 0, y: 0, width: bitmap.width, height: bitmap.height },
  outline,
}: ExcerptProps) {
  return (
    <figure>
      <figcaption>{label}</figcaption>
      <Figure
        isPicture
        label={label}
        columns={part.width}
        rows={part.height}
        paint={(pen, scale) => {
          pen.imageSmoothingEnabled = true;
          pen.imageSmoothingQuality = 'high';
          pen.scale(scale, scale);
          pen.drawImage(bitmap, -part.x, -part.y);
          pen.strokeStyle = colours.trail;
          pen.lineWidth = 3 / scale;
          if (outline) pen.strokeRect(outline.x, outline.y, outline.width, outline.height);
        }}
      />
    </figure>
  );
}

function describeReading({ board, doubtful }: Reading): string {
  const found = `Found ${plural(board.prizes.filter(Boolean).length, 'prize')}.`;
  return doubtful.length === 0
    ? `${found} Every cell is clear.`
    : `${found} Check ${plural(doubtful.length, 'doubtful cell')}.`;
}

export function Read({ onAnalyse, onPlay }: Record<'onAnalyse' | 'onPlay', (board: Board) => void>) {
  const shot = useShot();
  const open = (
    <Button
      variant={shot?.reading ? undefined : 'primary'}
      icon={FolderOpen}
      data-autofocus={!shot?.reading || undefined}
      onClick={() => void openPicture()}
    >
      Open a screenshot…
    </Button>
  );
  if (!shot) {
    return (
      <EmptyState icon={ImageUp} title="Read a board from a screenshot" actions={open}>
        Open a PNG or JPEG, drop one here, or paste it with {keyLabel('Ctrl+V')}. It may be any size, as long
        as all 9 rows and 7 columns show.
      </EmptyState>
    );
  }
  const { bitmap, reading, problem } = shot;
  const name = printable(shot.name);
  if (problem) {
    return (
      <div className="prize-problem">
        {bitmap && (
          <div className="prize-figures">
            <Excerpt label="Original" bitmap={bitmap} />
          </div>
        )}
        <EmptyState icon={ImageOff} title={`Could not read ${name}`} actions={open}>
          <p role="alert">{problem}</p>
        </EmptyState>
      </div>
    );
  }
  if (!bitmap || !reading) return <Loading>Reading {name}…</Loading>;
  return (
    <>
      <div className="toolbar prize-toolbar">
        {open}
        <p role="status" className="spacer truncate" title={name}>
          {describeReading(reading)} <span className="muted">{name}</span>
        </p>
        <Button icon={Footprints} onClick={() => onPlay(reading.board)}>
          Play this board
        </Button>
        <Button variant="primary" icon={ChartColumn} onClick={() => onAnalyse(reading.board)}>
          Analyse this board
        </Button>
      </div>
      <div className="prize-figures">
        <Excerpt label="Original" bitmap={bitmap} outline={reading.field} />
        <Excerpt label="Cropped field" bitmap={bitmap} part={reading.field} />
        <figure>
          <figcaption>
            Recognised board <small>click a cell to correct it</small>
          </figcaption>
          <EditableBoard
            label="Recognised board"
            board={reading.board}
            doubtful={reading.doubtful}
            onPrize={correct}
          />
        </figure>
      </div>
    </>
  );
}
