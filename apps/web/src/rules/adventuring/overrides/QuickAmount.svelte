<script lang="ts">
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import { sendRule } from '../adventure.ts';
  import AmountForm from './AmountForm.svelte';
  import { typedAmount } from './override.ts';

  interface Props extends HTMLInputAttributes {
    creatures: CreatureId[];
    done?: () => void;
  }

  const { creatures, ...rest }: Props = $props();
  const top = useTabletop();

  const isWhole = ({ health: { points } }: CreatureView): boolean =>
    points !== null && points.now >= points.most;

  async function deal(type: 'hurt' | 'heal', typed: string): Promise<boolean> {
    if (type === 'hurt' || !top.creatures(creatures).every(isWhole))
      return sendRule(top, { type, creature: creatures, amount: typedAmount(typed) });
    notices.show({
      text: 'No hit points are missing, so there is nothing to heal.',
      tone: 'plain',
    });
    return false;
  }
</script>

<AmountForm {creatures} {deal} {...rest} />
