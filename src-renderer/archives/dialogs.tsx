// What is asked before packing and unpacking. Loaded on first use.
import { useState } from 'react';
import {
  type PackFormat,
  packFormatOf,
  packFormats,
  withoutArchiveEnding,
} from '@shared/archives/file-names';
import type { NameEncoding } from '@shared/archives/name-encodings';
import { splitExtension } from '@shared/files/paths';
import { isUtf16 } from '@shared/text/encodings';
import { plural } from '@shared/text/format';
import { paths } from '../ui/paths';
import { request } from '../app/ipc';
import { encodingOptions } from '../ui/encoding-choices';
import { JobDialog } from '../jobs/JobDialog';
import { Checkbox, Field, Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { EncryptionFields, type Secret, flawIn } from './EncryptionFields';

interface Props {
  readonly items: string[];
  readonly folder: string;
  readonly close: (isQueued?: boolean) => void;
}

const formatLabels = {
  zip: 'zip (opens anywhere)',
  '7z': '7z (smallest; slow to pack)',
  'tar.gz': 'tar.gz (keeps owners and hard links)',
};
const encodingChoices = [
  ['', 'Detect'] as const,
  ...encodingOptions.flatMap(([name, label, group]) =>
    isUtf16(name) ? [] : [[name, label, group] as const],
  ),
];

let lastFormat: PackFormat = 'zip';

function PackDialog({ items, folder, name, close }: Props & { name: string }) {
  const [chosenFormat, setFormat] = useState(lastFormat);
  const [target, setTarget] = useState(paths.join(folder, `${name}.${chosenFormat}`));
  const [secret, setSecret] = useState<Secret>();
  const format = packFormatOf(target) ?? chosenFormat;
  const nameStart = target.lastIndexOf(paths.separator) + 1;

  function start(path: string, makesFolder: boolean) {
    lastFormat = format;
    const named = target.endsWith(paths.separator) ? paths.join(path, name) : path;
    return request('archives:pack', {
      sources: items,
      target: packFormatOf(target) ? named : `${named}.${format}`,
      format,
      makesFolder,
      password: secret?.password,
    });
  }

  return (
    <JobDialog
      verb="Pack"
      title={`Pack ${plural(items.length, 'item')}`}
      selection={[nameStart, withoutArchiveEnding(target).length]}
      onTarget={setTarget}
      flaw={secret && flawIn(secret, format)}
      {...{ items, target, start, close }}
    >
      <Field label="Format">
        <Select
          value={format}
          options={packFormats.map((one) => [one, formatLabels[one]])}
          onChange={(chosen) => {
            setFormat(chosen);
            if (packFormatOf(target)) setTarget(`${withoutArchiveEnding(target)}.${chosen}`);
          }}
        />
      </Field>
      <EncryptionFields format={format} secret={secret} onChange={setSecret} />
    </JobDialog>
  );
}

function UnpackDialog({ items, folder, close }: Props) {
  const [target, setTarget] = useState(paths.join(folder, ''));
  const [separately, setSeparately] = useState(false);
  const [encoding, setEncoding] = useState<NameEncoding | ''>('');
  const start = (path: string, makesFolder: boolean) =>
    request('archives:unpack', {
      archives: items,
      folder: path,
      makesFolder,
      separately,
      nameEncoding: encoding || undefined,
    });
  return (
    <JobDialog
      verb="Unpack"
      title={`Unpack ${plural(items.length, 'archive')}`}
      onTarget={setTarget}
      {...{ items, target, start, close }}
    >
      <Checkbox
        label={`Into a folder named after ${items.length > 1 ? 'each' : 'the'} archive`}
        value={separately}
        onChange={setSeparately}
      />
      <Field label="Encoding of names">
        <Select value={encoding} options={encodingChoices} onChange={setEncoding} />
      </Field>
    </JobDialog>
  );
}

/** The archive is named after the only item, or else after the folder that holds them. */
export async function pack(items: string[], folder: string, isOnlyAFile: boolean): Promise<boolean> {
  const [first = ''] = items;
  const own = paths.name(items.length === 1 ? first : paths.parent(first));
  const name = paths.nameProblem(own) ? 'archive' : isOnlyAFile ? splitExtension(own)[0] : own;
  return (await showOverlay<boolean>((close) => <PackDialog {...{ items, folder, name, close }} />)) ?? false;
}

export async function unpack(items: string[], folder: string): Promise<boolean> {
  return (await showOverlay<boolean>((close) => <UnpackDialog {...{ items, folder, close }} />)) ?? false;
}
