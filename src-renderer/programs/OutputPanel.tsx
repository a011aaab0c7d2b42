import './programs.css';
import { CircleCheck, Copy, Square, TriangleAlert, X } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef } from 'react';
import { type CommandOutput, maxOutputCharacters, withoutControls } from '@shared/programs/output';
import { formatCount, printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { hintFor } from '../commands/menus';
import { Button, IconButton } from '../ui/Button';
import { useOutput } from './output';

const hide = () => useOutput.setState({ isShown: false });

function Panel({ output: { jobId, title, text, isCut, ending } }: { output: CommandOutput }) {
  const shown = useMemo(() => withoutControls(text), [text]);
  const scroller = useRef<HTMLPreElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  });
  useLayoutEffect(() => {
    if (useOutput.getState().takesFocus) scroller.current?.focus();
  }, []);
  const Outcome = ending?.isGood ? CircleCheck : TriangleAlert;
  return (
    <section className="command-output" aria-label="Command output" data-keeps-keys>
      <header>
        <h2 className="truncate">{printable(title)}</h2>
        <span className="command-ending" role="status" data-good={ending?.isGood}>
          {ending && <Outcome size={14} aria-hidden />}
          <span className="truncate" title={ending?.words}>
            {printable(ending?.words ?? 'Running…')}
          </span>
        </span>
        {isCut && (
          <span className="muted truncate">
            Only the last {formatCount(maxOutputCharacters)} characters are kept.
          </span>
        )}
        <span className="spacer" />
        {!ending && (
          <Button variant="quiet" icon={Square} onClick={() => void request('jobs:cancel', jobId)}>
            Stop
          </Button>
        )}
        <IconButton
          label="Copy the output"
          icon={Copy}
          onClick={() => void request('desktop:copy-text', shown)}
        />
        <IconButton label="Hide the output" title={hintFor('files.command-output')} icon={X} onClick={hide} />
      </header>
      <pre
        ref={scroller}
        className="mono selectable"
        role="region"
        aria-label="Printed text"
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) =>
          void (isAtEnd.current = scrollTop + clientHeight >= scrollHeight - 4)
        }
      >
        {shown || (ending && <span className="muted">It printed nothing.</span>)}
      </pre>
    </section>
  );
}

export default function OutputPanel() {
  const output = useOutput((state) => state.output);
  return output ? <Panel key={output.jobId} output={output} /> : null;
}
