<script lang="ts">
  import { LIMITS, type CreatureId } from '@dodeca/protocol';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../ui/drafts.svelte.ts';
  import Kept from '../../ui/Kept.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Page from '../../ui/Page.svelte';

  const { close }: { close: () => void } = $props();
  const top = useTabletop();

  // As it was when this opened: the server refuses it if the game has gone on since.
  const latest = untrack(() => top.gm?.correction);

  const draft = useDraft(`correction:${latest?.action ?? ''}`, () => ({
    targets: [...(latest?.targets ?? [])],
    modifiers: [...(latest?.modifiers ?? [])],
  }));
  const { targets, modifiers } = $derived(draft.value);

  const isAttack = Object.values(latest?.rollers ?? {})
    .flat()
    .includes('attack');
  const candidates = $derived(
    top.everyone
      .filter((each) => !top.away.includes(each))
      .filter(
        ({ id, footing }) =>
          latest?.targets.includes(id) === true ||
          (footing !== 'dead' &&
            (!top.fight || top.fight.combatants[id]) &&
            (id !== latest?.actor || !isAttack)),
      ),
  );

  /** A new target takes the part of the one that it stands in for. */
  function occasionsOf(id: CreatureId): string[] {
    const part =
      id === latest?.actor
        ? id
        : (latest?.targets[targets.indexOf(id)] ?? (latest?.targets.includes(id) ? '' : id));
    return latest?.rollers[part] ?? [];
  }

  /** The actor first. */
  const rollers = $derived(
    top
      .creatures([
        ...new Set([latest?.actor ?? '', ...Object.keys(latest?.rollers ?? {}), ...targets]),
      ])
      .filter(({ id }) => occasionsOf(id).length > 0),
  );

  function addModifier(): void {
    const creature = rollers[0]?.id ?? '';
    modifiers.push({ creature, name: '', amount: 2, on: occasionsOf(creature)[0] ?? '' });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!latest) return;
    const corrected = await draft.submit(async ({ targets, modifiers }) => {
      const answer = await top.send({
        type: 'correct',
        action: latest.action,
        modifiers,
        ...(targets.length > 0 && { targets }),
      });
      if (!answer.ok && answer.code === 'entangled')
        notices.show({ text: answer.reason, tone: 'warning' });
      return answer;
    });
    if (corrected) close();
  }
</script>

<Page title="Correct the action">
  <p><b>{latest?.label}</b></p>
  <p class="quiet">
    It is undone and played again. The same dice show the same faces, so this is no reroll.
  </p>
  <form onsubmit={submit}>
    <Kept {draft} />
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
          <select
            class="field"
            required
            bind:value={modifier.creature}
            onchange={() => (modifier.on = occasionsOf(modifier.creature)[0] ?? '')}
          >
            {#each rollers as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <label>
          Applies to
          <select class="field" required bind:value={modifier.on}>
            {#each occasionsOf(modifier.creature) as id (id)}<option value={id}>
                {latest?.occasions[id]}
              </option>{/each}
          </select>
        </label>
      </fieldset>
    {/each}
    <button
      type="button"
      class="button"
      disabled={rollers.length === 0 || modifiers.length >= LIMITS.missedModifiers}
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
