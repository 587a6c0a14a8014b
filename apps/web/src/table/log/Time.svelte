<script lang="ts" module>
  const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
</script>

<script lang="ts">
  const { at }: { at: number } = $props();
</script>

<time datetime={new Date(at).toISOString()}>{clock.format(at)}</time>

<style>
  time {
    float: right;
    flex: none;
    margin-left: auto;
    padding-left: var(--space-2);
    color: var(--text-3);
    font-size: var(--text-xs);
    font-style: normal;
    font-variant-numeric: tabular-nums;
  }
</style>
