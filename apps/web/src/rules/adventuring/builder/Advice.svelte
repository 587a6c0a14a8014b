<!-- What the choice in view would lead to, or else what deserves a second look. -->
<script lang="ts">
  import { remedyFor } from '@dodeca/adventuring/public';
  import Explained from '../../../table/glossary/Explained.svelte';
  import Warning from '../../../ui/Warning.svelte';
  import Consequence from './Consequence.svelte';
  import { useHeroDraft } from './draft.svelte.ts';

  const draft = useHeroDraft();

  const last = $derived(draft.step === draft.steps.at(-1));
  const owing = $derived(
    last ? draft.steps.filter((step) => step !== draft.step && step.faults.length > 0) : [],
  );
  const drawbacks = $derived(
    last || draft.step.id === 'gear' ? draft.shop.drawbacksOf(draft.build) : [],
  );
  const telling = $derived(
    draft.outlook &&
      (draft.outlook.barred ?? (draft.outlook.weighty || draft.outlook.changes.length > 0)),
  );
</script>

<div id="builder-advice" class={{ last }}>
  {#if draft.glance && draft.outlook && telling}
    {#key draft.glance}<Consequence glance={draft.glance} outlook={draft.outlook} />{/key}
  {:else}
    <ul>
      {#if draft.loss}
        {const { text, before } = $derived(draft.loss)}
        <li>
          <Warning alert><b>Had to go:</b> {text}.</Warning>
          {#if before}<button class="button" onclick={() => draft.set(before)}>Undo</button>{/if}
        </li>
      {/if}
      {#each owing as { id, name, faults } (id)}
        <li>
          <Warning>{faults.join(' ')}</Warning>
          <button class="button" onclick={() => draft.go(id)}>Go to {name}</button>
        </li>
      {/each}
      {#each drawbacks as drawback (drawback.id)}
        {const remedy = $derived(remedyFor(draft.shop, draft.build, drawback))}
        <li>
          <Warning><b>{drawback.title}.</b> <span class="more">{drawback.text}</span></Warning>
          {#if remedy}
            <button class="button" onclick={() => draft.set(remedy.build)}>
              <span>{remedy.label}</span>
            </button>
          {/if}
        </li>
      {/each}
      {#if !draft.loss && owing.length + drawbacks.length === 0}
        <li class="hint"><span><Explained text={draft.step.hint} /></span></li>
        {#if !last}<li class="pointing quiet">
            Point at a choice, or tab to it, to see what it would change.
          </li>{/if}
      {/if}
    </ul>
  {/if}
</div>

<style>
  div {
    display: grid;
  }

  ul {
    display: grid;
    align-content: safe center;
    gap: var(--space-2);
    max-height: 148px;
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    border-radius: var(--radius-lg);
    background: var(--panel);
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  button span::first-letter {
    text-transform: uppercase;
  }

  .more {
    color: var(--text-2);
  }

  .pointing {
    display: none;
  }

  /* Room is kept for a hover's words, or they would push away the tile that called them up. */
  @media (hover: hover) {
    div:not(.last) {
      min-height: 148px;
    }

    .hint {
      font-size: var(--text-base);
    }

    .pointing {
      display: block;
    }
  }

  @media (max-width: 599px) {
    ul {
      max-height: 120px;
      padding: var(--space-2) var(--space-3);
      font-size: var(--text-sm);
    }

    .more {
      display: none;
    }
  }
</style>
