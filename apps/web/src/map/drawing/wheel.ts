/** A trackpad's events come in a stream, and the fast ones among them look like a wheel's. */
const STREAM_MS = 250;
/** A Mac reports a mouse's wheel in multiples of this. */
const MAC_NOTCH = 4.000244140625;

/** Tells two fingers sliding on a trackpad, which pan, from a wheel or a pinch, which zoom. */
export function slideDetector(): (event: WheelEvent) => boolean {
  let slidAt = -Infinity;
  return ({ deltaX, deltaY, deltaMode, ctrlKey, timeStamp }) => {
    if (ctrlKey || deltaMode !== 0) return false;
    const slides =
      timeStamp - slidAt < STREAM_MS ||
      deltaX !== 0 ||
      (Math.abs(deltaY) < 40 && deltaY % MAC_NOTCH !== 0);
    if (slides) slidAt = timeStamp;
    return slides;
  };
}
