/** The key is meant for a field, a dialog or the browser, and so is no shortcut. */
export function isTyping({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const busy = 'input, textarea, select, [role=dialog], [role=menu]';
  return ctrlKey || metaKey || altKey || (target instanceof Element && !!target.closest(busy));
}
