<script lang="ts">
  import { LIMITS, type ServerInfo } from '@dodeca/protocol';
  import Check from '@lucide/svelte/icons/check';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Plus from '@lucide/svelte/icons/plus';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import { createTable } from './create-table.ts';

  const { info }: { info: ServerInfo } = $props();

  const draft = useDraft('new-table', () => ({ name: '', rules: info.ruleSets[0]?.id ?? '' }));

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void draft.submit(({ rules, name }) => createTable(rules, name));
  }
</script>

<form aria-label="New table" onsubmit={create}>
  <h3>New table</h3>
  {#if info.canCreate}
    <input
      class="field"
      aria-label="Table name"
      placeholder="Give it a name"
      maxlength={LIMITS.tableNameLength}
      bind:value={draft.value.name}
    />
    <div class="rules" role="radiogroup" aria-label="Rule set">
      {#each info.ruleSets as ruleSet (ruleSet.id)}
        {const checked = $derived(ruleSet.id === draft.value.rules)}
        <label class="choice">
          <input
            type="radio"
            name="rules"
            {checked}
            onchange={() => (draft.value.rules = ruleSet.id)}
          />
          <span class="initial display" aria-hidden="true">{ruleSet.name.charAt(0)}</span>
          <span class="name">
            <b>{ruleSet.name}</b> <small class="quiet">{ruleSet.tagline}</small>
          </span>
          <span class={['tick', { checked }]}>
            {#if checked}<Check size={14} strokeWidth={3} />{/if}
          </span>
        </label>
      {/each}
    </div>
    <button class="button outline"><Plus size={16} /> Create table</button>
  {:else}
    <div class="locked">
      <KeyRound size={32} color="var(--text-3)" />
      <b>Creating a table needs the host link</b>
      <p class="quiet">The server prints it as it starts. Open it once in this browser.</p>
    </div>
  {/if}
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: 18px;
    border-radius: var(--radius-xl);
    background: var(--panel);
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
  }

  .rules {
    display: grid;
    flex: 1;
    align-content: start;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 60px;
    padding: var(--space-2) var(--space-3);
  }

  /* It covers its tile, so that the focus ring goes round the whole of it. */
  [type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  .initial,
  .tick {
    display: grid;
    flex: none;
    place-items: center;
    aspect-ratio: 1;
    color: var(--on-gold);
  }

  .initial {
    width: 36px;
    background: url('/dodeca.svg') center / contain;
    font-size: var(--text-base);
  }

  .name {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  b {
    font-size: var(--text-base);
  }

  .tick {
    width: 22px;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
  }

  .checked {
    border-color: var(--gold);
    background: var(--gold);
  }

  .locked {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-4) 0;
    text-align: center;
    text-wrap: balance;
  }
</style>
