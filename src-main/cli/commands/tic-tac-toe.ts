import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { type Match, computerMove, nextGame, startMatch, tallyOf } from '@shared/games/tic-tac-toe/match';
import { type Opponent, opponents } from '@shared/games/tic-tac-toe/opponent';
import {
  type Position,
  describeResult,
  markAt,
  markToMove,
  resultOf,
  ticTacToeRules,
} from '@shared/games/tic-tac-toe/rules';
import { UserError } from '@shared/failure';
import { type Command, exitStatus, parseArguments } from '../command';

class EndOfInput extends Error {}

/** Asks until `interpret` gives a value in place of a complaint. */
type Ask = <T>(question: string, interpret: (answer: string) => { value: T } | string) => Promise<T>;

function say(text = ''): void {
  process.stdout.write(`${text}\n`);
}

function drawBoard(position: Position): void {
  const symbol = (cell: number) => markAt(position, cell) ?? cell + 1;
  const rows = [0, 3, 6].map((cell) => ` ${symbol(cell)} | ${symbol(cell + 1)} | ${symbol(cell + 2)}`);
  say(`\n${rows.join('\n---+---+---\n')}\n`);
}

function askOpponent(ask: Ask): Promise<Opponent> {
  return ask('Opponent: 1 human, or the computer at 2 easy, 3 medium or 4 unbeatable?', (answer) => {
    const value = opponents.find(
      (name, index) => answer === `${index + 1}` || (answer && name.startsWith(answer)),
    );
    return value ? { value } : 'Invalid choice. Enter 1 to 4, or human, easy, medium or unbeatable.';
  });
}

function askMove(ask: Ask, position: Position): Promise<Position> {
  return ask(`${markToMove(position)} to move. Cell (1-9)?`, (answer) => {
    if (!/^[1-9]$/.test(answer)) return 'Invalid input. Enter a number from 1 to 9.';
    const value = ticTacToeRules.play(position, Number(answer) - 1);
    return value ? { value } : `Cell ${answer} is already taken. Choose a free one.`;
  });
}

function askAgain(ask: Ask): Promise<boolean> {
  return ask('Play again (y/n)?', (answer) =>
    /^(y|yes|n|no)$/.test(answer) ? { value: answer.startsWith('y') } : 'Invalid input. Enter y or n.',
  );
}

async function playGame(ask: Ask, match: Match): Promise<Match> {
  let { position } = match;
  for (;;) {
    const result = resultOf(position);
    const reply = computerMove({ ...match, position });
    if (reply === undefined) drawBoard(position);
    else say(`The computer (${markToMove(position)}) takes cell ${reply + 1}.`);
    if (result) {
      say(describeResult(result));
      return { ...match, position };
    }
    position = reply === undefined ? await askMove(ask, position) : ticTacToeRules.play(position, reply)!;
  }
}

function readOptions(args: string[]) {
  const { values, positionals } = parseArguments(args, {
    vs: { type: 'string' },
    mark: { type: 'string', default: 'X' },
    seed: { type: 'string' },
  });
  const opponent = opponents.find((name) => name === values.vs?.toLowerCase());
  const mark = values.mark.toUpperCase();
  if (positionals.length > 0)
    throw new UserError('bad-input', `Unexpected argument ${positionals[0]}. See --help.`);
  if (values.vs !== undefined && !opponent)
    throw new UserError('bad-input', `--vs takes ${opponents.join(', ')}, not “${values.vs}”.`);
  if (mark !== 'X' && mark !== 'O')
    throw new UserError('bad-input', `--mark takes X or O, not “${values.mark}”.`);
  if (values.seed !== undefined && !/^\d{1,9}$/.test(values.seed))
    throw new UserError('bad-input', `--seed takes a whole number of up to 9 digits, not “${values.seed}”.`);
  return { opponent, mark, seed: Number(values.seed ?? randomInt(2 ** 32)) } as const;
}

async function run(args: string[]): Promise<number> {
  const { opponent, mark, seed } = readOptions(args);
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY;
  const input = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: isTerminal,
    crlfDelay: Infinity,
  });
  // The iterator keeps lines that arrive before they are asked for.
  const lines = input[Symbol.asyncIterator]();
  const stop = () => input.close();
  process.once('SIGINT', stop);

  const ask: Ask = async (question, interpret) => {
    for (;;) {
      // Without a terminal nothing echoes the answer's line end, so the question gets a line to itself.
      if (isTerminal) {
        input.setPrompt(`${question} `);
        input.prompt();
      } else say(question);
      const line = await lines.next();
      if (line.done || !process.stdout.writable) throw new EndOfInput();
      const meaning = interpret(line.value.normalize('NFKC').trim().toLowerCase());
      if (typeof meaning !== 'string') return meaning.value;
      say(meaning);
    }
  };

  try {
    const starter = mark === 'X' ? 'player' : 'opponent';
    let match = startMatch({ opponent: opponent ?? (await askOpponent(ask)), mark, starter }, seed);
    do {
      match = nextGame(await playGame(ask, match));
      const tally = tallyOf(match);
      say(`Tally: X ${tally.X}, O ${tally.O}, tied ${tally.draw}`);
    } while (await askAgain(ask));
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    if (isTerminal) say();
  } finally {
    process.off('SIGINT', stop);
    stop();
  }
  return exitStatus.success;
}

export const command: Command = {
  summary: 'Play Tic Tac Toe in the terminal',
  help: `Usage: twindeck tic-tac-toe [--vs OPPONENT] [--mark X|O] [--seed N]

X starts. Enter a cell as 1 to 9, row by row from the top left.
Ctrl+C or the end of input leaves the game.

  --vs OPPONENT  human, easy, medium or unbeatable; asked for unless given
  --mark X|O     your mark against the computer (default X)
  --seed N       makes the computer's choices repeatable`,
  run,
};
