<script lang="ts">
  import { COLOR_NAMES, FACES, pickNew, type Looks } from '@dodeca/adventuring/public';
  import { LIMITS } from '@dodeca/protocol';
  import Dices from '@lucide/svelte/icons/dices';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Avatar from '../../../ui/Avatar.svelte';
  import { freeColors } from './colors.ts';
  import { useHeroDraft } from './draft.svelte.ts';

  const top = useTabletop();
  const draft = useHeroDraft();
  const id = $props.id();

  const { name, art, color, race } = $derived(draft.build);
  const fits = ({ races }: (typeof FACES)[number]): number => Number(races.includes(race));
  const faces = $derived(FACES.toSorted((a, b) => fits(b) - fits(a)));
  const free = $derived(freeColors(top));

  const set = (looks: Partial<Looks>): void => draft.set({ ...draft.build, ...looks });

  function suggest(): void {
    const taken = [name, ...top.allHeroes.map((hero) => hero.name)];
    set({
      name: pickNew(
        draft.shop.namesFor(draft.build),
        taken,
        (sides) => Math.floor(Math.random() * sides) + 1,
      ),
    });
  }
</script>

<label class="display" for={id}>Name</label>
<div class="row">
  <input
    {id}
    class="field display"
    maxlength={LIMITS.nameLength}
    autocomplete="off"
    bind:value={() => name, (name) => set({ name })}
  />
  <button class="button large" onclick={suggest}><Dices size={18} /> Suggest</button>
</div>

<fieldset>
  <legend class="display">Colour</legend>
  {#each COLOR_NAMES as label, index (label)}
    {const taken = $derived(!free.includes(index + 1))}
    <button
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
