<!-- A labelled field that Enter or leaving saves. Updates from the table leave a draft alone. -->
<script lang="ts">
  interface Props {
    label: string;
    /** What is read out, where the label alone would not do. */
    name?: string;
    value: string;
    placeholder?: string;
    numeric?: boolean;
    save: (text: string) => Promise<boolean>;
  }

  const { label, name, value, placeholder, numeric = false, save }: Props = $props();

  let draft = $state<string | null>(null);

  async function commit(text: string): Promise<void> {
    if (text.trim() !== value) await save(text.trim());
    if (draft === text) draft = null;
  }
</script>

<label class={{ numeric }}>
  <span class="quiet">{label}</span>
  <input
    class="field"
    aria-label={name}
    inputmode={numeric ? 'numeric' : 'text'}
    autocomplete="off"
    enterkeyhint="done"
    {placeholder}
    value={draft ?? value}
    oninput={(event) => (draft = event.currentTarget.value)}
    onchange={(event) => commit(event.currentTarget.value)}
  />
</label>

<style>
  label {
    display: grid;
    flex: 1;
    gap: 2px;
    min-width: 0;
  }

  .numeric {
    flex: none;
    width: 76px;
  }

  span {
    font-size: var(--text-xs);
    white-space: nowrap;
  }
</style>
