export const frontDialog = () => [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1);
