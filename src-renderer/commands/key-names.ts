type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const punctuation: Readonly<Record<string, string>> = {
  Minus: '-',
  Equal: '=',
  Backslash: '\\',
  Slash: '/',
  Comma: ',',
  Period: '.',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
};

function baseName({ key, code }: KeyPress): string {
  if (/^Numpad(Add|Subtract|Multiply|Divide)$/.test(code)) return code;
  if (key === ' ') return 'Space';
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (key.length > 1 && key !== 'Dead') return key;
  // Other characters go by their place on the keyboard, so Ctrl+С on a Russian layout is Ctrl+C.
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? punctuation[code] ?? key;
}

/** 'Ctrl+Alt+Shift+K', or undefined for a modifier alone. Command on a Mac counts as Ctrl. */
export function keyName(press: KeyPress): string | undefined {
  if (['Control', 'Shift', 'Alt', 'AltGraph', 'Meta'].includes(press.key)) return undefined;
  const modifiers = `${press.ctrlKey || press.metaKey ? 'Ctrl+' : ''}${press.altKey ? 'Alt+' : ''}${press.shiftKey ? 'Shift+' : ''}`;
  return modifiers + baseName(press);
}

const labels: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Escape: 'Esc',
  Delete: 'Del',
  Insert: 'Ins',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num −',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
};

export function keyLabel(name: string): string {
  return name.replace(/[A-Za-z]+$/, (base) => labels[base] ?? base);
}

/** Whether a text field needs this key for typing, selecting or its clipboard. */
export function isEditingKey(name: string): boolean {
  if (/(^|\+)(F\d+|Escape)$/.test(name)) return false;
  return (
    !/Ctrl|Alt/.test(name) ||
    /^Ctrl\+([ACXY]|(Shift\+)?([VZ]|Arrow\w+|Home|End|Backspace|Delete|Insert))$/.test(name)
  );
}
