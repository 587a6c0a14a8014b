<script lang="ts">
  import type { SheetView, XDiceCommand } from '@dodeca/x-dice/public';
  import SpecialAbilities from '../../adventuring/abilities/SpecialAbilities.svelte';
  import type { Override } from '../../adventuring/overrides/override.ts';
  import Attacks from '../../adventuring/sheet/Attacks.svelte';
  import Row from '../../adventuring/sheet/Row.svelte';

  const { sheet, override }: { sheet: SheetView; override: Override<XDiceCommand> | null } =
    $props();

  // The GM types over a monster's formula as it was written.
  const attacks = $derived(
    override && sheet.kind === 'monster'
      ? sheet.attacks.map((attack) => ({ ...attack, damage: sheet.damage }))
      : sheet.attacks,
  );
</script>

<Attacks note="To hit · damage" {attacks} override={sheet.kind === 'monster' ? override : null}>
  <Row art="round-shield" name="Armour Class" why={sheet.ac.why}><b>{sheet.ac.value}</b></Row>
</Attacks>
<SpecialAbilities {sheet} ruled={override?.creature} />
