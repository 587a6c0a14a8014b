<script lang="ts">
  import { useChoices } from './choices.ts';

  const { hero: choice } = useChoices();

  const label = $derived.by(() => {
    const { option, targets, isRepeat } = choice;
    if (!option) return 'Choose an action';
    if (!choice.isComplete) return option.takes === 'words' ? 'Say what you do' : 'Choose a target';
    const what = option.takes === 'words' ? choice.words : option.name;
    const verb = option.barred ? 'Allow' : isRepeat ? 'Again' : 'Ready';
    const whom = targets.length > 1 ? `${targets.length} targets` : targets[0]?.name;
    return `${verb}: ${what}${whom ? ` ${option.friendly ? 'for' : 'at'} ${whom}` : ''}`;
  });
</script>

<button
  class="button main large"
  aria-keyshortcuts="r"
  disabled={!choice.isComplete}
  onclick={() => choice.confirm()}
>
  <span class="clipped">{label}</span>
</button>

<style>
  button {
    width: 100%;
    min-width: 0;
  }
</style>
