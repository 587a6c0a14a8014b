<!-- A value that is changed where it stands. Enter or leaving saves it, and Escape gives it up. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    inputmode?: 'numeric' | 'decimal' | 'text';
    save: (text: string) => Promise<boolean>;
  }

  const { label, value, inputmode = 'numeric', save }: Props = $props();

  /** While there is one, updates from the table leave the field alone. */
  let draft = $state<string | null>(null);
  let sending: string | null = null;
  const shown = $derived(draft ?? value);

  async function commit(input: HTMLInputElement): Promise<void> {
    const text = draft;
    if (text === null || text === sending) return;
    sending = text;
    const settled = text.trim() === '' || text === value || (await save(text));
    sending = null;
    // A refused text stays for as long as its writer is there to mend it.
    if (draft === text && (settled || document.activeElement !== input)) draft = null;
  }

  /** Browsers also blur a field that is being removed, or whose window is left. Neither saves. */
  function leave(input: HTMLInputElement): void {
    queueMicrotask(() => {
      if (input.isConnected && document.activeElement !== input) void commit(input);
    });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === 'Enter') void commit(event.currentTarget);
    if (event.key !== 'Escape' || draft === null) return;
    draft = null;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<input
  aria-label={label}
  {inputmode}
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  enterkeyhint="done"
  value={shown}
  style:width="{shown.length + 1.5}ch"
  oninput={(event) => (draft = event.currentTarget.value)}
  onfocus={(event) => event.currentTarget.select()}
  onblur={(event) => leave(event.currentTarget)}
  {onkeydown}
/>

<style>
  input {
    min-width: var(--touch);
    max-width: 14ch;
    height: var(--touch);
    padding: 0;
    border: 0;
    border-radius: var(--radius-md);
    background: none;
    /* Phones zoom the page when a field with smaller text takes the focus. */
    font-size: max(1em, var(--text-base));
    text-align: center;
    text-decoration: underline dotted var(--ink-2) 1.5px;
    text-underline-offset: 4px;
  }

  input:hover {
    background: color-mix(in srgb, var(--ink) 7%, transparent);
  }

  input:focus {
    outline-offset: -2px;
    background: #fffaf0;
    text-decoration: none;
  }
</style>
