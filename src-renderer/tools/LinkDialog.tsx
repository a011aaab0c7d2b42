import { useState } from 'react';
import { plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { JobDialog } from '../jobs/JobDialog';
import { Field, Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';

const styles = [
  ['absolute', 'Symbolic, by the whole path'],
  ['relative', 'Symbolic, by a relative path'],
  ['hard', 'Hard'],
] as const;

type Style = (typeof styles)[number][0];

const explanations: Readonly<Record<Style, string>> = {
  absolute: 'The link can be moved. It breaks when the original is.',
  relative: 'The link goes on working when it and the original are moved together.',
  hard: 'A second name for the same file, on the same disk. Folders cannot have one.',
};

let lastSymbolic: Style = 'absolute';

interface Props {
  readonly items: string[];
  readonly folder: string;
  readonly isHard: boolean;
  readonly close: (isQueued?: boolean) => void;
}

function LinkDialog({ items, folder, isHard, close }: Props) {
  const onlyName = items.length === 1 ? paths.name(items[0] ?? '') : '';
  const [target, setTarget] = useState(paths.join(folder, onlyName));
  const [style, setStyle] = useState(isHard ? 'hard' : lastSymbolic);
  function start(path: string, makesFolder: boolean) {
    if (style !== 'hard') lastSymbolic = style;
    const isFolder = items.length > 1 || target.endsWith(paths.separator);
    const place = isFolder ? { folder: path } : { folder: paths.parent(path), name: paths.name(path) };
    return request('tools:link', { sources: items, ...place, style, makesFolder });
  }
  return (
    <JobDialog
      verb="Link"
      title={`Link to ${plural(items.length, 'item')}`}
      label={onlyName ? 'New link' : 'Folder for the links'}
      selection={onlyName ? [target.lastIndexOf(paths.separator) + 1, target.length] : undefined}
      onTarget={setTarget}
      {...{ items, target, start, close }}
    >
      <Field label="Kind">
        <Select value={style} options={styles} onChange={setStyle} />
      </Field>
      <p className="muted">{explanations[style]}</p>
    </JobDialog>
  );
}

/** Resolves once the job is queued, or to false if the user backs out. */
export async function makeLinks(items: string[], folder: string, isHard: boolean): Promise<boolean> {
  return (
    (await showOverlay<boolean>((close) => <LinkDialog {...{ items, folder, isHard, close }} />)) ?? false
  );
}
