<!-- The GM lets some effects loose on these creatures, with no turn and no attack roll. -->
<script lang="ts">
  import type { Ability, Working } from '@dodeca/adventuring/public';
  import { type CreatureView, tallyOf } from '@dodeca/protocol';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import Page from '../../../ui/Page.svelte';
  import { abilityExamples } from '../abilities/examples.ts';
  import { referenceOf, sendRule, sheetOf, worldOf } from '../adventure.ts';
  import Fields from '../forms/Fields.svelte';
  import Select from '../forms/Select.svelte';
  import { type Hazard, trapExamples } from './examples.ts';
  import HazardFields from './HazardFields.svelte';

  const { creatures, close }: { creatures: CreatureView[]; close: () => void } = $props();
  const top = useTabletop();
  const { abilityTerms: terms } = referenceOf(top);

  const draft = useDraft('unleash', () => ({ name: '', does: [] as Working[], by: '' }));
  const names = $derived(creatures.map(({ name }) => name));
  const users = $derived(top.everyone.filter((each) => !top.away.includes(each)));
  const user = $derived(users.find(({ id }) => id === draft.value.by));

  /** `owner` is a monster's name, and `by` the id of one that is here. */
  type Start = Hazard & { owner?: string; by?: string };

  const startsOf = (owner: string, abilities: Partial<Hazard>[] = [], by?: string): Start[] =>
    abilities.flatMap(({ name = '', does = [] }) => (does[0] ? { name, does, owner, by } : []));

  const shelves = $derived.by((): [string, Start[]][] => {
    const { own = {}, builtIn = {} } = worldOf(top).monsters ?? {};
    const bestiary = [...Object.values(own), ...Object.values(builtIn)] as {
      name: string;
      abilities?: Ability[];
    }[];
    const examples = abilityExamples(terms).map(({ made }) => made);
    return [
      ['Here', users.flatMap((each) => startsOf(each.name, sheetOf(each)?.abilities, each.id))],
      ['Examples', [...trapExamples(terms), ...examples]],
      ['The bestiary', bestiary.flatMap(({ name, abilities }) => startsOf(name, abilities))],
    ];
  });

  function startFrom({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const [shelf = 0, place = 0] = list.value.split(' ').map(Number);
    const start = shelves[shelf]?.[1][place];
    if (start) draft.set({ name: start.name, does: start.does, by: start.by ?? '' });
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const isLoose = await draft.submit(({ name, does }) =>
      sendRule(top, {
        type: 'unleash',
        name,
        does,
        creatures: creatures.map(({ id }) => id),
        ...(user && { by: user.id }),
      }),
    );
    if (isLoose) close();
  }
</script>

<Page title="Let an ability loose">
  <p>On <b>{names.length > 1 ? tallyOf(names) : names[0]}</b>. It takes no turn and no use.</p>
  <form onsubmit={submit}>
    <Kept {draft} />
    <Fields>
      <label>
        Start from
        <select class="field" data-autofocus onchange={startFrom}>
          <option value="" selected disabled>An ability, or fill one in below</option>
          {#each shelves as [label, starts], shelf (label)}
            {#if starts.length > 0}
              <optgroup {label}>
                {#each starts as { name, owner }, place (place)}
                  <option value="{shelf} {place}">{owner ? `${owner}: ${name}` : name}</option>
                {/each}
              </optgroup>
            {/if}
          {/each}
        </select>
      </label>
    </Fields>
    <HazardFields
      hazard={draft.value}
      set={(changes: Partial<Hazard>) => Object.assign(draft.value, changes)}
      userless={!user}
      subject={names.length > 1 ? 'Each' : (names[0] ?? '')}
    >
      <Select
        label="Whose doing"
        bind:value={() => user?.id ?? '', (by) => (draft.value.by = by)}
        choices={[['', 'Nobody’s'], ...users.map(({ id, name }) => [id, name] as const)]}
      />
    </HazardFields>
    <button class="button main" disabled={draft.value.does.length === 0}>Let it loose</button>
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
