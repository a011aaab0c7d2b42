// Builds Internet mail for tests.

export const mimePart = (type: string, content: string | Buffer, name?: string) =>
  [
    `Content-Type: ${type}`,
    ...(name ? [`Content-Disposition: attachment; filename="${name}"`] : []),
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n'),
  ].join('\r\n');

export function multipart(kind: string, ...parts: string[]) {
  const boundary = `b${parts.join('').length}b`;
  return `Content-Type: multipart/${kind}; boundary=${boundary}\r\n\r\n${parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('')}--${boundary}--`;
}

export const mailOf = (subject: string, content: string) =>
  `From: sender@example.org\r\nSubject: =?UTF-8?B?${Buffer.from(subject).toString('base64')}?=\r\nMIME-Version: 1.0\r\n${content}\r\n`;

export const mailboxOf = (...messages: string[]) =>
  messages.map((message) => `From sender@example.org Mon Mar  3 10:00:00 2025\n${message}\n`).join('');
