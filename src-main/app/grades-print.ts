import { BrowserWindow } from 'electron';
import { reportHtml } from '@shared/grades/report/html';
import { planReport } from '@shared/grades/report/report';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { formatCount } from '@shared/text/format';
import { saveFile } from '../helpers/save-file';
import type { Services } from '../services';

/** Chromium lays out the whole document at once, and its memory grows with it. */
const maxGradesInPdf = 20_000;

/** The page is handed over in memory, so that no copy of anyone's grades is left in a temporary folder. */
async function printToPdf(html: string): Promise<Buffer> {
  const printer = new BrowserWindow({ show: false, webPreferences: { sandbox: true, spellcheck: false } });
  try {
    const { webContents } = printer;
    const crash = new Promise<never>((_, reject) =>
      webContents.once('render-process-gone', (_event, { reason }) =>
        reject(
          new UserError('other', `The PDF could not be made (${reason}). Try fewer students at a time.`),
        ),
      ),
    );
    const print = async () => {
      await printer.loadURL('about:blank');
      await webContents.executeJavaScript(`document.write(${JSON.stringify(html)}); document.close()`);
      return webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
    };
    return await Promise.race([print(), crash]);
  } finally {
    printer.destroy();
  }
}

export function createHandlers(_window: BrowserWindow, _services: Services): Handlers<'grades-print'> {
  return {
    'grades-print:pdf': async ({ path, book, options }) => {
      const students = options.students?.length ?? book.students.length;
      const most = Math.floor(maxGradesInPdf / Math.max(1, book.subjects.length));
      if (students > most) {
        throw new UserError(
          'too-large',
          `One PDF holds at most ${formatCount(maxGradesInPdf)} grades. Choose up to ${formatCount(most)} students, or export to Excel.`,
        );
      }
      const sheets = planReport(book, options).map(({ build }) => build());
      await saveFile(path, await printToPdf(reportHtml(book.title || 'Grade report', sheets, options.paper)));
    },
  };
}
