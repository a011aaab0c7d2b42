// What a running job stops to ask. It can come up in the middle of typing or playing, so the focus never starts on
// a button that destroys anything.
import '../ui/file-dialog.css';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import type { Answer, Choice, ConflictQuestion, ConflictSide, Question } from '@shared/jobs/questions';
import { formatBytes, formatDateTime, plural, printable } from '@shared/text/format';
import { describeOverwriting } from '@shared/transfer/phrases';
import { platform } from '../app/ipc';
import { PasswordDialog } from '../places/PasswordDialog';
import { keyName } from '../commands/key-names';
import { FileIcon } from '../ui/FileIcon';
import { paths } from '../ui/paths';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox } from '../ui/fields';
import { showOverlay } from '../ui/overlays';

type Choosing = Exclude<Question, { kind: 'password' }>;

interface Option {
  readonly choice: Choice;
  readonly label: string;
  /** The letter of the label that, with Alt, chooses it. */
  readonly letter: string;
  readonly isForAll?: boolean;
  readonly variant?: 'primary' | 'danger';
}

const skip: Option = { choice: 'skip', label: 'Skip', letter: 'S', variant: 'primary' };
const keepBoth: Option = { choice: 'keep-both', label: 'Keep both', letter: 'K' };

const isNewArchive = ({ sizeBytes }: ConflictSide) => sizeBytes < 0;

function optionsFor(question: Choosing): Option[] {
  if (question.kind === 'no-trash')
    return [{ choice: 'delete', label: 'Delete permanently', letter: 'D', variant: 'danger' }, skip];
  if (question.kind === 'no-backup')
    return [{ choice: 'overwrite', label: 'Overwrite anyway', letter: 'O', variant: 'danger' }, skip];
  if (question.kind === 'bad-name')
    return [
      { ...skip, variant: undefined },
      { choice: 'rename', label: 'Use that name', letter: 'U', variant: 'primary' },
    ];
  if (question.kind === 'incomplete')
    return [
      { choice: 'overwrite', label: 'Replace it anyway', letter: 'R', variant: 'danger' },
      { ...skip, variant: undefined },
      { ...keepBoth, variant: 'primary' },
    ];
  if (question.kind === 'error') {
    return [
      { choice: 'skip', label: 'Skip all', letter: 'a', isForAll: true },
      { ...skip, variant: undefined },
      { choice: 'retry', label: 'Retry', letter: 'R', variant: 'primary' },
    ];
  }
  if (question.obstacle) return [keepBoth, skip];
  if (question.canAdd)
    return [
      { choice: 'add', label: 'Add', letter: 'd', variant: 'primary' },
      { choice: 'overwrite', label: 'Replace', letter: 'R' },
      keepBoth,
      { ...skip, variant: undefined },
    ];
  if (isNewArchive(question.incoming))
    return [{ choice: 'overwrite', label: 'Replace', letter: 'R' }, keepBoth, skip];
  return [
    { choice: 'overwrite', label: 'Overwrite', letter: 'O' },
    { choice: 'newer', label: 'Overwrite if newer', letter: 'n' },
    keepBoth,
    skip,
  ];
}

function underlined(label: string, letter: string): ReactNode {
  const at = label.indexOf(letter);
  return (
    <span>
      {label.slice(0, at)}
      <u>{letter}</u>
      {label.slice(at + 1)}
    </span>
  );
}

/** `accessKey` would do, but it needs other modifiers on a Mac and a Latin layout everywhere. */
function pressByShortcut(event: KeyboardEvent): void {
  const name = keyName(event);
  const controls =
    document.activeElement?.closest('dialog')?.querySelectorAll<HTMLElement>('[aria-keyshortcuts]') ?? [];
  const control = [...controls].find((candidate) => candidate.ariaKeyShortcuts === name);
  // A held key must not answer questions that nobody has seen.
  if (!control || event.repeat) return;
  event.preventDefault();
  control.click();
}

function Side({ heading, side, other }: { heading: string; side: ConflictSide; other: ConflictSide }) {
  const { path, kind, sizeBytes, modifiedMs } = side;
  const seconds = String(new Date(modifiedMs).getSeconds()).padStart(2, '0');
  const size =
    sizeBytes < 1000 ? plural(sizeBytes, 'byte') : `${formatBytes(sizeBytes)} (${plural(sizeBytes, 'byte')})`;
  return (
    <div className="conflict-side" role="group" aria-label={heading}>
      <h3>
        <FileIcon name={paths.name(path)} isFolder={kind === 'folder'} />
        {heading}
      </h3>
      <p className="muted selectable">{printable(paths.parent(path))}</p>
      <p>
        {
          {
            file: sizeBytes < 0 ? 'A new archive' : size,
            folder: 'Folder',
            link: 'Link',
            special: 'Pipe, socket or device',
          }[kind]
        }
        {kind === 'file' && other.kind === 'file' && other.sizeBytes >= 0 && sizeBytes > other.sizeBytes && (
          <span className="conflict-flag plain">Larger</span>
        )}
      </p>
      <p>
        {formatDateTime(modifiedMs)}:{seconds}
        {modifiedMs > other.modifiedMs && <span className="conflict-flag">Newer</span>}
      </p>
    </div>
  );
}

function Conflict({ incoming, existing, obstacle, canAdd, ...outlook }: ConflictQuestion) {
  const areAlike = incoming.sizeBytes === existing.sizeBytes && incoming.modifiedMs === existing.modifiedMs;
  return (
    <>
      <div className="conflict-sides">
        <Side heading="Incoming" side={incoming} other={existing} />
        <Side heading="Already there" side={existing} other={incoming} />
      </div>
      {!obstacle && isNewArchive(incoming) && (
        <p>
          {canAdd ? 'Add puts the chosen items in beside what it holds.' : 'Only a zip can be added to.'}{' '}
          Replace makes a new archive that holds only the chosen items.
        </p>
      )}
      <p>
        {obstacle ??
          `${areAlike ? 'Both have the same size and date. ' : ''}${printable(describeOverwriting(outlook, platform))}`}
      </p>
    </>
  );
}

function titleOf(question: Choosing): string {
  if (question.kind === 'conflict') return `${paths.name(question.existing.path)} already exists`;
  const name = paths.name(question.path);
  return {
    error: `A problem with ${name}`,
    'no-trash': `${name} cannot go to the trash`,
    'no-backup': `Overwriting ${name} cannot be undone`,
    'bad-name': `${name} needs another name`,
    incomplete: `Replace ${name} with an incomplete archive?`,
  }[question.kind];
}

function QuestionDialog({
  jobTitle,
  question,
  close,
}: {
  jobTitle: string;
  question: Choosing;
  close: (answer?: Answer) => void;
}) {
  const [forAll, setForAll] = useState(false);
  const options = optionsFor(question);
  useLayoutEffect(() => {
    addEventListener('keydown', pressByShortcut);
    return () => removeEventListener('keydown', pressByShortcut);
  }, []);
  return (
    <Dialog
      title={printable(titleOf(question))}
      className="transfer-dialog wide"
      onClose={close}
      actions={
        <>
          <Button onClick={() => close()}>Cancel job</Button>
          <span className="spacer" />
          {options.map(({ choice, label, letter, isForAll, variant }) => (
            <Button
              key={label}
              variant={variant}
              aria-keyshortcuts={`Alt+${letter.toUpperCase()}`}
              data-autofocus={variant === 'primary' || undefined}
              onClick={() => close({ choice, forAll: isForAll ?? forAll })}
            >
              {underlined(label, letter)}
            </Button>
          ))}
        </>
      }
    >
      <p className="muted truncate">{printable(jobTitle)}</p>
      {question.kind === 'conflict' ? (
        <Conflict {...question} />
      ) : (
        <>
          <p className="transfer-items selectable">{printable(question.path)}</p>
          <p>
            {printable(question.message)}
            {question.kind === 'no-trash' && ' Deleting it permanently cannot be undone.'}
          </p>
        </>
      )}
      {question.kind !== 'error' &&
        question.kind !== 'incomplete' &&
        !(question.kind === 'conflict' && question.canAdd) && (
          <Checkbox
            label={underlined('Apply to all that follow', 'A')}
            aria-keyshortcuts="Alt+A"
            value={forAll}
            onChange={setForAll}
          />
        )}
    </Dialog>
  );
}

/** Esc cancels the job. */
export async function askJobQuestion(jobTitle: string, question: Question): Promise<Answer> {
  const answer = await showOverlay<Answer>((close) =>
    question.kind === 'password' ? (
      <PasswordDialog
        archive={question.path}
        wasWrong={question.wasWrong}
        onSkip={() => close({ choice: 'skip', forAll: false })}
        close={(password) => close(password ? { choice: 'retry', forAll: false, password } : undefined)}
      />
    ) : (
      <QuestionDialog jobTitle={jobTitle} question={question} close={close} />
    ),
  );
  return answer ?? { choice: 'cancel', forAll: false };
}
