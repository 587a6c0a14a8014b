<script lang="ts">
  import type { RollTerms as Terms } from '@dodeca/open/public';
  import type { CreatureId, CreatureView } from '@dodeca/protocol';
  import { useSelection } from '../../../map/selection.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useDraft } from '../../../ui/drafts.svelte.ts';
  import Kept from '../../../ui/Kept.svelte';
  import { notices } from '../../../ui/notices.svelte.ts';
  import AskForRoll from '../../adventuring/requests/AskForRoll.svelte';
  import { standing } from '../../adventuring/requests/form.ts';
  import Rollers from '../../adventuring/requests/Rollers.svelte';
  import { sendOpen } from '../open-table.ts';
  import { fieldsOfCreature, previewFor } from './formulas.ts';
  import RollTerms from './RollTerms.svelte';

  const { close }: { close: () => void } = $props();
  const [top, selection] = [useTabletop(), useSelection()];

  const draft = useDraft<Terms>('roll-request', () => ({ name: '', formula: '' }));

  const creatures = $derived(standing(top));
  const likeliest = $derived([selection.creatures, top.heroes].find((some) => some.length > 0));
  const fields = $derived((likeliest ?? creatures).flatMap((each) => fieldsOfCreature(top, each)));

  function detail(creature: CreatureView): string {
    if (!draft.value.formula.trim()) return '';
    const { plain, problem } = previewFor(top, creature, draft.value.formula);
    return problem || plain;
  }

  const send = (asked: CreatureId[], now: boolean, { name, ...terms }: Terms): Promise<boolean> =>
    sendOpen(top, {
      ...terms,
      type: 'ask-for-roll',
      name: name.trim() || 'A roll',
      creatures: asked,
      now,
    });

  async function ask(asked: CreatureId[], now: boolean): Promise<void> {
    if (!draft.value.formula.trim())
      notices.show({ text: 'First say what to roll, under Formula.', tone: 'plain' });
    else if (await draft.submit((terms) => send(asked, now, terms))) close();
  }
</script>

<AskForRoll {creatures}>
  {#snippet request()}
    <Kept {draft} />
    <RollTerms {fields} terms={draft.value} set={(terms: object) => draft.set(terms as Terms)} />
    <Rollers {creatures} {detail} {ask} />
  {/snippet}
</AskForRoll>
