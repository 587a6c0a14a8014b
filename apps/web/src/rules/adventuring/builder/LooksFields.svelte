<!-- A hero's name, colour and portrait. -->
<script lang="ts">
  import { COLOR_NAMES, FACES, type Looks } from '@dodeca/adventuring/public';
  import { LIMITS } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../../ui/Avatar.svelte';
  import { freeColors } from './colors.ts';

  interface Props {
    looks: Looks;
    set: (part: Partial<Looks>) => void;
    faces?: typeof FACES;
    required?: boolean;
    /** Beside the name. */
    children?: Snippet;
  }

  const { looks, set, faces = FACES, required = false, children }: Props = $props();
  const top = useTabletop();
  const id = $props.id();

  const { name, art, color } = $derived(looks);
  const free = $derived(freeColors(top));
</script>

<label class="display" for={id}>Name</label>
<div class="row">
  <input
    {id}
    class="field display"
    maxlength={LIMITS.nameLength}
    autocomplete="off"
    {required}
    bind:value={() => name, (name) => set({ name })}
  />
  {@render children?.()}
</div>

<fieldset>
  <legend class="display">Colour</legend>
  {#each COLOR_NAMES as label, index (label)}
    {const taken = $derived(!free.includes(index + 1))}
    <button
      type="button"
      class="choice"
      aria-pressed={color === index + 1}
      aria-label={taken ? `${label}, taken` : label}
      disabled={taken}
      onclick={() => set({ color: index + 1 })}
    >
      <Avatar who={{ art, color: index + 1 }} size={36} faded={taken} />
      {taken ? 'Taken' : label}
    </button>
  {/each}
</fieldset>

<fieldset>
  <legend class="display">Portrait</legend>
  {#each faces as face (face.art)}
    <button
      type="button"
      class="choice"
      aria-pressed={art === face.art}
      aria-label={face.name}
      onclick={() => set({ art: face.art })}
    >
      <Avatar who={{ art: face.art, color }} size={58} />
    </button>
  {/each}
</fieldset>

<style>
  label,
  legend {
    display: block;
    padding: 0 0 var(--space-2);
    font-size: var(--text-lg);
  }

  .row {
    display: flex;
    gap: var(--space-2);
  }

  input {
    font-size: var(--text-xl);
  }

  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(78px, 1fr));
    gap: var(--space-2);
    margin-top: var(--space-4);
    padding: 0;
    border: 0;
  }

  .choice {
    display: grid;
    place-items: center;
    gap: 2px;
    padding: var(--space-2) 0;
    font-size: var(--text-sm);
  }
</style>
