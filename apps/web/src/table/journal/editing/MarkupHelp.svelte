<script lang="ts">
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useRuleSet } from '../../rule-set-ui.ts';

  const [top, { ruleless }] = [useTabletop(), useRuleSet()];

  const MARKUP = [
    ['# Heading', '**bold**', '*italic*', '- list', '> read aloud', '> [!note] A callout'],
    ['[[A page]]', '[[A page#Heading|other words]]', '![[A page to embed]]'],
    ['%%a secret%%', '`dice: 2d6 + 3`'],
  ].flat();

  const BUTTONS = [
    ruleless ? '[A button’s name 12](roll)' : '[Notice 6](roll)',
    '[1d6](damage)',
    '[Start the fight](fight)',
    '[Ghoul](reveal)',
    '[Ghoul](leave)',
    '[the secret door](door)',
    ...(ruleless ? [] : ['[A pile’s name](loot)', '[the shop](shop)']),
    '[A page’s title](handout)',
    '[A scene’s name](scene)',
    '[Recap](tool)',
  ];
</script>

{#snippet list(examples: string[])}
  <p>
    {#each examples as example (example)}<code>{example}</code>{/each}
  </p>
{/snippet}

<details class="quiet">
  <summary>How to write</summary>
  {@render list(MARKUP)}
  {#if top.gm}
    <p>These become buttons, for you alone:</p>
    {@render list(BUTTONS)}
  {/if}
</details>

<style>
  details {
    margin-right: auto;
  }

  details[open] {
    width: 100%;
  }

  summary {
    padding-block: 13px;
    cursor: pointer;
  }

  p + p {
    margin-top: var(--space-2);
  }

  code {
    display: inline-block;
    margin-right: var(--space-3);
  }
</style>
