import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
}

export function Button({ variant, icon: Icon, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={['button', variant, className].filter(Boolean).join(' ')} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

/** `label` is its accessible name and, unless `title` is given, its tooltip. */
export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Button
      variant="quiet"
      className={`icon-only ${className}`}
      aria-label={label}
      {...rest}
      title={rest.title ?? label}
    />
  );
}
