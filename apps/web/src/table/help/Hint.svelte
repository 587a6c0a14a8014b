<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Later from '../../ui/Later.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { useChoices } from '../planning/choices.ts';
  import { hinting } from './hinting.svelte.ts';
  import { hintFor } from './hints.ts';

  const [top, choices] = [useTabletop(), useChoices()];
  const hint = $derived(hintFor(top, choices));

  function dismiss(): void {
    hinting.set(top, false);
    notices.show({
      text: 'Hints are off. Help, in the table’s menu, brings them back.',
      tone: 'plain',
    });
  }
</script>

{#if hint && hinting.left(top).includes(hint.lesson)}
  <aside aria-label="Hint">
    <Lightbulb size={18} color="var(--gold)" />
    <p role="status">{hint.text}</p>
    <button
      class="button bare square"
      aria-label="No more hints"
      title="No more hints"
      onclick={dismiss}
    >
      <X size={16} />
    </button>
    {#if hint.lesson === 'inviting'}
      <div>
        <Later
          load={() => import('../../shell/invitation/PlayerLink.svelte')}
          props={{ session: top.session }}
        />
      </div>
    {/if}
  </aside>
{/if}

<style>
  aside {
    display: grid;
    flex: none;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 10px;
    padding: 2px 2px 2px var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--gold-wash);
    box-shadow: var(--shadow-float);
    pointer-events: auto;
  }

  p {
    padding: 6px 0;
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  div {
    grid-column: 1 / -1;
    padding: 2px 10px var(--space-3) 0;
  }
</style>
