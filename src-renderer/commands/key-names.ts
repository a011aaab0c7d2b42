type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'> & {
  readonly target?: EventTarget | null;
};

const isOnMac = () => typeof document !== 'undefined' && navigator.userAgent.includes('Macintosh');

/** With Command, macOS quits, hides, minimises, logs out and switches by these. Control still reaches their commands. */
const keptByMac = /^Ctrl\+((Shift\+)?(Q|Tab|`)|H|M|Space)$/;
/** As in the Finder, since most Mac keyboards have no Del. */
const onMacAlso: Readonly<Record<string, string>> = {
  'Ctrl+Backspace': 'Delete',
  'Ctrl+Alt+Backspace': 'Shift+Delete',
};
/** In a text field, Option types letters such as ç and moves or deletes by words. */
const editsWithOption = /^Alt\+(Shift\+)?(.|Arrow(Left|Right)|Backspace|Delete|Space)$/;
const typedInto = ':read-write';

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

function nameOnMac(name: string, { metaKey, target }: KeyPress): string | undefined {
  if (!metaKey)
    return editsWithOption.test(name) && target instanceof Element && target.matches(typedInto)
      ? undefined
      : name;
  if (keptByMac.test(name) || name === 'Ctrl+Alt+H') return undefined;
  // Command with Option stands for Option alone, and types nothing.
  return onMacAlso[name] ?? name.replace('Ctrl+Alt+', 'Alt+');
}

/**
 * 'Ctrl+Alt+Shift+K', or undefined for a modifier alone and for a key that a Mac keeps for itself. There, Command counts
 * as Ctrl.
 */
export function keyName(press: KeyPress): string | undefined {
  if (['Control', 'Shift', 'Alt', 'AltGraph', 'Meta'].includes(press.key)) return undefined;
  const modifiers = `${press.ctrlKey || press.metaKey ? 'Ctrl+' : ''}${press.altKey ? 'Alt+' : ''}${press.shiftKey ? 'Shift+' : ''}`;
  const name = modifiers + baseName(press);
  return isOnMac() ? nameOnMac(name, press) : name;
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

function labelOnMac(name: string): string {
  const typed = Object.keys(onMacAlso).find((other) => onMacAlso[other] === name) ?? name;
  const [, ctrl, alt, shift, base = ''] = /^(Ctrl\+)?(Alt\+)?(Shift\+)?(.*)$/.exec(typed) ?? [];
  const isControl = ctrl && typed === name && (alt || keptByMac.test(name) || name in onMacAlso);
  const signs = [isControl && '⌃', alt && '⌥', shift && '⇧', ctrl && !isControl && '⌘'];
  return signs.filter(Boolean).join('') + ({ Backspace: '⌫', Delete: '⌦' }[base] ?? labels[base] ?? base);
}

export function keyLabel(name: string): string {
  return isOnMac() ? labelOnMac(name) : name.replace(/[A-Za-z]+$/, (base) => labels[base] ?? base);
}

/** Whether a text field needs this key for typing, selecting or its clipboard. */
export function isEditingKey(name: string): boolean {
  if (/(^|\+)(F\d+|Escape)$/.test(name)) return false;
  return (
    !/Ctrl|Alt/.test(name) ||
    /^Ctrl\+([ACXY]|(Shift\+)?([VZ]|Arrow\w+|Home|End|Backspace|Delete|Insert))$/.test(name)
  );
}
