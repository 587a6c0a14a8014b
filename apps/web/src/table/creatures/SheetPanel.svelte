<script lang="ts">
  import { type CreatureView, LIMITS } from '@dodeca/protocol';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Art from '../../ui/Art.svelte';
  import { faceToken, sideWord } from '../../ui/art.ts';
  import { draftsNamed } from '../../ui/draft-store.ts';
  import InPlace from '../../ui/InPlace.svelte';
  import Later from '../../ui/Later.svelte';
  import { faces } from '../../ui/faces.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import Explained from '../glossary/Explained.svelte';
  import { isAuthor } from '../journal/readers.ts';
  import Deeds from '../planning/Deeds.svelte';
  import Habits from '../planning/Habits.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import { toolItems } from './tool-items.ts';

  const { creature, onclose }: { creature: CreatureView; onclose?: () => void } = $props();
  const top = useTabletop();

  const panels = usePanels();
  const { Sheet } = useRuleSet();

  const controls = $derived(top.seat?.controls[creature.id]);
  const hasControls = $derived(controls && controls.deeds.length + controls.habits.length > 0);

  const face = $derived(faces.urlOf(creature.face));
  const side = $derived(sideWord(creature));

  const draftName = $derived(`creature-name:${creature.id}`);
  const runs = $derived(top.session.runs(creature.id));
  let renaming = $state(untrack(() => draftsNamed(top.session.draftOwner, draftName).length > 0));
</script>

<section aria-label="{creature.name}’s sheet">
  <header style:background="var({faceToken(creature.color, creature.side)})">
    <span class="face">
      {#if face}<img src={face} alt="" />{:else}<Art art={creature.art} size={46} />{/if}
    </span>
    <div>
      {#if !renaming || !runs}
        <h2>
          <span class="clipped">{creature.name}</span>
          {#if runs}
            <button class="tool" aria-label="Rename" onclick={() => (renaming = true)}>
              <Pencil size={16} />
            </button>
          {/if}
        </h2>
      {:else}
        <InPlace
          required
          name={draftName}
          label="Name"
          maxlength={LIMITS.nameLength}
          value={creature.name}
          save={(name: string) => top.send({ type: 'rename', creature: creature.id, name })}
          close={() => (renaming = false)}
        />
      {/if}
      <p>
        {#if side}<b>{side}</b> ·{/if}
        {creature.trueName ? `Really ${creature.trueName} · ` : ''}<Explained
          text={creature.commoner ? 'A person' : (creature.sheet?.title ?? '')}
        />
      </p>
    </div>
    {#if onclose}
      <button class="tool close" aria-label="Close the sheet" onclick={onclose}>
        <X size={20} />
      </button>
    {/if}
  </header>
  <div class="body">
    {#each toolItems(top, panels, creature) as item (item.label)}
      <div class="controls">
        <button class="button" onclick={() => item.choose()}>
          <item.icon size={16} />
          {item.label}
        </button>
      </div>
    {/each}
    {#if creature.apart && top.groups.length > 0}
      <div class="controls">
        <Later load={() => import('../groups/TurnTo.svelte')} props={{ creature }} quiet />
      </div>
    {/if}
    <div class="paper">
      {#if top.gm ?? Object.values(top.handouts).some((page) => isAuthor(top, page))}
        <Later
          load={() => import('../journal/PinnedPages.svelte')}
          props={{ thing: { kind: 'creature' as const, id: creature.id } }}
          quiet
        />
      {/if}
      <Later load={Sheet} props={{ creature }} />
    </div>
    {#if hasControls}
      <div class="controls"><Deeds {creature} /><Habits creature={creature.id} /></div>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container-type: inline-size;
  }

  header {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 14px var(--space-1) 14px var(--space-5);
    color: var(--paper);
  }

  header div {
    flex: 1;
    min-width: 0;
  }

  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 70px;
    height: 70px;
    border: 1.5px solid #f5ecd9cc;
    border-radius: 50%;
  }

  img {
    width: 100%;
    border-radius: 50%;
  }

  b {
    text-transform: capitalize;
  }

  h2 {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    font-size: var(--text-2xl);
    line-height: 1.3;
  }

  header :global(input) {
    font: var(--text-lg) var(--font-display);
  }

  .tool {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    border-radius: var(--radius-md);
  }

  .tool:hover {
    background: #0003;
  }

  .close {
    align-self: start;
    margin-top: -10px;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow-y: auto;
  }

  .paper {
    flex: 1;
  }

  .controls {
    display: grid;
    gap: 6px;
    padding: var(--space-3) var(--space-4);
  }

  @container (max-width: 371px) {
    header {
      gap: 10px;
      padding: 6px 0 10px var(--space-3);
    }

    .face {
      zoom: 0.7;
    }

    h2 {
      font-size: var(--text-xl);
    }

    p {
      margin-top: -6px;
      font-size: var(--text-sm);
    }

    .close {
      margin-top: 0;
    }
  }
</style>
