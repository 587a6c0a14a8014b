<script lang="ts">
  import type { DungeonCommand, SheetView } from '@dodeca/crazy-dungeon/public';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Row from '../../adventuring/sheet/Row.svelte';
  import InPlace from '../../../ui/InPlace.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import ArmorRow from './ArmorRow.svelte';

  const { sheet, override }: { sheet: SheetView; override: Override<DungeonCommand> | null } =
    $props();
  const { roll, penalties, why } = $derived(sheet.defence);
</script>

<section>
  <Rule title="In a fight" note="Roll (keep best) · damage" />
  <ul>
    {#each sheet.attacks as attack (attack.id)}
      <Row art={attack.art} name={attack.name} mark={attack.mark} why={attack.why}>
        {#if override && sheet.kind === 'monster'}
          {attack.roll} ·<InPlace
            bare
            required
            name="damage:{override.creature}:{attack.id}"
            label="{attack.name} damage"
            value={attack.damage}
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
