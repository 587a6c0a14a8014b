<script lang="ts">
  import { singleClick } from '../ui/single-click.ts';
  import { useChoices } from './choices.ts';

  const { hero: choice } = useChoices();

  const label = $derived.by(() => {
    const { option, target, isRepeat } = choice;
    if (!option) return 'Choose an action';
    if (!choice.isComplete) return option.takes === 'words' ? 'Say what you do' : 'Choose a target';
    const what = option.takes === 'words' ? choice.words : option.name;
    return `${isRepeat ? 'Again' : 'Ready'}: ${what}${target ? ` at ${target.name}` : ''}`;
  });
</script>

<button
  class="button main large"
  disabled={!choice.isComplete}
  onclick={singleClick(() => choice.confirm())}
>
  <span class="clipped">{label}</span>
</button>

<style>
  button {
    width: 100%;
    min-width: 0;
  }
</style>
