import { useEffect, useState } from 'react';
import { languagesIn, shippedLanguages } from '@shared/documents/ocr-languages';
import { request } from '../app/ipc';
import { Checkbox } from '../ui/fields';

/** `value` is like "eng+ukr". */
export function ScanLanguages({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const [known, setKnown] = useState(Object.keys(shippedLanguages));
  useEffect(() => void request('documents:languages').then(setKnown), []);
  const chosen = languagesIn(value);
  // One whose file has been removed stays in sight, so that it can be switched off.
  const codes = [...new Set([...known, ...chosen])];
  const choose = (code: string, isOn: boolean) =>
    onChange(codes.filter((each) => (each === code ? isOn : chosen.includes(each))).join('+'));
  return (
    <div className="find-switches" role="group" aria-labelledby="find-languages">
      <span id="find-languages" className="muted">
        Languages of scans
      </span>
      {codes.map((code) => (
        <Checkbox
          key={code}
          label={shippedLanguages[code] ?? code}
          value={chosen.includes(code)}
          disabled={chosen.length === 1 && chosen[0] === code}
          onChange={(isOn) => choose(code, isOn)}
        />
      ))}
    </div>
  );
}
