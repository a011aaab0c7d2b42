import { useState } from 'react';
import { labels } from '@shared/grades/report/translations';
import {
  type Language,
  type OwnLabels,
  languageFacts,
  maxLabelLength,
  translate,
} from '@shared/grades/report/wording';
import { Button } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { FormDialog } from './FormDialog';
import { preferences } from './editor';

function LabelsDialog({ language, close }: { language: Language; close: (own?: OwnLabels) => void }) {
  const [own, setOwn] = useState(preferences.get().labels?.[language] ?? {});
  return (
    <FormDialog
      title={`Labels: ${languageFacts[language].name}`}
      className="grades-form"
      action="Apply"
      onClose={close}
      onSubmit={() => close(Object.fromEntries(Object.entries(own).filter(([, text]) => text.trim())))}
      extras={<Button onClick={() => setOwn({})}>Standard labels</Button>}
    >
      <p className="muted">
        Type your own words for any label. They are kept for every report in this language.
      </p>
      <div className="grades-lines grades-label-lines">
        {labels.map((label, at) => (
          <div key={label}>
            <span>{label}</span>
            <TextInput
              aria-label={label}
              data-autofocus={at === 0 || undefined}
              placeholder={translate(label, language)}
              maxLength={maxLabelLength}
              value={own[label] ?? ''}
              onChange={(text) => setOwn({ ...own, [label]: text })}
            />
          </div>
        ))}
      </div>
    </FormDialog>
  );
}

export async function editLabels(language: Language): Promise<void> {
  const own = await showOverlay<OwnLabels>((close) => <LabelsDialog language={language} close={close} />);
  if (own) preferences.patch({ labels: { ...preferences.get().labels, [language]: own } });
}
