<script lang="ts">
  import type { SheetView, XDiceCommand } from '@dodeca/x-dice/public';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Row from '../../adventuring/sheet/Row.svelte';
  import InPlace from '../../../ui/InPlace.svelte';
  import Rule from '../../../ui/Rule.svelte';

  const { sheet, override }: { sheet: SheetView; override: Override<XDiceCommand> | null } =
    $props();
</script>

<section>
  <Rule title="In a fight" note="To hit · damage" />
  <ul>
    {#each sheet.attacks as { id, art, name, roll, damage, barred, why } (id)}
      <Row {art} {name} {why}>
        {#if override && sheet.kind === 'monster'}
          {roll} ·<InPlace
            bare
            required
            name="damage:{override.creature}:{id}"
            label="{name} damage"
            value={sheet.damage}
            save={(damage: string) => override({ type: 'set-damage', attack: id, damage })}
          />
        {:else}
          {barred ?? `${roll} · ${damage}`}
        {/if}
      </Row>
    {/each}
    <Row art="round-shield" name="Armour Class" why={sheet.ac.why}><b>{sheet.ac.value}</b></Row>
  </ul>
</section>
