<!-- What an attack may have besides its name and damage. Any other fields of `traits` are kept. -->
<script lang="ts" generics="Traits extends AttackTraits">
  import {
    ABILITY_LIMITS as MOST,
    type AbilityTerms,
    type AttackTraits,
    traitsInFull,
  } from '@dodeca/adventuring/public';
  import Field from '../forms/Field.svelte';
  import Fields from '../forms/Fields.svelte';
  import Stepper from '../forms/Stepper.svelte';
  import EffectList from './EffectList.svelte';
  import { DAMAGE_WORDS } from './examples.ts';
  import { changed, type Changes, faultsOf, schemasOf, within } from './faults.ts';
  import Fold from '../forms/Fold.svelte';
  import LimitFields from './LimitFields.svelte';
  import Sentence from './Sentence.svelte';
  import Stack from '../forms/Stack.svelte';

  let { terms, traits = $bindable() }: { terms: AbilityTerms; traits: Traits } = $props();

  let open = $state(false);

  const checked = $derived(schemasOf(terms).traits.safeParse(traits));
  const faults = $derived(faultsOf(checked));
  const sentence = $derived(checked.data ? traitsInFull(terms, checked.data) : null);

  function set(changes: Changes<AttackTraits>): void {
    traits = changed({ ...traits, ...changes }, {});
  }
</script>

<Fold
  name="Traits"
  summary={sentence || 'Poison, several strikes, a damage type…'}
  faulty={!checked.success}
  bind:open
>
  <Stack>
    <Sentence text={sentence === '' ? 'A plain attack.' : sentence} />
    <EffectList
      {terms}
      invitation="On a hit:"
      faults={within(faults, 'onHit')}
      bind:does={() => traits.onHit ?? [], (does) => set({ onHit: does[0] && does })}
    />
    <Fields>
      <Field
        label="Attack’s damage type"
        placeholder="Plain"
        ideas={DAMAGE_WORDS}
        bind:value={() => traits.of ?? '', (of) => set({ of: of || undefined })}
        fault={faults.of}
      />
      <Stepper
        label="Strikes"
        none="1"
        from={1}
        most={MOST.strikes}
        bind:value={() => traits.strikes, (strikes) => set({ strikes })}
        fault={faults.strikes}
      />
      <Stepper
        label="Most targets"
        none="1"
        from={1}
        most={MOST.targets}
        bind:value={() => traits.most, (most) => set({ most })}
        fault={faults.most}
      />
    </Fields>
    <Fields><LimitFields limit={traits} {faults} {set} /></Fields>
  </Stack>
</Fold>
