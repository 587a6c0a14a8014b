<script lang="ts" generics="Id extends string">
  import { counted } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import Art from '../../../ui/Art.svelte';

  interface Props {
    title: string;
    left: number;
    choices: { id: Id; name: string; art: string; text: string; barred: string | null }[];
    learn: (id: Id) => unknown;
  }

  const { title, left, choices, learn }: Props = $props();
  const top = useTabletop();

  let picked = $state<Id | null>(null);

  const choice = $derived(choices.find(({ id }) => id === picked));

  function confirm(): void {
    if (picked) learn(picked);
    picked = null;
  }
</script>

<section aria-label={title}>
  <h2>{title}</h2>
  <p class="quiet">{counted(left, 'spell')} to learn, now or at any later time.</p>
  <div>
    {#each choices as { id, name, art, text, barred } (id)}
      <button
        class="choice"
        aria-pressed={id === picked}
        disabled={barred !== null && !top.gm}
        onclick={() => (picked = id)}
      >
        <Art {art} size={28} />
        <span>
          <b class="display">{name}</b>
          <small class={barred ? 'barred' : 'quiet'}>{barred ?? text}</small>
        </span>
      </button>
    {/each}
  </div>
  <button class="button main large" disabled={!choice} onclick={confirm}>
    {choice ? `Learn ${choice.name}` : 'Choose a spell'}
  </button>
</section>

<style>
  section,
  div {
    display: grid;
    gap: var(--space-2);
  }

  h2 {
    padding-right: var(--space-6);
    font-size: var(--text-2xl);
    overflow-wrap: anywhere;
  }

  div {
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  }

  .choice {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
  }

  b {
    display: block;
    margin-bottom: 2px;
    font-size: var(--text-base);
  }

  small {
    font-size: var(--text-sm);
  }

  .barred {
    color: var(--warn);
  }

  .main {
    position: sticky;
    bottom: 0;
    box-shadow: 0 16px 0 24px var(--panel);
    margin-top: var(--space-2);
  }
</style>
