<script lang="ts">
  import { titled, withOne } from '@dodeca/adventuring/public';
  import { RULED_TAGS, tagsIn } from '@dodeca/x-dice/public';
  import Field from '../../adventuring/forms/Field.svelte';

  let { tags = $bindable(), fault }: { tags: string[]; fault: string | undefined } = $props();

  const isRuled = (tag: string): boolean => RULED_TAGS.some((each) => each === tag);

  /** The tags are the editor's draft. This only keeps the commas and spaces that are being typed. */
  let typed = $state('');

  const others = $derived(tags.filter((tag) => !isRuled(tag) || tagsIn(typed).includes(tag)));
  const shown = $derived(
    [...new Set(tagsIn(typed))].join() === others.join() ? typed : others.join(', '),
  );

  function type(text: string): void {
    const ticked = tags.filter((tag) => !others.includes(tag));
    [typed, tags] = [
      text,
      [...new Set([...ticked.filter((tag) => !tagsIn(text).includes(tag)), ...tagsIn(text)])],
    ];
  }
</script>

<fieldset>
  <legend>For Turn Undead and Hated Foes</legend>
  <div class="types">
    {#each RULED_TAGS as tag (tag)}
      <label class="choice">
        <input
          type="checkbox"
          bind:checked={
            () => tags.includes(tag), (on: boolean) => (tags = withOne(tags, tag, on ? 1 : -1))
          }
        />
        {titled(tag)}
      </label>
    {/each}
  </div>
</fieldset>
<Field label="Other tags" placeholder="giant, dragon" bind:value={() => shown, type} {fault} />
