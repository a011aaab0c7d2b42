import { useState } from 'react';
import { type Algorithm, algorithmNamedBy, algorithmNames, algorithms } from '@shared/checksums/format';
import { splitExtension } from '@shared/files/paths';
import { plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { JobDialog } from '../jobs/JobDialog';
import { Field, Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';

let lastAlgorithm: Algorithm = 'sha256';

interface Props {
  readonly items: string[];
  readonly folder: string;
  readonly close: (isQueued?: boolean) => void;
}

function ChecksumDialog({ items, folder, close }: Props) {
  const own = paths.name(items.length === 1 ? (items[0] ?? '') : folder);
  const name = paths.nameProblem(own) ? 'checksums' : own;
  const [chosen, setChosen] = useState(lastAlgorithm);
  const [target, setTarget] = useState(paths.join(folder, `${name}.${chosen}`));
  const algorithm = algorithmNamedBy(target) ?? chosen;
  const stem = algorithmNamedBy(target) ? splitExtension(target)[0] : target;
  function start(path: string, makesFolder: boolean) {
    lastAlgorithm = algorithm;
    const file = target.endsWith(paths.separator) ? paths.join(path, `${name}.${algorithm}`) : path;
    return request('tools:make-checksums', { sources: items, target: file, algorithm, makesFolder });
  }
  return (
    <JobDialog
      verb="Write"
      title={`Checksums of ${plural(items.length, 'item')}`}
      selection={[target.lastIndexOf(paths.separator) + 1, stem.length]}
      onTarget={setTarget}
      {...{ items, target, start, close }}
    >
      <Field label="Method">
        <Select
          value={algorithm}
          options={algorithms.map((one) => [one, algorithmNames[one]])}
          onChange={(one) => {
            setChosen(one);
            if (stem !== target) setTarget(`${stem}.${one}`);
          }}
        />
      </Field>
      <p className="muted">
        Folders are listed with all that is in them. Twindeck can verify the file, and so can {algorithm}sum
        -c.
      </p>
    </JobDialog>
  );
}

/** Resolves once the job is queued, or to false if the user backs out. */
export async function makeChecksums(items: string[], folder: string): Promise<boolean> {
  return (await showOverlay<boolean>((close) => <ChecksumDialog {...{ items, folder, close }} />)) ?? false;
}
