<script lang="ts">
  import type { SheetView } from '@dodeca/crazy-dungeon/public';
  import Rule from '../../ui/Rule.svelte';
  import ArmorRow from '../gear/ArmorRow.svelte';
  import InPlace from '../../adventuring/sheet/InPlace.svelte';
  import type { Override } from '../override.ts';
  import Row from '../../adventuring/sheet/Row.svelte';

  const { sheet, override }: { sheet: SheetView; override: Override | null } = $props();
  const { roll, penalties, why } = $derived(sheet.defence);
</script>

<section>
  <Rule title="In a fight" note="Roll (keep best) · damage" />
  <ul>
    {#each sheet.attacks as attack (attack.id)}
      <Row art={attack.art} name={attack.name} mark={attack.mark} why={attack.why}>
        {#if override && sheet.kind === 'monster'}
          {attack.roll} ·<InPlace
            label="{attack.name} damage"
            value={attack.damage}
            inputmode="text"
            save={(damage: string) => override({ type: 'set-damage', attack: attack.id, damage })}
          />
        {:else}
          {#if attack.most > 1}Up to {attack.most} targets,{/if}
          {attack.roll} · {attack.damage}
        {/if}
        {#if attack.barred}<small class="barred">{attack.barred}</small>{/if}
      </Row>
    {/each}
    <Row art="sprint" name="Defence" {why}>
      {roll}
      {#if penalties.length > 0}<small>({penalties.join(', ')})</small>{/if}
    </Row>
    <ArmorRow {sheet} {override} />
  </ul>
</section>

<style>
  ul {
    margin-top: 2px;
  }

  .barred {
    display: block;
  }

  small {
    color: var(--ink-warn);
    font-size: var(--text-sm);
  }
</style>
