<script lang="ts">
  const { text, past = false }: { text: string; past?: boolean } = $props();
</script>

<abbr class={{ past }}>{text}</abbr>

<style>
  abbr {
    flex: none;
    padding: 2px 7px;
    border-radius: var(--radius-sm);
    background: var(--round);
    color: var(--text);
    font: 700 var(--text-xs) / var(--leading) var(--font-ui);
    white-space: nowrap;
  }

  .past {
    background: var(--round-deep);
    color: var(--round-text);
  }
</style>
