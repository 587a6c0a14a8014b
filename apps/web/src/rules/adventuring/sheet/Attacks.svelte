<!-- A creature's attacks, with `children` as the rows about its defence. -->
<script lang="ts">
  import type { AttackInView } from '@dodeca/adventuring/public';
  import type { Snippet } from 'svelte';
  import Explained from '../../../table/glossary/Explained.svelte';
  import InPlace from '../../../ui/InPlace.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import UsesLeft from '../abilities/UsesLeft.svelte';
  import type { Override } from '../overrides/override.ts';
  import Row from './Row.svelte';

  interface Props {
    /** How a row is read. */
    note: string;
    attacks: AttackInView[];
    /** Given where the damage can be typed over. */
    override: Override<{
      type: 'set-damage';
      creature: string;
      attack: string;
      damage: string;
    }> | null;
    children: Snippet;
  }

  const { note, attacks, override, children }: Props = $props();
</script>

<section>
  <Rule title="In a fight" {note} />
  <ul>
    {#each attacks as { id, art, name, mark, why, roll, damage, most = 1, barred, traits, usesLeft } (id)}
      <Row {art} {name} {mark} {why}>
        {#if override}
          <Explained text={roll} /> ·<InPlace
            bare
            required
            name="damage:{override.creature}:{id}"
            label="{name} damage"
            value={damage}
            save={(typed: string) => override({ type: 'set-damage', attack: id, damage: typed })}
          />
        {:else}
          {#if most > 1 && !traits}Up to {most} targets,{/if}
          <Explained text="{roll} · {damage}" />
        {/if}
        {#if barred}<small>{barred}</small>{/if}
      </Row>
      {#if traits}
        <li class="quiet">
          {traits}
          {#if usesLeft !== undefined}
            <UsesLeft of={id} {name} left={usesLeft} creature={override?.creature} />
          {/if}
        </li>
      {/if}
    {/each}
    {@render children()}
  </ul>
</section>

<style>
  ul {
    margin-top: 2px;
  }

  li {
    padding: 0 0 var(--space-1) var(--space-8);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
