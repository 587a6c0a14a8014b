<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from '../../../table/frame/panels.svelte.ts';
  import Art from '../../../ui/Art.svelte';
  import { draftsNamed } from '../../../ui/draft-store.ts';
  import { sendRule } from '../adventure.ts';
  import { loadHero } from './load-hero.ts';

  const top = useTabletop();
  const panels = usePanels();
  const begun = $derived(
    draftsNamed(top.session.draftOwner, 'hero').some(({ name }) => name === 'hero'),
  );

  let picker = $state<HTMLInputElement>();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void loadHero(top, file);
    // Or choosing the same file again, once mended, would be no change.
    input.value = '';
  }
</script>

<div>
  <button class="choice" onclick={() => (panels.building = true)}>
    <Art art="quill-ink" size={28} />
    {begun ? 'Go on building' : 'Build a hero'}
  </button>
  <button class="choice" onclick={() => void sendRule(top, { type: 'surprise-hero' })}>
    <Art art="rolling-dices" size={28} /> Surprise me
  </button>
  <button class="choice" onclick={() => picker?.click()}>
    <Art art="scroll-unfurled" size={28} /> From a file
  </button>
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={take} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }

  button {
    display: grid;
    place-items: center;
    gap: var(--space-1);
    padding: 10px var(--space-1);
    font-weight: 700;
    text-align: center;
  }

  button:first-child {
    color: var(--gold);
  }
</style>
