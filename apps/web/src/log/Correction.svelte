<script lang="ts">
  import { LIMITS } from '@dodeca/protocol';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { useTabletop } from '../session/tabletop.svelte.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import Page from '../ui/Page.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  // As it was when this opened: the server refuses it if the game has gone on since.
  const latest = untrack(() => top.gm?.correction);

  const targets = $state([...(latest?.targets ?? [])]);
  const modifiers = $state(latest?.modifiers.map((each) => ({ ...each })) ?? []);

  const candidates = $derived(
    top.everyone.filter(
      ({ id }) => top.fight?.combatants[id] ?? (!top.fight || latest?.targets.includes(id)),
    ),
  );
  const rollers = $derived(
    top.creatures([
      ...new Set([
        ...(latest?.rollers.filter((id) => id === latest.actor || !latest.targets.includes(id)) ??
          []),
        ...targets,
      ]),
    ]),
  );

  function addModifier(): void {
    const occasions = Object.keys(latest?.occasions ?? {});
    const on = targets.length > 0 && occasions.includes('attack') ? 'attack' : occasions[0];
    modifiers.push({ creature: rollers[0]?.id ?? '', name: '', amount: 2, on: on ?? '' });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!latest) return;
    const answer = await top.send({
      type: 'correct',
      action: latest.action,
      modifiers,
      ...(targets.length > 0 && { targets }),
    });
    if (answer.ok) close();
    else if (answer.code === 'entangled') notices.show({ text: answer.reason, tone: 'warning' });
  }
</script>

<Page title="Correct {latest?.label}">
  <p class="quiet">
    It is undone and played again. The same dice show the same faces, so this is no reroll.
  </p>
  <form onsubmit={submit}>
    {#each targets, index (index)}
      <label class="whole">
        {targets.length > 1 ? `Target ${index + 1}` : 'Target'}
        <select class="field" bind:value={targets[index]}>
          {#each candidates as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/each}
    {#each modifiers as modifier, index (modifier)}
      <fieldset class="whole" aria-label="Modifier {index + 1}">
        <label>
          Reason <input
            class="field"
            placeholder="High ground"
            required
            maxlength={30}
            bind:value={modifier.name}
          />
        </label>
        <label>
          Plus or minus <input
            class="field"
            type="number"
            required
            min={-20}
            max={20}
            bind:value={modifier.amount}
          />
        </label>
        <button
          type="button"
          class="button bare square"
          aria-label="Remove this modifier"
          onclick={() => modifiers.splice(index, 1)}
        >
          <X size={16} />
        </button>
        <label>
          For
          <select class="field" required bind:value={modifier.creature}>
            {#each rollers as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <label>
          Applies to
          <select class="field" bind:value={modifier.on}>
            {#each Object.entries(latest?.occasions ?? {}) as [id, words] (id)}<option value={id}>
                {words}
              </option>{/each}
          </select>
        </label>
      </fieldset>
    {/each}
    <button
      type="button"
      class="button"
      disabled={modifiers.length >= LIMITS.missedModifiers}
      onclick={addModifier}
    >
      <Plus size={16} /> Missed modifier
    </button>
    <button class="button main">Resolve again</button>
  </form>
</Page>

<style>
  form,
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  fieldset {
    grid-template-columns: repeat(2, minmax(0, 1fr)) auto;
    align-items: end;
    gap: var(--space-2);
    min-width: 0;
    padding: var(--space-3);
    border: 0;
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  .whole {
    grid-column: 1 / -1;
  }

  label {
    display: grid;
    gap: 2px;
    font-size: var(--text-sm);
  }
</style>
