// The password of an archive that is about to be packed. It is typed twice, since a slip would lock the files away.
import { type PackFormat, canEncrypt } from '@shared/archives/file-names';
import { maxPasswordLength } from '@shared/archives/limits';
import { Checkbox, Field, TextInput } from '../ui/fields';

export interface Secret {
  readonly password: string;
  readonly repeated: string;
}

const remarks: Record<PackFormat, string> = {
  zip: 'AES-256. The names stay readable. Some older programs, such as unzip, cannot open it.',
  '7z': 'AES-256, for the names too.',
  'tar.gz': 'A tar.gz cannot have a password.',
};

export function flawIn({ password, repeated }: Secret, format: PackFormat): string | undefined {
  if (!canEncrypt(format)) return 'Choose zip or 7z, or turn encryption off.';
  if (password === '') return 'Type a password, or turn encryption off.';
  return password === repeated ? undefined : 'The two passwords differ.';
}

interface Props {
  readonly format: PackFormat;
  /** Undefined while encryption is off. */
  readonly secret: Secret | undefined;
  readonly onChange: (secret: Secret | undefined) => void;
}

export function EncryptionFields({ format, secret, onChange }: Props) {
  const field = (label: string, typed: Secret, key: keyof Secret) => (
    <Field label={label}>
      <TextInput
        type="password"
        value={typed[key]}
        maxLength={maxPasswordLength}
        onChange={(text) => onChange({ ...typed, [key]: text })}
      />
    </Field>
  );
  return (
    <>
      <Checkbox
        label="Encrypt with a password"
        value={secret !== undefined}
        onChange={(isOn) => onChange(isOn ? { password: '', repeated: '' } : undefined)}
      />
      {secret && canEncrypt(format) && (
        <>
          {field('Password', secret, 'password')}
          {field('The same again', secret, 'repeated')}
        </>
      )}
      {secret && <p className="muted">{remarks[format]}</p>}
    </>
  );
}
