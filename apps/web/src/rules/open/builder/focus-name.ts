/** Puts the caret in the name of a field's form. */
export function focusName(form: HTMLElement): void {
  form.querySelector<HTMLElement>('[data-name] input')?.focus();
}

/** The same as a form appears, but not for a finger, which would get a keyboard over it. */
export function beginAtName(form: HTMLElement): void {
  if (matchMedia('(pointer: fine)').matches) focusName(form);
}
