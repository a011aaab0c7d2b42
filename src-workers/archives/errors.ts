import { UserError } from '@shared/failure';

// These name no path: whoever shows one knows which archive or entry it is about.

export function damaged(detail: string): UserError {
  return new UserError('bad-input', `The archive is damaged: ${detail}.`);
}

export const cutShort = () => damaged('it ends too soon');

export function unsupported(what: string): UserError {
  return new UserError('bad-input', `Twindeck cannot read ${what}.`);
}

export function passwordError(tried: string | undefined): UserError {
  return new UserError(
    'needs-password',
    tried ? 'The password is wrong.' : 'It is password-protected.',
    undefined,
    { wasWrong: Boolean(tried) },
  );
}
