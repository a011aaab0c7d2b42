import { parse } from 'node:path';
import type Koffi from 'koffi';
import { type SystemCalls, callError } from './calls';
import type { WindowsLibrary } from './windows-library';

const fixedDrive = 3;
const deletion = 3;
const options = { silent: 4, noConfirmation: 0x10, allowUndo: 0x40, noErrorBox: 0x400, askIfForGood: 0x4000 };
const longestPath = 259;

/**
 * The shell deletes for good what it cannot recycle. So sticks and shares, which have no bin, are refused here, and
 * for anything else that the bin will not take Windows itself asks first.
 */
export function windowsRecycle(koffi: typeof Koffi, { declare }: WindowsLibrary): SystemCalls['recycle'] {
  const driveType = declare('uint32_t __stdcall GetDriveTypeW(str16)');
  let operate: ((operation: Record<string, unknown>) => number) | undefined;
  function bind() {
    const operation = koffi.struct({
      window: 'void *',
      action: 'uint32_t',
      from: 'void *',
      to: 'void *',
      options: 'uint16_t',
      wasAborted: 'int',
      mappings: 'void *',
      title: 'void *',
    });
    const parameters = [koffi.inout(koffi.pointer(operation))];
    return koffi.load('shell32.dll').func('__stdcall', 'SHFileOperationW', 'int', parameters);
  }

  return (path) => {
    if (driveType(parse(path).root) !== fixedDrive) throw callError('ENOTSUP', 'recycle', path);
    if (path.length > longestPath) throw callError('ENAMETOOLONG', 'recycle', path);
    // The shell would read these as wildcards, and drop a last dot or space, and so take other files.
    if (/[*?]|[. ](\\|$)/.test(path)) throw callError('EILSEQ', 'recycle', path);
    const operation = {
      action: deletion,
      from: Buffer.from(`${path}\0\0`, 'utf16le'),
      options: Object.values(options).reduce((all, option) => all | option),
      wasAborted: 0,
    };
    const status = (operate ??= bind())(operation);
    if (status !== 0 || operation.wasAborted) throw callError('EPERM', 'recycle', path);
  };
}
