import './manual.css';
import { ArrowLeft, ArrowRight, BookOpen, Keyboard, X } from 'lucide-react';
import { useRef } from 'react';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Page } from './Page';
import { Side } from './Side';
import { goBack, goForward, useReading } from './state';

export function Manual({ hasKeysBehind, close }: { hasKeysBehind: boolean; close: () => void }) {
  const { earlier, later, typed } = useReading();
  const page = useRef<HTMLDivElement>(null);
  const endSearch = () => useReading.setState({ typed: '' });
  return (
    <Dialog title="Manual" className="manual" scope="manual" isBare onClose={typed ? endSearch : close}>
      <div className="manual-header">
        <BookOpen size={17} aria-hidden />
        <h2>Manual</h2>
        <IconButton
          label="Back"
          title={hintFor('manual.back')}
          icon={ArrowLeft}
          disabled={earlier.length === 0}
          onClick={goBack}
        />
        <IconButton
          label="Forward"
          title={hintFor('manual.forward')}
          icon={ArrowRight}
          disabled={later.length === 0}
          onClick={goForward}
        />
        <span className="spacer" />
        {hasKeysBehind && (
          <Button
            variant="quiet"
            icon={Keyboard}
            title={hintFor('manual.keys')}
            onClick={() => runCommand('manual.keys')}
          >
            List of keys
          </Button>
        )}
        <IconButton label="Close" title="Close (Esc)" icon={X} onClick={close} />
      </div>
      <div className="manual-body">
        <Side focusPage={() => page.current?.focus({ preventScroll: true })} />
        <Page ref={page} />
      </div>
    </Dialog>
  );
}
