<!-- The hero so far. What the choice in view would add or change is dashed, and what it would take is struck out. -->
<script lang="ts">
  import Explained from '../../../table/glossary/Explained.svelte';
  import Art from '../../../ui/Art.svelte';
  import { faceToken } from '../../../ui/art.ts';
  import Avatar from '../../../ui/Avatar.svelte';
  import PhaseChip from '../../../ui/PhaseChip.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import ScoreDie from '../sheet/ScoreDie.svelte';
  import { compared } from './compared.ts';
  import { useHeroDraft } from './draft.svelte.ts';

  const draft = useHeroDraft();
  const now = $derived(draft.shop.paperOf(draft.build));
  const then = $derived(draft.shop.paperOf(draft.foreseen));
</script>

<!-- It scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="paper" aria-label="The sheet so far" tabindex="0">
  <header style:background="var({faceToken(draft.build.color)})">
    <Avatar who={draft.foreseen} size={76} />
    <div>
      <h3 class="clipped">{draft.build.name.trim() || 'Your hero'}</h3>
      <p>{then.title}</p>
    </div>
  </header>
  <div class="body">
    <ul class="scores">
      {#each compared(now.dice, then.dice) as { row, fate } (row.id)}
        <li class={fate}><ScoreDie>{row.value}</ScoreDie><b>{row.name}</b></li>
      {/each}
    </ul>
    <ul class="vitals">
      {#each compared(now.vitals, then.vitals) as { row, fate } (row.id)}
        <li>
          <span class={['display', fate]}><Explained text={row.value} /></span>
          <small class="quiet"><Explained text={row.name} /></small>
        </li>
      {/each}
    </ul>

    <Rule title="Attacks" note={then.attacks.note} />
    <ul class="attacks">
      {#each compared(now.attacks.rows, then.attacks.rows) as { row, fate } (row.id)}
        <li class={fate}>
          <Art art={row.art} size={22} /><b>{row.name}</b>{#if row.mark}<PhaseChip
              text={row.mark}
            />{/if}
          <span class="quiet">
            <Explained text={row.barred ?? `${row.roll} · ${row.damage}`} />
          </span>
        </li>
      {/each}
    </ul>

    {#each compared(now.gifts, then.gifts) as { row, fate } (row.id)}
      <div class={['gift', fate]}>
        <Rule title={row.name} note={row.barred ?? ''} />
        <small class="quiet"><Explained text={row.text} /></small>
      </div>
    {/each}

    <Rule title={then.chips.title} />
    <ul class="chips">
      {#each compared(now.chips.rows, then.chips.rows) as { row, fate } (row.id)}
        <li class={fate}>{row.name} <b>{row.value}</b></li>
      {:else}
        <li class="quiet">{then.chips.none}</li>
      {/each}
    </ul>

    <Rule title="Pack" note={then.pack.note} />
    <ul class="chips pack">
      {#each compared(now.pack.rows, then.pack.rows) as { row, fate } (row.id)}
        <li class={fate}><Art art={row.art} size={24} />{row.name}</li>
      {:else}
        <li class="quiet">Empty so far</li>
      {/each}
    </ul>
    <small class="key quiet">
      <i class="changed"></i> Dashed parts show what a choice would change
    </small>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    border-radius: var(--radius-xl);
  }

  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-4) var(--space-6);
    color: var(--paper);
  }

  h3 {
    font-size: clamp(var(--text-2xl), 2.5vw, var(--text-3xl));
    line-height: 1.25;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    padding: var(--space-4) var(--space-6);
  }

  .body > :global(div) {
    margin-top: clamp(0px, 3vh - 18px, 12px);
  }

  small {
    font-size: var(--text-sm);
  }

  .scores,
  .vitals {
    display: flex;
    justify-content: space-around;
    font-size: var(--text-sm);
  }

  .scores li,
  .vitals li,
  .pack li {
    display: grid;
    place-items: center;
    gap: 2px;
  }

  .vitals,
  .chips li {
    padding: 6px 10px;
    border-radius: var(--radius-md);
    background: var(--paper-2);
  }

  .vitals .display {
    font-size: var(--text-xl);
  }

  .attacks {
    display: grid;
    gap: var(--space-2);
  }

  .attacks li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .attacks .quiet {
    flex: 1;
    text-align: right;
  }

  .gift {
    display: grid;
    gap: var(--space-1);
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .pack li {
    min-width: 76px;
    font-size: var(--text-xs);
  }

  .changed,
  .lost {
    border-radius: var(--radius-sm);
    outline: 1px dashed var(--ink-warn);
    outline-offset: 2px;
    color: var(--ink-warn);
  }

  .lost {
    text-decoration: line-through;
  }

  .key {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-top: auto;
    padding-top: var(--space-2);
    font-size: var(--text-xs);
  }

  i {
    width: 16px;
    height: 8px;
  }
</style>
