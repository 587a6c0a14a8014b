<!-- One setting. It shows what the table has, so a change that is refused leaves it as it was. -->
<script lang="ts" generics="Value">
  interface Props {
    name: string;
    choices: { value: Value; label: string; text?: string }[];
    chosen: Value;
    usual: Value;
    about?: string;
    choose: (value: Value) => void;
  }

  const { name, choices, chosen, usual, about, choose }: Props = $props();
</script>

<fieldset>
  <legend class="display">{name}</legend>
  {#if about}<p class="quiet">{about}</p>{/if}
  <div>
    {#each choices as { value, label, text } (label)}
      <button class="choice" aria-pressed={value === chosen} onclick={() => choose(value)}>
        <span>
          <b>{label}</b>
          {#if value === usual}<small>default</small>{/if}
        </span>
        {#if text}<span class="quiet">{text}</span>{/if}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
    font-size: var(--text-base);
  }

  p {
    margin-bottom: var(--space-2);
  }

  div {
    display: flex;
    gap: var(--space-2);
  }

  button {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 2px;
    min-height: var(--touch);
    padding: var(--space-3);
  }

  .quiet {
    font-size: var(--text-sm);
  }

  small {
    color: var(--text-3);
  }

  b {
    white-space: nowrap;
  }
</style>
